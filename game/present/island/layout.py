"""Where a crater lies, and what stands around it, in a puzzle and in the workshop."""

from collections.abc import Iterator, Sequence

from game.core import TrackPlan
from game.present.board.layout import BoardLayout
from game.present.island.landscapes import Prop, prop
from game.present.ui.geometry import Box, target_size
from game.present.ui.nodes import Node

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


class CraterLayout:
    """The volcano and its dragons stay within `area`. `slots` are for the hand."""

    def __init__(self, screen: Box, area: Box, plan: TrackPlan, slots: Sequence[Box] = ()) -> None:
        self.screen, self.area, self.slots = screen, area, slots
        self.target = target = target_size(screen)
        room = (area.width - 1.8 * target) / plan.rim[0], (area.height - 1.8 * target) / plan.rim[1]
        least = min(LEAST_CHIP, min(room) / 2)
        self.board = BoardLayout(
            plan, area, target * (ROOMY if min(area[2:]) > 600 else 1), least, screen=screen
        )


def paw_box(layout: BoardLayout, place: int) -> Box:
    """The badge of a dragon that can move."""
    dragon = layout.stand(place).width / layout.unit
    size = max(dragon * 0.34, 0.6 * layout.target / layout.unit)
    outside = min(layout.margin(place) - 0.55 * size, 0.8 * dragon)
    return layout.outside(place, outside, (0.37 if layout.plan.sides[place] != 3 else -0.37) * dragon, size)


def scenery(layout: CraterLayout, thoughts: Sequence[Box]) -> Iterator[Node]:
    """The props that keep clear of the volcano and of all that stands around it."""
    board, area, target = layout.board, layout.area, layout.target
    taken = [board.rim.inset(-0.4 * board.unit), *map(board.button, board.plan.channels), *thoughts]
    for kind, u, v, size in _PROPS:
        for side in (size * target, size * target * 0.65):
            at = Box(area.left + u * (area.width - side), area.top + v * (area.height - side), side, side)
            if not any(map(at.overlaps, taken)):
                taken.append(at)
                yield prop(kind, at)
                break
