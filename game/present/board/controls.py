"""What can be pressed on the board: the channels, and the chips of the hand."""

from collections.abc import Sequence
from enum import StrEnum
from functools import partial
from typing import NamedTuple, Protocol

from game.present.board.animation import Animation, slot_key
from game.present.board.board import Board
from game.present.board.dragons import dragon_key
from game.present.board.drags import Carry, SlideFromArrow, SlideFromHand
from game.present.board.grip import Grip
from game.present.ui.animator import Animator
from game.present.ui.geometry import Box
from game.present.ui.nodes import Button, Drag, Memo, Node, group, layer
from game.present.ui.page import Page
from game.present.ui.texts import Texts


class Mark(StrEnum):
    """What a channel invites."""

    PLACE = "place"
    PUSH = "push"


class Invitation(NamedTuple):
    colour: str  # of the dragon that may move
    marks: tuple[Mark | None, ...]  # by channel
    labels: tuple[str, ...]  # by channel, for a screen reader


class Player(Protocol):
    """A screen that takes moves from the board."""

    def expect(self, channel: int) -> None:
        """A finger has come down on a channel, so its move may be worked out."""

    def use(self, channel: int, slot: int | None = None) -> bool:
        """Push or place there, or refuse. The chip is the chosen one, unless `slot` says otherwise."""

    def choose(self, slot: int) -> None: ...


def channel_key(channel: int) -> str:
    return f"channel{channel}"


class Controls:
    def __init__(
        self, player: Player, board: Board, animation: Animation, page: Page, animator: Animator, texts: Texts
    ) -> None:
        self._player, self._board, self._animation = player, board, animation
        self._page, self._animator, self._texts = page, animator, texts
        self._channels, self._hand = Memo[Node](), Memo[Node]()
        self._free: Sequence[int] = ()

    def channels(self, invitation: Invitation) -> Node:
        self._free = [channel for channel, mark in enumerate(invitation.marks) if mark is Mark.PUSH]
        channels = self._board.layout.plan.channels
        return self._channels(
            (self._board.layout, invitation),
            lambda: group("channels", *(self._channel(channel, invitation) for channel in channels)),
        )

    def hand(self) -> Node:
        board = self._board
        return self._hand(
            (board.slots, board.tray, self._texts.lang),
            lambda: layer("hand", *(self._chip(slot) for slot in range(len(board.tray.slots)))),
        )

    def carry_dragon(self, seat: int, x: float, y: float) -> Drag:
        """For a button that lets a finger drag a dragon to a channel."""

        def drop(channel: int | None, at: Box) -> None:
            if channel is not None:
                self._use(channel, None, at)

        return Carry(self._page, self._board.layout, dragon_key(seat), (x, y), drop)

    def _channel(self, channel: int, invitation: Invitation) -> Node:
        layout, mark = self._board.layout, invitation.marks[channel]
        at = layout.button(channel)
        return Button(
            f"channel side-{layout.plan.sides[channel]} of-{invitation.colour}"
            + (f" to-{mark} next" if mark else ""),
            Node("mark", at=layout.mark(channel).shifted(-at.left, -at.top)),
            key=channel_key(channel),
            on_tap=partial(self._use, channel, None, None),
            on_press=partial(self._player.expect, channel),
            on_drag=partial(self._slide_from_arrow, channel) if mark is Mark.PUSH else None,
            at=at,
            data_channel=channel,
            aria_disabled=mark is None,
            aria_label=invitation.labels[channel],
        )

    def _chip(self, slot: int) -> Node | None:
        tray, texts = self._board.tray, self._texts
        if (chip := tray.slots[slot]) is None:
            return None
        return Button(
            "held",
            Node(f"chip chip-{chip}"),
            key=slot_key(slot),
            on_tap=partial(self._player.choose, slot),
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
                self._player.choose(slot)
            else:
                self._use(channel, slot, at)

        begin = partial(self._begin_push, slot)
        return SlideFromHand(self._page, self._board, slot, (x, y), begin, self._free, drop)

    def _begin_push(self, slot: int | None, channel: int, outside: float) -> Grip | None:
        grip = Grip(self._animator, outside)
        return grip if self._use(channel, slot, grip) else None

    def _use(self, channel: int, slot: int | None, finger: Grip | Box | None) -> bool:
        """The move's animation begins within this call, and so finds where the finger is."""
        animation = self._animation
        animation.grip = finger if isinstance(finger, Grip) else None
        animation.carried_to = finger if isinstance(finger, Box) else None
        try:
            return self._player.use(channel, slot)
        finally:
            animation.grip = animation.carried_to = None
