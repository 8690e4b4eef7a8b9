"""What can be pressed on the board: the channels, and the chips of the hand."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.present.board.animation import Finger, slot_key
from game.present.board.drags import Carry, SlideFromArrow, SlideFromHand
from game.present.board.grip import Grip
from game.present.board.picture import BoardPicture, Mark
from game.present.board.standing import dragon_key
from game.present.ui.geometry import Box
from game.present.ui.nodes import Button, Drag, Node, group, layer
from game.present.ui.page import Part
from game.present.ui.surface import Surface


class Mover(Protocol):
    """What the controls call. `Board` explains each."""

    def expect_push(self, channel: int) -> None: ...

    def move_at(self, channel: int, slot: int | None = None, finger: Finger = None) -> None: ...

    def choose(self, slot: int) -> None: ...


def channel_key(channel: int) -> str:
    return f"channel{channel}"


class Controls:
    def __init__(
        self, ui: Surface, board: BoardPicture, mover: Mover, own_button: Callable[[int, str], Node | None]
    ) -> None:
        self._board, self._mover, self._own_button = board, mover, own_button
        self._ui, self._page, self._animator, self._texts = ui, ui.page, ui.animator, ui.texts
        self.hand = Part(ui.page, self._hand, shows=lambda: board.tray)
        self.channels = Part(ui.page, self._channels, shows=lambda: board.state.marks)

    def nodes(self) -> list[Node | None]:
        return [self.hand.node(), self.channels.node()]

    def carry_dragon(self, seat: int, x: float, y: float) -> Drag:
        """For a button that lets a finger drag a dragon to a channel."""

        def drop(channel: int | None, at: Box) -> None:
            if channel is not None:
                self._mover.move_at(channel, None, at)

        return Carry(self._page, self._board.layout, dragon_key(seat), (x, y), drop)

    def _channels(self) -> Node:
        state = self._board.state
        offers = enumerate(zip(state.marks, state.labels, strict=True))
        buttons = (self._own_button(c, label) or self._channel(c, mark, label) for c, (mark, label) in offers)
        return group("channels", *buttons)

    def _channel(self, channel: int, mark: Mark | None, label: str) -> Node:
        layout = self._board.layout
        at = layout.button(channel)
        return Button(
            f"channel side-{layout.plan.sides[channel]} of-{self._board.state.colour}"
            + (f" to-{mark} next" if mark else ""),
            Node("mark", at=layout.mark(channel).shifted(-at.left, -at.top)),
            key=channel_key(channel),
            on_tap=partial(self._mover.move_at, channel),
            on_press=partial(self._mover.expect_push, channel),
            on_drag=partial(self._slide_from_arrow, channel) if mark is Mark.PUSH else None,
            at=at,
            data_channel=channel,
            aria_disabled=mark is None,
            aria_label=label,
        )

    def _hand(self) -> Node:
        return layer("hand", *map(self._chip, range(len(self._board.tray.slots))))

    def _chip(self, slot: int) -> Node | None:
        tray, texts = self._board.tray, self._texts
        if (chip := tray.slots[slot]) is None:
            return None
        return Button(
            "held",
            Node(f"chip chip-{chip}"),
            key=slot_key(slot),
            on_tap=partial(self._mover.choose, slot),
            on_drag=partial(self._slide_from_hand, slot),
            at=self._board.slots[slot],
            data_chip=chip.value,
            aria_pressed=slot == tray.chosen,
            aria_label=texts("held", chip=texts(f"chip.{chip}"), count=chip.worth),
        )

    def _slide_from_arrow(self, channel: int, x: float, y: float) -> Drag:
        return SlideFromArrow(self._page, self._board, (x, y), partial(self._begin_push, None), channel)

    def _slide_from_hand(self, slot: int, x: float, y: float) -> Drag:
        def drop(channel: int | None, at: Box) -> None:
            if channel is None:
                self._mover.choose(slot)
            else:
                self._mover.move_at(channel, slot, at)

        begin, on_rest = partial(self._begin_push, slot), self._mover.expect_push
        return SlideFromHand(self._ui, self._board, slot, (x, y), begin, on_rest, drop)

    def _begin_push(self, slot: int | None, channel: int, outside: float) -> Grip:
        grip = Grip(self._animator, outside)
        self._mover.move_at(channel, slot, grip)
        return grip
