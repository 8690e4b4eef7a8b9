"""Where a crater lies, and what stands around it, in a puzzle and in the workshop."""

from collections.abc import Iterator, Sequence
from math import cos, hypot, radians, sin

from game.core import TrackPlan
from game.present.board.layout import BoardLayout
from game.present.figures.ground import islet
from game.present.island.landscapes import Prop, prop
from game.present.ui.geometry import Box, target_size
from game.present.ui.nodes import Node

WIDE = 1.2  # times as wide as high, from where the buttons stand beside the volcano
LEAST_CHIP = 40  # px, as long as a finger still fits around the volcano
ROOMY = 1.25  # on a tablet, a small volcano and its dragons grow by this much
LARGEST_CHIP = 1.3  # buttons' widths. A larger crater would leave no room for the landscape
SMALLEST_CRATER = 4.8  # buttons' widths, where there is room

# Each prop with the angle at which it would like to stand, clockwise from the right, and its size in buttons.
_PROPS = (
    (Prop.LANDMARK, -45, 2.1),
    (Prop.TREE, -135, 1.7),
    (Prop.TREE, 45, 1.6),
    (Prop.TRINKET, 135, 0.85),
    (Prop.TRINKET, -105, 0.65),
    (Prop.TRINKET, 75, 0.65),
)


class CraterLayout:
    """The volcano and its dragons stay within `area`. `slots` are for the hand."""

    def __init__(self, screen: Box, area: Box, plan: TrackPlan, slots: Sequence[Box] = ()) -> None:
        self.screen, self.area, self.slots = screen, area, slots
        self.target = target = target_size(screen)
        room = (area.width - 1.8 * target) / plan.rim[0], (area.height - 1.8 * target) / plan.rim[1]
        least = min(LEAST_CHIP, min(room) / 2)
        largest = target * max(LARGEST_CHIP, SMALLEST_CRATER / 2 / max(plan.rim))
        self.board = BoardLayout(
            plan,
            area,
            target * (ROOMY if min(area[2:]) > 600 else 1),
            least,
            most_unit=largest,
            screen=screen,
        )


def raft_under(cells: Sequence[Box], screen: Box) -> Box:
    """The raft's box, with room for the ropes at both ends if the screen has it."""
    deck = Box.hull(cells).inset(-2)
    ends = 0.2 * min(deck.width, deck.height)
    if deck.width >= deck.height:
        return Box.around(
            *deck.middle, deck.width + 2 * max(0, min(ends, screen.right - deck.right)), deck.height
        )
    return Box.around(*deck.middle, deck.width, deck.height + 2 * min(ends, screen.bottom - deck.bottom))


def paw_box(layout: BoardLayout, place: int) -> Box:
    """The badge of a dragon that can move."""
    dragon = layout.stand(place).width / layout.unit
    size = max(dragon * 0.34, 0.6 * layout.target / layout.unit)
    outside = min(layout.margin(place) - 0.55 * size, 0.8 * dragon)
    return layout.outside(place, outside, (0.37 if layout.plan.sides[place] != 3 else -0.37) * dragon, size)


def scenery(layout: CraterLayout, thoughts: Sequence[Box]) -> Iterator[Node]:
    """The landscape's props, clear of the volcano and of all that stands around it."""
    board = layout.board
    taken = [board.rim.inset(-0.65 * board.unit), *map(board.button, board.plan.channels), *thoughts]
    for index, (kind, angle, size) in enumerate(_PROPS):
        for at, is_at_sea in _places(layout, angle, size * layout.target, kind is not Prop.TRINKET):
            if at == at.kept_in(layout.area) and not any(map(at.inset(0.12 * at.width).overlaps, taken)):
                taken.append(at)
                if is_at_sea:
                    yield islet(_ground_under(at), shape=index)
                yield prop(kind, at)
                break


def _places(
    layout: CraterLayout, angle: float, size: float, can_be_at_sea: bool
) -> Iterator[tuple[Box, bool]]:
    """The best first: on an islet in a corner of the sea, or else on the island's coast."""
    island = layout.board.island
    x, y = island.middle
    for share in (1, 0.8, 0.6):
        side = share * size
        far = Box.around(x + 9999 * cos(radians(angle)), y + 9999 * sin(radians(angle)), side)
        corner = far.kept_in(layout.area.inset(0.2 * side))
        ground = _ground_under(corner)
        across, down = (
            abs(ground.middle[0] - x) / (island.width + ground.width),
            abs(ground.middle[1] - y) / (island.height + ground.height),
        )
        if can_be_at_sea and hypot(across, down) > 0.53:
            yield corner, True
        for turn in (radians(angle + aside) for aside in (0, -12, 12, -24, 24)):
            foot_x, foot_y = x + 0.44 * island.width * cos(turn), y + 0.44 * island.height * sin(turn)
            yield Box.around(foot_x, foot_y - 0.38 * side, side), False


def _ground_under(at: Box) -> Box:
    return Box.around(at.middle[0], at.bottom - 0.14 * at.height, 1.15 * at.width, 0.55 * at.height)
