"""Where the map's buttons, stones and scenery lie."""

from typing import NamedTuple

from game.present.board.island.landscapes import Prop
from game.present.ui.geometry import Box, target_size

Point = tuple[float, float]


class _Sketch(NamedTuple):
    """Places on the land, as shares of its width and height."""

    road: tuple[Point, ...]  # the way in, ten stones, the egg, the way out
    props: tuple[tuple[Prop, float, float, float], ...]  # each with its foot, and its size in stones


_L, _T, _S = Prop.LANDMARK, Prop.TREE, Prop.TRINKET
# fmt: off
_WIDE = _Sketch(
    ((0.03, 0.76), (0.19, 0.8), (0.38, 0.83), (0.57, 0.8), (0.77, 0.8), (0.83, 0.52), (0.63, 0.49),
     (0.44, 0.52), (0.23, 0.48), (0.26, 0.17), (0.46, 0.18), (0.66, 0.19), (0.97, 0.36)),
    ((_L, 0.84, 0.26, 1.75), (_T, 0.12, 0.26, 1.4), (_S, 0.36, 0.1, 0.6), (_S, 0.56, 0.1, 0.6),
     (_S, 0.36, 0.4, 0.7), (_S, 0.75, 0.42, 0.6), (_T, 0.07, 0.52, 1.25), (_S, 0.12, 0.62, 0.6),
     (_S, 0.53, 0.69, 0.65), (_T, 0.94, 0.68, 1.3), (_T, 0.89, 0.92, 1.5), (_S, 0.28, 0.95, 0.6),
     (_S, 0.67, 0.96, 0.7)),
)
_TALL = _Sketch(
    ((0.05, 0.87), (0.34, 0.89), (0.64, 0.89), (0.8, 0.73), (0.5, 0.7), (0.19, 0.63), (0.42, 0.5),
     (0.76, 0.47), (0.6, 0.3), (0.24, 0.3), (0.3, 0.11), (0.6, 0.12), (0.95, 0.21)),
    ((_L, 0.82, 0.145, 1.5), (_T, 0.11, 0.17, 1.2), (_S, 0.43, 0.25, 0.6), (_T, 0.9, 0.39, 1.2),
     (_T, 0.11, 0.51, 1.35), (_S, 0.42, 0.41, 0.55), (_S, 0.64, 0.63, 0.65), (_T, 0.92, 0.64, 1.0),
     (_T, 0.13, 0.82, 1.0), (_S, 0.34, 0.79, 0.55), (_T, 0.87, 0.95, 1.3), (_S, 0.5, 0.98, 0.55)),
)
# fmt: on


class MapLayout:
    def __init__(self, screen: Box, chapters: int) -> None:
        self.screen = screen
        self.target = target = target_size(screen)
        gap = target / 8
        bar, rest = screen.inset(gap).cut_top(target, gap)
        self.home, bar = bar.cut_left(target, gap)
        self.islander, bar = bar.cut_left(min(2.2 * target, bar.width - 3 * (target + gap)), gap)
        self.settings, bar = bar.cut_right(target, gap)
        self.carry, bar = bar.cut_right(target, gap)
        self.daily, bar = bar.cut_right(target, gap)
        if bar.width < chapters * target:
            bar, rest = rest.cut_bottom(target * 1.1, gap)
        self.tabs = [cell.sized(target) for cell in bar.grid(chapters, target, self._spread(bar, chapters))]
        rest = rest.cut_top(min(target / 3, rest.height / 25))[1]  # for the tops of trees
        self.sign, rest = rest.cut_bottom(target * 0.85)
        sketch = _WIDE if rest.width > rest.height else _TALL
        width = min(rest.width * 0.92, rest.height * 2.6)
        self.land = land = Box.around(*rest.middle, width, rest.height * 0.94)
        rows, columns = (4.9, 9.6) if sketch is _WIDE else (8.4, 5.9)
        self.stone = stone = max(target, min(land.height / rows, land.width / columns))
        self.road = [self._at(*point) for point in sketch.road]
        self.stones = [Box.around(*point, stone) for point in self.road[1:-2]]
        self.egg = Box.around(*self.road[-2], stone * 1.25)
        self.props = [
            (kind, Box.around(*self._at(u, v), stone * size).shifted(0, -stone * size / 2))
            for kind, u, v, size in sketch.props
        ]

    def before(self, index: int) -> Box:
        """Where a dragon waits for a stone: beside it, on the side that it comes from."""
        (from_x, _), (x, y) = self.road[index : index + 2]
        return Box.around(
            x + self.stone * (0.9 if from_x > x else -0.9), y - self.stone * 0.3, self.stone * 1.3
        )

    def _at(self, u: float, v: float) -> Point:
        return self.land.left + u * self.land.width, self.land.top + v * self.land.height

    def _spread(self, bar: Box, count: int) -> float:
        return min(1.25, bar.width / count / self.target)
