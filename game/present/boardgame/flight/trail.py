"""The winding trail: where its fields, islets and dragons lie, and what the view shows of it.

All is in the pixels of the close view. The last picture is the same drawing, scaled to fit the frame's map.
The constants are in steps: the distance from one field to the next.
"""

from collections.abc import Sequence
from itertools import combinations
from math import cos, dist, floor, pi, sin, sqrt
from typing import NamedTuple

from game.present.boardgame.flight.layout import Frame
from game.present.boardgame.landmarks import LANDMARKS
from game.present.ui.geometry import Box

FIELD, DRAGON, SIGHT = 0.84, 1.4, 1.5  # sizes
_LAST_DRAGON, LEAST_DRAGON = 1.75, 44  # in the last picture: in steps, and in px on the screen
_ROW, _BEND = 2.8, 1.4  # from one row to the next, and the radius of the bend between them
_START = 0.9  # where field 0 lies on the first row
_ABOVE, _BELOW, _BESIDE = 2.5, 2.15, 0.6  # room around the trail: for a crown, an islet and a field
_TO_SIGHT = (0, 1.17), (1.35, 0.1), (-1.35, 0.1), (0, -1.25)  # the best place first
# By the number of dragons in the air, where the feet of each are, seen from the field. Leaders first.
_FORMATIONS = (
    ((0, -0.55),),
    ((0.6, -0.55), (-0.55, -1.45)),
    ((0.75, -0.55), (0.65, -1.95), (-0.85, -1.3)),
    ((0.9, -0.55), (0.75, -1.95), (-0.8, -0.95), (-0.95, -2.35)),
)

Point = tuple[float, float]


class View(NamedTuple):
    """Takes a point of the trail to the screen."""

    x: float
    y: float
    scale: float = 1

    @property
    def transform(self) -> str:
        return f"translate({self.x:.1f}px,{self.y:.1f}px) scale({self.scale:.4f})"

    @property
    def inverse(self) -> "View":
        return View(-self.x / self.scale, -self.y / self.scale, 1 / self.scale)

    def of(self, box: Box) -> Box:
        left, top, width, height = (side * self.scale for side in box)
        return Box(left + self.x, top + self.y, width, height)


