"""A finger that brings a chip or a dragon to a channel."""

from collections.abc import Callable, Collection
from math import hypot

from game.core.solver import START
from game.present.board.animation import slot_key
from game.present.board.board import Board
from game.present.board.grip import Grip
from game.present.ui.animator import Animator
from game.present.ui.geometry import Box
from game.present.ui.page import Page

MEANT = 1.6  # buttons' widths that a chip must be carried before it can go in: a lift is no push
LANE = 0.9  # chips that a finger may be off the centre line while it lines a chip up
OVERSHOOT = 1.6  # chips: a finger that gets this far past the row at once is on its way elsewhere


class Carry:
    """Something follows the finger, and can be let go at a channel."""

    def __init__(
        self,
        page: Page,
        board: Board,
        key: str,
        start: tuple[float, float],
        on_drop: Callable[[int | None, Box], None],
    ) -> None:
        self._page, self._layout, self._key, self._on_drop = page, board.layout, key, on_drop
        self._start = self._at = start

    def move(self, x: float, y: float) -> None:
        self._at = x, y
        self._page.carry(self._key, (x - self._start[0], y - self._start[1]))

    def end(self, lifted: bool) -> None:
        self._page.carry(self._key, None)
        if lifted:
            self._on_drop(self._layout.channel_at(*self._at), Box.around(*self._at, self._layout.target))


class Slide:
    """A chip of the hand under a finger. The move is made at the moment the chip touches the row.

    The finger begins on the chip, or on the arrow of a `channel`. `on_push` gets the channel and either the
    grip, or the box where the chip was let go on an arrow. It returns whether the move was made.
    """

    def __init__(
        self,
        page: Page,
        board: Board,
        animator: Animator,
        slot: int,
        start: tuple[float, float],
        free: Collection[int],
        on_push: Callable[[int, Grip | Box], bool],
        on_put_back: Callable[[], None] = lambda: None,
        channel: int | None = None,
    ) -> None:
        self._page, self._board, self._animator = page, board, animator
        self._slot, self._free, self._on_push, self._on_put_back = slot, free, on_push, on_put_back
        self._start = self._at = start
        self._from_arrow = channel is not None
        self._lane = channel  # the channel that the chip is lined up with
        self._lead = 0.0  # how far the chip is ahead of the finger
        self._grip: Grip | None = None
        if channel is not None:
            # Wherever the finger is on the arrow, the chip begins a little short of the row.
            self._lead = board.layout.from_mouth(channel, *start)[0] - self._touching(channel) - self._slack

    def move(self, x: float, y: float) -> None:
        layout, before, self._at = self._board.layout, self._at, (x, y)
        if self._lane is not None:
            outside, aside = layout.from_mouth(self._lane, x, y)
            outside -= self._lead
            if self._grip:
                self._grip.push_to(outside)
                return
            was_outside, was_aside = layout.from_mouth(self._lane, *before)
            inward = was_outside - self._lead - outside >= abs(aside - was_aside)
            past = self._touching(self._lane) - outside
            width = layout.button(self._lane).width / 2 / layout.unit if self._from_arrow else LANE
            if (
                inward
                and past >= 0
                and abs(aside) <= max(width, LANE)
                and (self._from_arrow or past < OVERSHOOT)
            ):
                self._begin(self._lane, outside)
                return
            if self._from_arrow:
                outside = min(max(outside, self._touching(self._lane)), layout.margin(self._lane) - 0.5)
                self._show(layout.outside(self._lane, outside))
                return
        self._line_up(x, y)

    def end(self, lifted: bool) -> None:
        if self._grip:
            self._grip.let_go()
            return
        self._page.carry(slot_key(self._slot), None)
        if lifted and not self._from_arrow:
            channel = self._board.layout.channel_at(*self._at)
            if channel is None or not self._is_meant:
                self._on_put_back()
            else:
                self._on_push(channel, Box.around(*self._at, self._board.layout.unit))

    @property
    def _slack(self) -> float:
        return 18 / self._board.layout.unit  # more than a sloppy tap travels

    @property
    def _is_meant(self) -> bool:
        return (
            hypot(self._at[0] - self._start[0], self._at[1] - self._start[1])
            >= MEANT * self._board.layout.target
        )

    def _touching(self, channel: int) -> float:
        """How far outside a chip touches the row, or else enters the mouth. The window shows that."""
        disc = self._board.discs.outermost(channel)
        return max(0.0, START - self._board.layout.plan.depth(disc.x, disc.y)) if disc else 0.0

    def _line_up(self, x: float, y: float) -> None:
        """The chip follows the finger, and snaps into line in front of a free mouth."""
        layout, self._lane = self._board.layout, None
        for channel in self._free if self._is_meant else ():
            outside, aside = layout.from_mouth(channel, x, y)
            if abs(aside) <= LANE and 0 <= outside <= layout.margin(channel) + 0.5:
                # In a narrow margin the finger can't get behind the chip, so it holds it by the near edge.
                self._lane, self._lead = (
                    channel,
                    min(0.0, outside - self._touching(channel) - self._slack / 2),
                )
                self._show(layout.outside(channel, outside - self._lead))
                return
        size = layout.unit * 1.25 if layout.box.holds(x, y) else self._board.slots[self._slot].width * 0.9
        self._show(Box.around(x, y, size))

    def _show(self, at: Box) -> None:
        slot = self._board.slots[self._slot]
        by = at.middle[0] - slot.middle[0], at.middle[1] - slot.middle[1]
        self._page.carry(slot_key(self._slot), by, at.width / slot.width)

    def _begin(self, channel: int, outside: float) -> None:
        self._page.carry(slot_key(self._slot), None)
        grip = self._grip = Grip(self._animator, self._touching(channel))
        if self._on_push(channel, grip):
            grip.push_to(outside)
        else:
            grip.holds = False
