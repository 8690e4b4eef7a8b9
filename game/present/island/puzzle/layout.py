"""Where the parts of a puzzle lie: the volcano gets all the room that the buttons leave."""

from game.core import TrackPlan
from game.present.board.card import LINE_HEIGHT
from game.present.island.layout import WIDE, crater_layout
from game.present.island.puzzle.card import PADDING
from game.present.ui.geometry import Box, target_size


class PuzzleLayout:
    def __init__(
        self, screen: Box, plan: TrackPlan, chips: int, can_keep: bool = False, least_font: float = 0
    ) -> None:
        self.screen, self._can_keep = screen, can_keep
        self._three_lines = 3 * LINE_HEIGHT * least_font + 2 * PADDING
        self.target = target = target_size(screen)
        self._gap = target / 8
        self.area, rail = self._beside() if screen.width > WIDE * screen.height else self._above()
        self.board = crater_layout(plan, self.area, screen)
        self.slots = rail.grid(chips, min(rail.width, rail.height))
        first, last = self.slots[0], self.slots[-1]
        self.tray = Box(first.left, first.top, last.right - first.left, last.bottom - first.top).inset(-2)
        self.board.screen, self.board.taken = screen, (self.tray,)
        tools = self.island, self.settings, self.restart, self.undo, self.hint
        self.board.tools = (*tools, self.sign, self.card)

    def _beside(self) -> tuple[Box, Box]:
        target, gap, screen = self.target, self._gap, self.screen
        panel, rest = screen.inset(gap).cut_left(3 * target + 4 * gap)
        rail, rest = rest.cut_right(target * 1.2)
        top, panel = panel.cut_top(target, gap)
        self.island, self.settings = top.cut_left(target)[0], top.cut_right(target)[0]
        self.keep = top.sized(target)
        self.sign, panel = panel.cut_top(target, gap)
        tools, panel = panel.cut_bottom(target, 2 * gap)
        self.card = panel.cut_top(min(panel.height, max(3 * target, 1.8 * self._three_lines)))[0]
        self.restart, self.undo = tools.cut_left(target)[0], tools.sized(target)
        self.hint = tools.cut_right(target)[0]
        return rest._replace(top=0, height=screen.height), rail

    def _above(self) -> tuple[Box, Box]:
        target, gap, screen = self.target, self._gap, self.screen
        top, rest = screen.inset(gap).cut_top(target, gap)
        self.island, top = top.cut_left(target, gap)
        if self._can_keep:
            self.keep, top = top.cut_left(target, gap)
        self.settings, top = top.cut_right(target, gap)
        self.restart, top = top.cut_right(target, gap)
        self.sign = Box.around(*top.middle, min(top.width, 4.5 * target), target)
        height = max(
            target * (1.6 if screen.height > 16 * target else 1.25), min(self._three_lines, screen.height / 6)
        )
        self.card, rest = rest.cut_top(height)
        rail, rest = rest.cut_bottom(target * 1.15)
        if rail.width >= 9.6 * target:
            undo, rail = rail.cut_left(target, gap)
            hint, rail = rail.cut_right(target, gap)
        else:
            undo, self.card = self.card.cut_left(target, gap)
            hint, self.card = self.card.cut_right(target, gap)
        self.undo, self.hint = undo.sized(target), hint.sized(target)
        return rest._replace(left=0, width=screen.width), rail
