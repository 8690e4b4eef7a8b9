"""Boxes on the screen, in CSS pixels."""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

LEAST_TARGET = 44


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float | None = None) -> "Box":
        height = width if height is None else height
        return cls(x - width / 2, y - height / 2, width, height)

    @classmethod
    def between(cls, left: float, top: float, right: float, bottom: float) -> "Box":
        return cls(left, top, right - left, bottom - top)

    @classmethod
    def hull(cls, boxes: Sequence["Box"]) -> "Box":
        """The smallest box that holds them all."""
        lefts, tops, rights, bottoms = zip(*((b.left, b.top, b.right, b.bottom) for b in boxes), strict=True)
        return cls.between(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def overlaps(self, other: "Box") -> bool:
        across = min(self.right, other.right) - max(self.left, other.left)
        return across > 0 and min(self.bottom, other.bottom) > max(self.top, other.top)

    def inset(self, margin: float) -> "Box":
        return Box.around(*self.middle, self.width - 2 * margin, self.height - 2 * margin)

    def sized(self, size: float) -> "Box":
        """A square with the same middle."""
        return Box.around(*self.middle, size)

    def shifted(self, dx: float, dy: float) -> "Box":
        return Box(self.left + dx, self.top + dy, self.width, self.height)

    def kept_in(self, room: "Box") -> "Box":
        """Moved no further than it must be to lie in the room."""
        left = max(room.left, min(self.left, room.right - self.width))
        return self._replace(left=left, top=max(room.top, min(self.top, room.bottom - self.height)))

    def distance_to(self, x: float, y: float) -> float:
        """0 for a point inside."""
        left, top, width, height = self
        return hypot(max(left - x, x - left - width, 0), max(top - y, y - top - height, 0))

    def turned(self, degrees: int, x: float, y: float) -> "Box":
        """Clockwise around a point, by whole quarter turns."""
        quarters = degrees // 90 % 4
        middle = complex(x, y) + (complex(*self.middle) - complex(x, y)) * 1j**quarters
        width, height = (self.height, self.width) if quarters % 2 else (self.width, self.height)
        return Box.around(middle.real, middle.imag, width, height)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The top strip, and the rest."""
        rest = Box(self.left, self.top + height + gap, self.width, self.height - height - gap)
        return self._replace(height=height), rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The left strip, and the rest."""
        rest = Box(self.left + width + gap, self.top, self.width - width - gap, self.height)
        return self._replace(width=width), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The bottom strip, and the rest."""
        rest, strip = self.cut_top(self.height - height - gap, gap)
        return strip, rest

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The right strip, and the rest."""
        rest, strip = self.cut_left(self.width - width - gap, gap)
        return strip, rest

    def grid(self, count: int, largest: float, aspect: float = 1) -> list["Box"]:
        """`count` cells as high as will fit, `aspect` times as wide as high, centred in the box."""

        def height_with(columns: int) -> float:
            return min(largest, self.width / columns / aspect, self.height / -(-count // columns))

        if not count:
            return []
        columns = max(range(count, 0, -1), key=height_with)
        height, rows = height_with(columns), -(-count // columns)
        columns = -(-count // rows)
        width = height * aspect
        left, top, *_ = Box.around(*self.middle, columns * width, rows * height)
        return [
            Box(left + i % columns * width, top + i // columns * height, width, height) for i in range(count)
        ]


def target_size(screen: Box) -> float:
    """The side of a button: 44 on a phone, 60 and more on a tablet."""
    short, long = sorted(screen[2:])
    if short >= 580:
        return min(84, max(60, short / 13))
    return min(LEAST_TARGET + max(0, short - 400) / 15, short / 6.3, long / 9.5)  # less below 280 by 420


def hop(start: Box, end: Box, height: float, swell: float = 1) -> list[Box]:
    """The way of something that jumps from one box to another, growing by `swell` midway."""
    (x0, y0), (x1, y1) = start.middle, end.middle
    way = []
    for step in range(9):
        t = step / 8
        lift = 4 * t * (1 - t)
        size = (start.width + (end.width - start.width) * t) * (1 + (swell - 1) * lift)
        way.append(Box.around(x0 + (x1 - x0) * t, y0 + (y1 - y0) * t - height * lift, size))
    return way
