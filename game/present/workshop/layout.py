"""Where the parts of the workshop lie: the volcano gets all the room that the tools leave."""

from game.core import TrackPlan
from game.present.island.layout import WIDE, CraterLayout
from game.present.ui.geometry import Box, target_size

CELLS = 7  # on each of the two benches


class WorkshopLayout(CraterLayout):
    def __init__(self, screen: Box, plan: TrackPlan) -> None:
        divide = self._beside if screen.width > WIDE * screen.height else self._above
        area, *benches = divide(screen, target_size(screen))
        super().__init__(screen, area, plan)
        self.dragon_cells, self.hand_cells = (bench.grid(CELLS, min(bench[2:])) for bench in benches)

    def _beside(self, screen: Box, target: float) -> tuple[Box, Box, Box]:
        gap = target / 8
        panel, rest = screen.inset(gap).cut_left(3 * target + 4 * gap, gap)
        breadth = target * (1.1 if screen.height > 9 * target else 1)
        hand, rest = rest.cut_right(breadth, gap)
        dragon, rest = rest.cut_right(breadth, gap)
        top, panel = panel.cut_top(target, gap)
        self.home, self.shelf, self.settings = _spread(top, 3, target)
        top, panel = panel.cut_top(target, gap)
        self.craters, self.surprise, self.undo = _spread(top, 3, target)
        panel = panel.cut_bottom(min(panel.height, 8.5 * target))[0]
        bottom, self.verdict = panel.cut_bottom(target, gap)
        self.keep, self.play, self.share = _spread(bottom, 3, target)
        if self.verdict.height > 4 * target:
            self.keep, self.share = _spread(bottom, 2, target, 0.72)
            self.play, self.verdict = self.verdict.cut_bottom(1.3 * target, gap)
        return rest._replace(top=0, height=screen.height), dragon, hand

    def _above(self, screen: Box, target: float) -> tuple[Box, Box, Box]:
        gap = target / 8
        top, rest = screen.inset(gap).cut_top(target, gap)
        tools = _spread(top, 6, target, min(1, 9 * target / top.width))
        self.home, self.craters, self.surprise, self.shelf, self.undo, self.settings = tools
        if screen.height > 16.5 * target:
            self.verdict, rest = rest.cut_top(1.6 * target)
            self.verdict = Box.around(*self.verdict.middle, min(rest.width, 8 * target), 1.6 * target)
            bottom, rest = rest.cut_bottom(1.25 * target, 1.5 * gap)
            self.keep, _, self.share = _spread(bottom, 3, target, min(1, 6.2 * target / bottom.width))
            self.play = Box.around(*bottom.middle, 3.4 * target, bottom.height)
        else:
            row, rest = rest.cut_top(1.15 * target)
            actions, self.verdict = row.cut_right(3 * target + gap, gap / 2)
            self.keep, self.share, self.play = _spread(actions, 3, target)
        breadth = min(1.15 * target, rest.width / CELLS)
        hand, rest = rest.cut_bottom(breadth, gap)
        dragon, rest = rest.cut_bottom(breadth, gap / 2)
        return rest._replace(left=0, width=screen.width), dragon, hand


def _spread(row: Box, count: int, size: float, share: float = 1) -> list[Box]:
    """Squares from end to end of the middle `share` of a row."""
    (x, y), length = row.middle, row.width * share - size
    return [Box.around(x + length * (index / (count - 1) - 0.5), y, size) for index in range(count)]
