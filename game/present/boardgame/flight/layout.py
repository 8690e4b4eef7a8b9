"""Where everything lies in the finale, for any screen and any score."""

from collections.abc import Sequence
from math import ceil, inf, sqrt

from game.present.boardgame.flight.beats import Hop
from game.present.ui.geometry import Box, target_size

FEWEST_FIELDS = 8
_NARROWEST_REGION = 64  # px
_OVERHANG = 80  # px that the land reaches past the stage, into a screen's safe areas


class Frame:
    """What stays in place: the buttons, the sun and the words, and the room that they leave to the strips.

    `again` is in the bottom right corner, clear of the die, the arrows and `skip`, where fingers just were.
    """

    def __init__(self, screen: Box) -> None:
        self.screen, self.target = screen, target_size(screen)
        target, gap = self.target, self.target / 8
        page = screen.inset(gap)
        corner = Box(page.right - target, page.top, target, target)
        self.skip, *self.tools = (corner.shifted(-i * (target + gap), 0) for i in (2, 1, 0))
        self.sun = Box(page.left, page.top, 1.7 * target, 1.7 * target)
        self.is_low = screen.height < 480 and screen.width > 1.4 * screen.height
        if screen.width > 10 * target:
            self.words = Box(self.sun.right, page.top, self.skip.left - self.sun.right - gap, 1.4 * target)
        else:
            self.words = Box(page.left, self.sun.bottom, page.width, min(1.8 * target, screen.height / 8))
        sky = self.words.bottom + screen.height * (0.04 if self.is_low else 0.11)
        if self.is_low:  # the buttons stand in a column, and `again` has no room for words
            column, self.land = (
                screen.cut_top(sky)[1].cut_bottom(2 * gap)[1].cut_right(1.3 * target + 2 * gap)
            )
            self.again = Box(column.left + gap, page.bottom - 1.3 * target, 1.3 * target, 1.3 * target)
            self.home = self.again.sized(target).shifted(0, -1.15 * target - 2 * gap)
            self.look = self.home.shifted(0, -target - gap)
        else:
            row, self.land = screen.cut_top(sky)[1].cut_bottom(1.15 * target + 2 * gap)
            row = row.inset(gap)
            self.again, row = row.cut_right(min(4.4 * target, row.width - 2 * target - 4 * gap), 2 * gap)
            self.home = row.cut_right(target)[0].sized(target)
            self.look = self.home.shifted(-target - gap, 0)


