"""Where the parts of a puzzle lie: the volcano gets all the room that the buttons leave."""

from collections.abc import Sequence

from game.core import TrackPlan
from game.present.board.island.landscapes import Prop
from game.present.board.layout import BoardLayout
from game.present.ui.geometry import Box, target_size

WIDE = 1.2  # times as wide as high, from where the buttons stand beside the volcano
LEAST_CHIP = 40  # px, as long as a finger still fits around the volcano
ROOMY = 1.25  # on a tablet, a small volcano and its dragons grow by this much

# Where scenery may stand, as shares of the screen, and its size in buttons.
_PROPS = (
    (Prop.LANDMARK, 0.87, 0.1, 2.2),
    (Prop.TREE, 0.08, 0.1, 1.7),
    (Prop.TREE, 0.93, 0.9, 1.7),
    (Prop.TRINKET, 0.08, 0.92, 0.9),
    (Prop.TRINKET, 0.25, 0.03, 0.7),
    (Prop.TRINKET, 0.74, 0.97, 0.7),
)


def paw_box(layout: BoardLayout, place: int) -> Box:
    """The badge of a dragon that can move."""
    dragon = layout.stand(place).width / layout.unit
    size = max(dragon * 0.34, 0.6 * layout.target / layout.unit)
    outside = min(layout.margin(place) - 0.55 * size, 0.8 * dragon)
    return layout.outside(place, outside, (0.37 if layout.plan.sides[place] != 3 else -0.37) * dragon, size)


class PuzzleLayout:
    def __init__(self, screen: Box, plan: TrackPlan, chips: int) -> None:
        self.screen = screen
        self.target = target = target_size(screen)
        self._gap = target / 8
        self.area, rail = self._beside() if screen.width > WIDE * screen.height else self._above()
        room = (self.area.width - 1.8 * target) / plan.rim[0], (self.area.height - 1.8 * target) / plan.rim[1]
        least = min(LEAST_CHIP, min(room) / 2)
        self.board = BoardLayout(plan, self.area, target * (ROOMY if min(self.area[2:]) > 600 else 1), least)
        self.slots = rail.grid(chips, min(rail.width, rail.height))
        first, last = self.slots[0], self.slots[-1]
        self.tray = Box(first.left, first.top, last.right - first.left, last.bottom - first.top).inset(-2)

    def props(self, thoughts: Sequence[Box]) -> list[tuple[Prop, Box]]:
        """Those that keep clear of the volcano and of all that stands around it."""
        area, board = self.area, self.board
        taken = [board.rim.inset(-0.4 * board.unit), *map(board.button, board.plan.channels), *thoughts]
        props = []
        for kind, u, v, size in _PROPS:
            for side in (size * self.target, size * self.target * 0.65):
                at = Box(area.left + u * (area.width - side), area.top + v * (area.height - side), side, side)
                if not any(map(at.overlaps, taken)):
                    props.append((kind, at))
                    taken.append(at)
                    break
        return props

    def _beside(self) -> tuple[Box, Box]:
        target, gap, screen = self.target, self._gap, self.screen
        panel, rest = screen.inset(gap).cut_left(3 * target + 4 * gap)
        rail, rest = rest.cut_right(target * 1.2)
        top, panel = panel.cut_top(target, gap)
        self.island, self.settings = top.cut_left(target)[0], top.cut_right(target)[0]
        self.sign, panel = panel.cut_top(target, gap)
        tools, panel = panel.cut_bottom(target, 2 * gap)
        self.card = panel.cut_top(min(panel.height, 3 * target))[0]
        self.restart, self.undo = tools.cut_left(target)[0], tools.sized(target)
        self.hint = tools.cut_right(target)[0]
        return rest._replace(top=0, height=screen.height), rail

    def _above(self) -> tuple[Box, Box]:
        target, gap, screen = self.target, self._gap, self.screen
        top, rest = screen.inset(gap).cut_top(target, gap)
        self.island, top = top.cut_left(target, gap)
        self.settings, top = top.cut_right(target, gap)
        self.restart, top = top.cut_right(target, gap)
        self.sign = Box.around(*top.middle, min(top.width, 4.5 * target), target)
        self.card, rest = rest.cut_top(target * (1.6 if screen.height > 16 * target else 1.25))
        rail, rest = rest.cut_bottom(target * 1.15)
        if rail.width >= 9.6 * target:
            undo, rail = rail.cut_left(target, gap)
            hint, rail = rail.cut_right(target, gap)
        else:
            undo, self.card = self.card.cut_left(target, gap)
            hint, self.card = self.card.cut_right(target, gap)
        self.undo, self.hint = undo.sized(target), hint.sized(target)
        return rest._replace(left=0, width=screen.width), rail
