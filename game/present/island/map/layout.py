"""Where the map's buttons, stones and scenery lie."""

from typing import NamedTuple

from game.core.walls import Point
from game.present.island.landscapes import Prop
from game.present.ui.geometry import Box, target_size


class _Sketch(NamedTuple):
    """Places on the land, as shares of its width and height."""

    road: tuple[Point, ...]  # the way in, ten stones, the egg, the way out
    props: tuple[tuple[Prop, float, float, float], ...]  # each with its middle, and its size in stones


_L, _T, _S = Prop.LANDMARK, Prop.TREE, Prop.TRINKET
# fmt: off
_WIDE = _Sketch(
    ((0.02, 0.68), (0.2, 0.8), (0.39, 0.83), (0.58, 0.8), (0.77, 0.8), (0.82, 0.53), (0.63, 0.49),
     (0.44, 0.52), (0.24, 0.48), (0.26, 0.18), (0.46, 0.18), (0.66, 0.21), (0.98, 0.36)),
    ((_L, 0.83, 0.1, 1.75), (_T, 0.12, 0.16, 1.4), (_S, 0.36, 0.05, 0.55), (_S, 0.36, 0.35, 0.7),
     (_S, 0.55, 0.34, 0.5), (_T, 0.08, 0.44, 1.2), (_S, 0.52, 0.66, 0.6), (_T, 0.93, 0.58, 1.15),
     (_T, 0.89, 0.8, 1.35), (_S, 0.1, 0.88, 0.55)),
)
_TALL = _Sketch(
    ((0.04, 0.79), (0.36, 0.89), (0.65, 0.89), (0.8, 0.73), (0.5, 0.7), (0.19, 0.63), (0.42, 0.5),
     (0.76, 0.47), (0.6, 0.31), (0.24, 0.3), (0.31, 0.11), (0.6, 0.12), (0.96, 0.24)),
    ((_L, 0.82, 0.08, 1.45), (_T, 0.12, 0.14, 1.1), (_S, 0.43, 0.22, 0.55), (_T, 0.9, 0.35, 1.1),
     (_T, 0.12, 0.45, 1.3), (_S, 0.45, 0.39, 0.5), (_S, 0.64, 0.6, 0.65), (_T, 0.91, 0.59, 1.0),
     (_S, 0.36, 0.77, 0.5), (_T, 0.86, 0.87, 1.2)),
)
# fmt: on


class MapLayout:
    def __init__(self, screen: Box, chapters: int, downhill: bool) -> None:
        """A road that goes `downhill` begins at the top, where the one before it has ended."""
        self.screen, self._downhill = screen, downhill
        self.target = target = target_size(screen)
        gap = target / 8
        bar, rest = screen.inset(gap).cut_top(target, gap)
        self.home, bar = bar.cut_left(target, gap)
        self.settings, bar = bar.cut_right(target, gap)
        self.carry, bar = bar.cut_right(target, gap)
        self.daily, bar = bar.cut_right(target, gap)
        beside_tabs = bar.width - chapters * target - gap
        tabs_fit = beside_tabs >= 2 * target
        self.islander, bar = bar.cut_left(min(2.8 * target, beside_tabs if tabs_fit else bar.width), gap)
        if not tabs_fit:
            bar, rest = rest.cut_bottom(target * 1.1, gap)
        self.tabs = [cell.sized(target) for cell in bar.grid(chapters, target, self._spread(bar, chapters))]
        rest = rest.cut_top(min(target / 3, rest.height / 25))[1]  # for the tops of trees
        foot, rest = rest.cut_bottom(target, gap)
        self.begun = foot.cut_right(target)[0]
        self.sign = foot.cut_left(target, gap)[1].cut_right(target, gap)[1]
        sketch = _WIDE if rest.width > rest.height else _TALL
        width = min(rest.width * 0.9, rest.height * 2.6)
        self.land = land = Box.around(*rest.middle, width, rest.height * 0.94)
        rows, columns = (4.9, 9.6) if sketch is _WIDE else (8.4, 5.9)
        self.stone = stone = max(target, min(land.height / rows, land.width / columns))
        self.sand = land.inset(-0.24 * stone)
        self.road = [self._at(*point) for point in sketch.road]
        self.stones = [Box.around(*point, stone) for point in self.road[1:-2]]
        self.egg = Box.around(*self.road[-2], stone * 1.25)
        self.props = [(kind, self._standing(*place)) for kind, *place in sketch.props]
        self.bridge = Box.around(
            min(self.road[-1][0], screen.right - gap - target / 2), self.road[-1][1], target
        )

    def before(self, index: int) -> Box:
        """Where a dragon waits for a stone: on the road that leads there, or else beside it."""
        behind, here = (complex(*point) / self.stone for point in self.road[index : index + 2])
        way = behind - here
        if abs(way) < 2.3 and abs(way.imag) > abs(way.real):
            way = complex(here.real * self.stone - self.land.middle[0])
        at = (here + way / abs(way) * (1.3 if way.imag > abs(way.real) else 1) - 0.25j) * self.stone
        size = self.stone * 1.25
        return Box.around(min(max(at.real, size / 2), self.screen.right - size / 2), at.imag, size)

    def _at(self, u: float, v: float) -> Point:
        land = self.land
        return land.left + u * land.width, land.top + (1 - v if self._downhill else v) * land.height

    def _standing(self, u: float, v: float, size: float) -> Box:
        """The box of a prop at a point, moved up if its foot would leave the land."""
        box = Box.around(*self._at(u, v), size * self.stone)
        return box.shifted(0, min(0, self.land.bottom - self.stone / 8 - box.bottom))

    def _spread(self, bar: Box, count: int) -> float:
        return min(1.25, bar.width / count / self.target)
