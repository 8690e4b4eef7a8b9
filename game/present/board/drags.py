"""A finger that brings a chip or a dragon to a channel."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from math import dist, radians, tan

from game.core.solver import START
from game.core.walls import Point
from game.present.board.animation import slot_key
from game.present.board.grip import Grip
from game.present.board.layout import BoardLayout
from game.present.board.picture import BoardPicture, Mark
from game.present.ui.geometry import Box
from game.present.ui.page import Page
from game.present.ui.surface import Surface

SLACK = 18  # px between a lined-up chip and the row: more than a sloppy tap travels
MIN_DRAG = 1.6  # buttons' widths that a chip must be carried before it can go in: a lift is no push
MAX_ASIDE = 0.9  # chips that a finger may be off the centre line while it lines a chip up
LEEWAY = 1.6  # chips that a finger may be inside the mouth while the chip stays in line
REST = 250  # ms that a carried chip must stay in front of a mouth to come into line
TREMBLE = 6  # px that a resting finger may move
_RESTING = "resting"
MAX_SLANT = tan(radians(30))  # of a stroke against the channel. A wipe at more pushes nothing
STROKE = 24  # px: the latest part of a finger's way, which gives its direction

Begin = Callable[[int, float], Grip]  # makes the push into a channel, whose row is touched so far outside
Drop = Callable[[int | None, Box], object]  # something was let go in this box, at this channel or at none


class Carry:
    """A dragon follows the finger."""

    def __init__(self, page: Page, layout: BoardLayout, key: str, start: Point, on_drop: Drop) -> None:
        self._page, self._layout, self._key, self._on_drop = page, layout, key, on_drop
        self._start = self._at = start

    def move(self, x: float, y: float) -> None:
        self._at = x, y
        self._page.carry(self._key, (x - self._start[0], y - self._start[1]))

    def end(self, lifted: bool) -> None:
        self._page.carry(self._key, None)
        if lifted:
            self._on_drop(self._layout.channel_at(*self._at), Box.around(*self._at, self._layout.target))


class _Slide(ABC):
    """A chip of the hand under a finger. The move is made at the moment the chip touches the row."""

    def __init__(self, page: Page, board: BoardPicture, slot: int, start: Point, begin: Begin) -> None:
        self._page, self._board, self._layout, self._slot = page, board, board.layout, slot
        self._start = self._at = start
        self._stroke = [start]
        self._begin = begin
        self._channel: int | None = None  # that the chip is lined up with
        self._lead = 0.0  # how many chips it is further in than the finger
        self._touched = False
        self._grip: Grip | None = None

    def move(self, x: float, y: float) -> None:
        self._at = x, y
        while len(self._stroke) > 1 and dist(self._stroke[1], self._at) >= STROKE:
            del self._stroke[0]
        self._stroke.append(self._at)
        if self._channel is not None:
            outside, aside = self._layout.from_mouth(self._channel, x, y)
            was_outside, was_aside = self._layout.from_mouth(self._channel, *self._stroke[0])
            touching = self._touching(self._channel)
            past = touching - (outside - self._lead)
            inward = (was_outside - outside) * MAX_SLANT >= abs(aside - was_aside)
            if not self._touched and inward and past >= 0 and self._is_in_line(aside):
                self._touched = True
                self._grip = self._begin(self._channel, touching)
            if self._grip:
                self._grip.push_to(outside - self._lead)
        if not self._touched:
            self._follow()

    def end(self, lifted: bool) -> None:
        if self._grip:
            self._grip.let_go()
        self._page.carry(slot_key(self._slot), None)

    @abstractmethod
    def _is_in_line(self, aside: float) -> bool: ...

    @abstractmethod
    def _follow(self) -> None:
        """Show the chip, which has touched nothing yet."""

    def _touching(self, channel: int) -> float:
        """How far outside a chip touches the row, or else enters the mouth. The window shows that."""
        disc = self._board.discs.outermost(channel)
        return max(0.0, START - self._layout.plan.depth(disc.x, disc.y)) if disc else 0.0

    def _lead_for(self, channel: int, finger: Point) -> float:
        """The lead that puts the chip a little short of the row."""
        outside = self._layout.from_mouth(channel, *finger)[0]
        return outside - self._touching(channel) - SLACK / self._layout.unit

    def _show_lined_up(self, channel: int) -> None:
        outside = self._layout.from_mouth(channel, *self._at)[0] - self._lead
        outside = max(min(outside, self._layout.margin(channel) - 0.5), self._touching(channel))
        self._show(self._layout.outside(channel, outside))

    def _show(self, at: Box) -> None:
        slot = self._board.slots[self._slot]
        by = at.middle[0] - slot.middle[0], at.middle[1] - slot.middle[1]
        self._page.carry(slot_key(self._slot), by, at.width / slot.width)


class SlideFromArrow(_Slide):
    """The chosen chip comes to the arrow, wherever the finger is on it."""

    def __init__(self, page: Page, board: BoardPicture, start: Point, begin: Begin, channel: int) -> None:
        super().__init__(page, board, board.tray.chosen, start, begin)
        self._channel = self._arrow = channel
        self._lead = self._lead_for(channel, start)

    def _is_in_line(self, aside: float) -> bool:
        arrow = self._layout.button(self._arrow)
        return abs(aside) * self._layout.unit <= max(arrow.width, arrow.height) / 2

    def _follow(self) -> None:
        self._show_lined_up(self._arrow)


class SlideFromHand(_Slide):
    """The chip follows the finger. It goes in where it is let go, or where it has rested and is then pushed.

    So it passes other mouths harmlessly, also in line with them.
    """

    def __init__(
        self,
        ui: Surface,
        board: BoardPicture,
        slot: int,
        start: Point,
        begin: Begin,
        on_rest: Callable[[int], None],
        on_drop: Drop,
    ) -> None:
        super().__init__(ui.page, board, slot, start, begin)
        self._animator, self._free = ui.animator, board.marked(Mark.PUSH)
        self._on_rest, self._on_drop = on_rest, on_drop
        self._still_at = start

    def end(self, lifted: bool) -> None:
        super().end(lifted)
        self._animator.stop(_RESTING)
        if lifted and not self._touched:
            channel = self._channel_under_finger() if self._is_far_enough() else None
            self._on_drop(channel, Box.around(*self._at, self._layout.unit))

    def _is_in_line(self, aside: float) -> bool:
        return abs(aside) <= MAX_ASIDE

    def _follow(self) -> None:
        layout = self._layout
        if self._channel is not None and self._is_in_front_of(self._channel):
            self._lead = max(self._lead, min(0.0, self._lead_for(self._channel, self._at)))
            self._show_lined_up(self._channel)
            return
        self._channel = None
        self._show(
            Box.around(*self._at, layout.unit * 1.25 if layout.box.holds(*self._at) else layout.target)
        )
        if dist(self._at, self._still_at) > TREMBLE:
            self._still_at = self._at
            self._animator.later(_RESTING, REST, self._rest)

    def _rest(self) -> None:
        """In front of a free mouth, the chip snaps into line."""
        if self._is_far_enough():
            self._channel = next(filter(self._is_in_front_of, self._free), None)
        if self._channel is not None:
            # In a narrow margin the finger can't get behind the chip, and so holds it by its inner edge.
            self._lead, self._stroke = min(0.0, self._lead_for(self._channel, self._at)), [self._at]
            self._show_lined_up(self._channel)
            self._on_rest(self._channel)

    def _channel_under_finger(self) -> int | None:
        """On its arrow, or on the window of a free one."""
        windows = (channel for channel in self._free if self._layout.windows[channel].holds(*self._at))
        channel = self._layout.channel_at(*self._at)
        return next(windows, self._channel) if channel is None else channel

    def _is_in_front_of(self, channel: int) -> bool:
        outside, aside = self._layout.from_mouth(channel, *self._at)
        nearest = -LEEWAY if channel == self._channel else 0.4  # it comes into line only on the arrow
        return abs(aside) <= MAX_ASIDE and nearest <= outside <= self._layout.margin(channel) + 0.5

    def _is_far_enough(self) -> bool:
        return dist(self._at, self._start) >= MIN_DRAG * self._layout.target