class Course:
    """The land, with a strip for each dragon and fields from left to right.

    In flight it is wider than the screen, and begins with the volcano. The `whole` course fits the screen.
    """

    def __init__(self, frame: Frame, strips: Sequence[int], fields: int, whole: bool) -> None:
        """`strips` has one for each seat, counted from the front."""
        self.frame, self.whole, self._strips = frame, whole, strips
        self.fields = max(fields, FEWEST_FIELDS)
        screen, land = frame.screen, frame.land
        self.strip = min(land.height / (len(strips) + 0.1), land.width * 0.4, screen.height * 0.25)
        self.horizon = land.bottom - (len(strips) + 0.1) * self.strip
        self.size = min(self.strip * 0.9, land.width * 0.23)  # a dragon's
        self.start = min(self.size * 1.05, land.width * 0.14)
        self.step = (land.width - self.start - 1.55 * self.size) / self.fields
        self.region = max(4, ceil(self.fields / 6), ceil(_NARROWEST_REGION / self.step))  # fields
        if not whole:
            self.size = min(self.strip * 1.05, land.width * 0.33)
            self.start, self.step = screen.width * 1.08, self.size * 0.6
        self.stone_height = min(self.strip * 0.27, max(self.step * 0.7, min(20, self.step * 1.4)))

    # The land

    def x(self, field: float) -> float:
        """Where a field ends."""
        return self.start + field * self.step

    def y(self, seat: int) -> float:
        """The line of a strip's stones."""
        return self.frame.land.bottom - (self._strips[seat] + 0.3) * self.strip

    @property
    def ground(self) -> Box:
        screen = self.frame.screen
        right = screen.width if self.whole else self.x(self.fields) + screen.width
        return Box(-_OVERHANG, 0, right + 2 * _OVERHANG, screen.height + _OVERHANG)

    def border(self, region: int) -> float:
        """Where a region begins: a dragon that lands on its first field stands just inside."""
        return self.x(region * self.region + 0.5) + self.size / 2

    def landmark(self, x: float, room: float) -> Box:
        """On the horizon, and clear of the words."""
        size = min(room, self.horizon - self.frame.words.bottom + self.strip * 0.3, self.strip * 1.3)
        return Box(x - size / 2, self.horizon + size * 0.1 - size, size, size)

    def volcano(self, under_sun: bool = False) -> Box:
        screen = self.frame.screen
        if self.whole:
            room = min(self.start * 1.5, (self.horizon - self.frame.sun.bottom) * 1.3 if under_sun else inf)
            mark = self.landmark(self.start * 0.7, max(room, self.start * 0.6))
            return Box.around(*mark.middle, mark.height * 1.4, mark.height * 1.06)
        height = min(screen.width * 0.85, screen.height * 0.78)
        foot = min(screen.height * 0.87, max(self.horizon + height * 0.9, screen.height * 0.72))
        return Box.around(screen.width / 2, foot - height / 2, height / 0.76, height)

    def camera(self, field: float) -> float:
        """The land's x at the screen's left edge."""
        return self.x(field) + self.size / 2 - self.frame.screen.width * 0.62

    # A dragon's places

    def perch(self, seat: int) -> Box:
        """On the volcano's terrace."""
        volcano, count = self.volcano(), len(self._strips)
        width = min(min(volcano.width * 0.87, self.frame.screen.width * 0.94) / count, volcano.width * 0.42)
        size = min(width, volcano.width * 0.27)
        x = volcano.middle[0] + (seat - (count - 1) / 2) * width
        return Box(x - size / 2, volcano.top + volcano.height * 0.86 - size, size, size)

    def shadow(self, seat: int, field: float) -> Box:
        return Box.around(self.dragon(seat, field).middle[0], self.y(seat), self.size)

    def dragon(self, seat: int, field: float, height: float = 0) -> Box:
        """Just past a field, so that it hides nothing that was counted. `height` is in dragons."""
        size = self.size
        return Box(self.x(field) + size * 0.14, self.y(seat) - size * (0.92 + height), size, size)

    def egg(self, seat: int, field: int) -> Box:
        dragon = self.dragon(seat, field)
        return Box.around(dragon.right + self.size * 0.17, dragon.top + self.size * 0.85, self.size * 0.46)

    def spat(self, seat: int, pairs: int) -> list[Box]:
        if self.whole:
            room = Box(2, self.y(seat) - self.strip * 0.62, self.start - 10, self.strip * 0.84)
            largest = self.size * 0.36
        else:
            perch = self.perch(seat)
            top = self.volcano().bottom - perch.height * 0.1
            room = Box(
                perch.left, top, perch.width, min(self.frame.screen.bottom - top - 6, perch.height * 1.3)
            )
            largest = perch.width * 0.4
        return room.grid(pairs, largest, aspect=1.9)

    # What a chip leaves behind

    def stone(self, seat: int, field: int) -> Box:
        return Box.around(self.x(field - 0.5), self.y(seat), self.step * 0.9, self.stone_height)

    def arc(self, seat: int, hop: Hop) -> Box:
        """Over the fields that a chip paid for. Where chips are crowded, arcs differ in height."""
        rows = self.chip_rows
        rise = self._chip_size * (
            0.75 + (0.85 * (hop.start % rows) if rows > 1 else 0.2 * (hop.chip.worth - 1))
        )
        bottom = self.y(seat) - self.stone_height * 0.3
        return Box(self.x(hop.start), bottom - rise, hop.chip.worth * self.step, rise)

    def chip(self, seat: int, hop: Hop) -> Box:
        arc = self.arc(seat, hop)
        return Box.around(arc.middle[0], arc.top, self._chip_size)

    @property
    def chip_rows(self) -> int:
        return ceil(self._chip_size / self.step - 0.1)

    @property
    def _chip_size(self) -> float:
        """As wide as a field, or else as large as it can be if chips fill the strip's height."""
        crowded = min(self.strip * 0.22, sqrt(self.strip * 0.6 * self.step))
        return min(self.strip * 0.34, max(self.step * 0.9, crowded))
