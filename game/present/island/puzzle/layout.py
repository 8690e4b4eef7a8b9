"""Where the parts of a puzzle lie: the volcano gets all the room that the buttons and the bubble leave."""

from game.core import TrackPlan
from game.present.board.card import LINE_HEIGHT
from game.present.island.layout import WIDE, CraterLayout, raft_under
from game.present.ui.geometry import Box, target_size


class PuzzleLayout(CraterLayout):
    def __init__(
        self, screen: Box, plan: TrackPlan, chips: int, can_keep: bool = False, least_font: float = 0
    ) -> None:
        self._can_keep, self._three_lines = can_keep, (3 * LINE_HEIGHT + 1) * least_font
        divide = self._beside if screen.width > WIDE * screen.height else self._above
        area, rail = divide(screen, target_size(screen), chips)
        super().__init__(screen, area, plan, rail.grid(chips, min(rail.width, rail.height)))
        self.raft = raft_under(self.slots, screen)

    def _beside(self, screen: Box, target: float, chips: int) -> tuple[Box, Box]:
        gap = target / 8
        panel, rest = screen.inset(gap).cut_left(3 * target + 4 * gap)
        rail, rest = rest.cut_right(target * 1.2)
        top, panel = panel.cut_top(target, gap)
        self.island, top = top.cut_left(target, 2 * gap)
        if screen.height > 10 * target:  # in the corner, as on the board game
            corner, rail = rail.cut_top(2 * target + gap, gap)
            self.pause = corner.cut_top(target)[0].sized(target)
            self.hint = corner.cut_bottom(target)[0].sized(target)
            rail = rail.cut_bottom(min(corner.height, max(0, rail.height - chips * rail.width - gap)))[1]
            self.keep = top.cut_left(target)[0]
            self.sign, panel = panel.cut_top(target, gap)
        else:
            self.hint, self.pause = top.cut_left(target)[0], top.cut_right(target)[0]
            self.sign, panel = panel.cut_top(target, gap)
            if self._can_keep:
                self.keep, self.sign = self.sign.cut_left(target, gap)
        tools, panel = panel.cut_bottom(target, 2 * gap)
        self.bubble = panel.cut_top(min(panel.height, max(2.8 * target, 1.8 * self._three_lines)))[0]
        self.undo, self.restart, self.watch = (
            tools.cut_left(target)[0],
            tools.sized(target),
            tools.cut_right(target)[0],
        )
        return rest._replace(top=0, height=screen.height), rail

    def _above(self, screen: Box, target: float, chips: int) -> tuple[Box, Box]:
        gap = target / 8
        top, rest = screen.inset(gap).cut_top(target, gap)
        self.island, top = top.cut_left(target, gap)
        if self._can_keep:
            self.keep, top = top.cut_left(target, gap)
        self.pause, top = top.cut_right(target, gap)
        self.hint, top = top.cut_right(target, gap)
        self.sign = Box.around(*top.middle, min(top.width, 4.5 * target), target)
        height = target * (1.5 if screen.height > 16 * target else 1.25)
        room, rest = rest.cut_top(max(height, min(self._three_lines, screen.height / 6)))
        rail, rest = rest.cut_bottom(target * 1.15)
        undo, rail = rail.cut_left(target)
        if rail.width >= 10.5 * target:
            restart, rail = rail.cut_left(gap)[1].cut_left(target, gap)
            watch, rail = rail.cut_right(target, target + 2 * gap)
        else:
            restart, room = room.cut_left(target, gap)
            watch, room = room.cut_right(target, gap)
            spare = rail.width - chips * target
            rail = rail.cut_left(min(2 * gap, spare / 2))[1]
            rail = rail.cut_right(min(target + 2 * gap, max(spare / 4, rail.width - chips * rail.height)))[1]
        self.bubble = Box.around(*room.middle, min(room.width, 8.5 * target), room.height)
        self.undo, self.restart, self.watch = undo.sized(target), restart.sized(target), watch.sized(target)
        return rest._replace(left=0, width=screen.width), rail