class Trail:
    def __init__(self, frame: Frame, ends: Sequence[int], flags: Sequence[int], goals: Sequence[int]) -> None:
        """`ends` has the field where each seat lands."""
        self.frame, self.goals, self._ends = frame, goals, ends
        screen = frame.screen
        self.step = min(sqrt(screen.width * screen.height) / 8.2, min(screen[2:]) / 6)
        aspect = frame.map.width / frame.map.height
        least = 5 * min(round(max(2 * aspect, 2.4 / aspect)), 6)  # enough to fill a wide or a tall map
        self.fields = max(least, max((*ends, *flags, *goals)) // 5 * 5 + 5)
        self.landmarks = [mark for mark in LANDMARKS if mark.field <= self.fields]
        self._straight = max((n / 2 for n in range(7, 60)), key=self._merit)
        self.bounds = self._in_pixels(self._extent(self._straight))
        self.points = [self.point(field) for field in range(self.fields + 1)]
        self.whole = self._whole_view()
        self._stands = self._spread(DRAGON * self.step)
        size = max(_LAST_DRAGON * self.step, LEAST_DRAGON / self.whole.scale)
        self.last_stands = self._spread(min(size, self.bounds.width / (1.12 * len(ends) + 0.6)))
        self.sights = self._place_sights([*goals, *(mark.field for mark in self.landmarks)])  # goals first

    # The fields

    def point(self, field: float) -> Point:
        x, y = _along(self._straight, field)
        return x * self.step, (y + 0.2 * sin(0.85 * x + 3.6)) * self.step

    def heading(self, field: float) -> int:
        """1 where the trail runs to the right, and -1 to the left."""
        rows = (field + _START + pi * _BEND / 2) // (self._straight + pi * _BEND)
        return -1 if rows % 2 else 1

    def field(self, number: int, size: float = FIELD) -> Box:
        return Box.around(*self.points[number], size * self.step)

    # The volcano's island

    def island(self, whole: bool) -> Box:
        """In the close view it is large enough for all dragons and what they spit out."""
        return self._in_pixels(Box(-1.9, -0.55, 3.25, 2.4) if whole else Box(-5.9, -1.25, 7.2, 4.7))

    def volcano(self, whole: bool) -> Box:
        return self._in_pixels(Box(-1.8, -1.05, 3, 2.4) if whole else Box(-4.3, -2.3, 4, 3.2))

    def perch(self, seat: int) -> Box:
        players = len(self._ends)
        x = -2.3 + (seat - (players - 1) / 2) * min(2.1, 5.7 / players)
        return self._in_pixels(Box.around(x, 1.05, DRAGON))

    def spat(self, seat: int, pairs: int) -> list[Box]:
        """On the sand before a dragon."""
        perch = self.perch(seat)
        room = Box(perch.left, perch.bottom + 0.08 * self.step, perch.width, 1.05 * self.step)
        return room.grid(pairs, 0.56 * self.step, aspect=1.9)

    @property
    def clouds(self) -> list[Box]:
        """They fill the open sea that the close view shows above and below the trail."""
        bounds, step = self.bounds, self.step
        return [
            Box.around(
                bounds.left + (3.4 * n + shift) * step, y + away * (n % 2) * step, (2 - n % 3 * 0.3) * step
            )
            for n in range(round(bounds.width / step / 3.4) + 1)
            for shift, y, away in (
                (0.3, bounds.top - 1.2 * step, -1.3),
                (4.9, bounds.bottom + 1.3 * step, 1.2),
            )
        ]

    # The dragons

    def dragon(self, seat: int, field: float) -> Box:
        """In the air above a field, or on the ground if it has no chips to go further."""
        if field >= self._ends[seat]:
            return self._stands[seat] if self._ends[seat] else self.perch(seat)
        before, share = floor(field), field % 1
        (x0, y0), (x1, y1), (x, y) = (
            self._offset(seat, before),
            self._offset(seat, before + 1),
            self.point(field),
        )
        return Box.around(x + x0 + (x1 - x0) * share, y + y0 + (y1 - y0) * share, DRAGON * self.step)

    # The view

    @property
    def opening(self) -> View:
        return self._view_of(-2.3 * self.step, 0.25 * self.step)

    def following(self, field: float) -> View:
        """It rounds off the bends, and shows little sea beyond the trail."""
        screen, room = self.frame.screen, self.bounds.inset(-1.1 * self.step)
        xs, ys = zip(*(self.point(field + ahead) for ahead in (-1, -0.3, 0.4, 1.1)), strict=True)
        return self._view_of(
            sum(_within(x, room.left, room.right, screen.width) for x in xs) / 4,
            sum(_within(y - 1.1 * self.step, room.top - self.step, room.bottom, screen.height) for y in ys)
            / 4,
        )

    @property
    def still(self) -> View:
        """For reduced motion, one view of the whole flight."""
        left, bottom = self.island(False).left, self.island(False).bottom
        top, target = self.bounds.top - self.step, self.frame.target
        all_of_it = Box(left, top, self.bounds.right + 1.3 * self.step - left, bottom - top)
        room = self.frame.screen.cut_top(target)[1].cut_bottom(target)[1]
        return _fitted(all_of_it, room, min(1, room.width / all_of_it.width, room.height / all_of_it.height))

    @property
    def sea(self) -> Box:
        """More than any view shows."""
        return self.bounds.inset(-max(self.frame.screen[2:]) / min(self.whole.scale, self.still.scale))

    def _view_of(self, x: float, y: float) -> View:
        middle_x, middle_y = self.frame.screen.middle
        return View(middle_x - x, middle_y - y)

    def _in_pixels(self, box: Box) -> Box:
        return Box(*(side * self.step for side in box))

    def _extent(self, straight: float) -> Box:
        """In steps, of a trail whose rows are this long between their bends."""
        top, side = _along(straight, self.fields)[1] - _ABOVE, _BEND + _BESIDE
        return Box(-side, top, min(straight, self.fields) + 2 * side, _BELOW - top)

    def _merit(self, straight: float) -> float:
        """Large fields are best, but a trail that winds may be a little smaller."""
        winds = self.fields + _START > straight + pi * _BEND + 2
        return self._fit(self._extent(straight)) * (1 if winds else 0.75)

    def _fit(self, extent: Box) -> float:
        """The pixels for a step in the last picture. However small that is, a dragon fits on the top row."""
        room = self.frame.map
        above_rows = (room.height - 1.4 * LEAST_DRAGON) / (extent.height - _ABOVE)
        return min(room.width / extent.width, room.height / extent.height, above_rows)

    def _whole_view(self) -> View:
        scale = min(1, self._fit(self._extent(self._straight)) / self.step)
        more = max(0, 1.4 * LEAST_DRAGON / scale - _ABOVE * self.step)
        shown = self.bounds._replace(top=self.bounds.top - more, height=self.bounds.height + more)
        return _fitted(shown, self.frame.map, scale)

    def _place_sights(self, fields: Sequence[int]) -> list[Box]:
        """Each lies beside its field, clear of the other fields and sights, and if it can of the dragons."""
        step, room = self.step, self.whole.inverse.of(self.frame.map).inset(SIGHT / 2 * self.step)
        room = Box.around(*room.middle, room.width - 0.5 * step, room.height)  # an islet is wider than high
        taken = [self.volcano(True).middle]

        def clearance(place: Point) -> float:
            nearest = min(*(dist(place, p) for p in self.points), *(dist(place, p) * 0.65 for p in taken))
            hidden = any(stand.inset(-0.3 * step).holds(*place) for stand in self.last_stands)
            return min(nearest, 1.05 * step) - 0.1 * step * hidden if room.holds(*place) else 0

        for x, y in map(self.points.__getitem__, fields):
            taken.append(max(((x + dx * step, y + dy * step) for dx, dy in _TO_SIGHT), key=clearance))
        return [Box.around(*place, SIGHT * step) for place in taken[1:]]

    def _offset(self, seat: int, field: int) -> Point:
        """From a field to a dragon's middle."""
        if field == self._ends[seat]:
            (x, y), (from_x, from_y) = self._stands[seat].middle, self.points[field]
            return x - from_x, y - from_y
        flying = [other for other, end in enumerate(self._ends) if end > field]
        x, y = _FORMATIONS[len(flying) - 1][flying.index(seat)]
        return x * self.heading(field) * self.step, (y - DRAGON / 2) * self.step

    def _landing(self, field: int, size: float) -> Point:
        """A dragon's middle. On a bend it stands beside its field, or it would hide the next ones."""
        step, (x, y) = self.step, self.points[field]
        if not field:
            return 0.45 * step, 1.6 * step - size / 2
        if y - self.point(field + 1)[1] > 0.55 * step:
            inward = 1 if x < self.bounds.middle[0] else -1
            return x + inward * (0.35 * step + size / 2), y - 0.3 * size
        return x, y - 0.3 * step - size / 2

    def _spread(self, size: float) -> list[Box]:
        """By seat, where it lands: on its field, or as near beside it as leaves every dragon in sight."""
        xs, ys = map(list, zip(*(self._landing(end, size) for end in self._ends), strict=True))
        left, right, apart = self.bounds.left + size * 0.85, self.bounds.right - size * 0.85, 1.12 * size
        order = sorted(range(len(xs)), key=xs.__getitem__)
        near = [(a, b) for a, b in combinations(order, 2) if abs(ys[a] - ys[b]) < 1.2 * size]
        for _ in range(30):
            for a, b in near:
                push = max(0, apart - (xs[b] - xs[a])) / 2
                xs[a], xs[b] = xs[a] - push, xs[b] + push
            xs = [max(left, min(x, right)) for x in xs]
        return [Box.around(x, y, size) for x, y in zip(xs, ys, strict=True)]


def _along(straight: float, field: float) -> Point:
    """In steps. The rows run to the right and to the left in turn, each above the one before."""
    row, way = divmod(field + _START, straight + pi * _BEND)
    if row < 0:
        return field + _START, 0
    angle = max(0, way - straight) / _BEND
    x, y = min(way, straight) + _BEND * sin(angle), _BEND * (cos(angle) - 1)
    return straight - x if row % 2 else x, y - row * _ROW


def _within(middle: float, low: float, high: float, length: float) -> float:
    """The nearest middle for a stretch of this length between two ends."""
    slack = max(0, high - low - length) / 2
    return max((low + high) / 2 - slack, min(middle, (low + high) / 2 + slack))


def _fitted(box: Box, room: Box, scale: float) -> View:
    return View(room.middle[0] - box.middle[0] * scale, room.middle[1] - box.middle[1] * scale, scale)
