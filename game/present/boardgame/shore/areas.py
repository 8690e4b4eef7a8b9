"""Three ways to share out a screen. In each, the volcano takes the short side."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core import TrackPlan
from game.core.plan import OUTWARD
from game.present.board.layout import BoardLayout
from game.present.board.rooms import free_square, nearest_in
from game.present.ui.geometry import Box

HAND = 6  # the most chips that a roll can draw
TOOLS = 4
NEST = 3.8  # buttons' widths, where there is room
TABLET = 9.6  # buttons' widths of the short side, from where a screen is no phone

# By number of players: the side of a flat tablet at which each sits, numbered as the volcano's sides are.
SIDES = {2: (2, 0), 3: (2, 3, 0), 4: (2, 3, 0, 1)}
# And where the nests of an upright one lie, clockwise, as shares of the screen.
_WIDE = {2: ((0, 1), (1, 1)), 3: ((0, 1), (0, 0), (1, 1)), 4: ((0, 1), (0, 0.5), (0, 0), (1, 1))}
_TALL = {2: ((0, 0), (1, 0)), 3: ((0, 0), (1, 0), (1, 1)), 4: ((0, 0), (1, 0), (1, 1), (0, 1))}


class Areas(NamedTuple):
    board: BoardLayout
    tools: Box
    bag: Box
    trays: Sequence[Box]  # by seat
    nests: Sequence[Box]


def share_out(screen: Box, target: float, plan: TrackPlan, players: int, lying_flat: bool) -> Areas:
    # On a very long screen, things stay near the volcano.
    longest = min(screen.width, screen.height) + 11 * target
    area = Box.around(*screen.middle, min(screen.width, longest), min(screen.height, longest))
    if lying_flat:
        flat = _flat(area, target, plan, players)
        if _is_roomy(flat):
            return flat
    return (_wide if screen.width >= screen.height else _tall)(area, target, plan, players)


def _is_roomy(areas: Areas) -> bool:
    """A tiny frame has no room for four sides."""
    channels = _channels(areas.board)
    return all(nest.width >= areas.board.target for nest in areas.nests) and not any(
        own.inset(2).overlaps(box) for own in (*areas.trays, *areas.nests) for box in channels
    )


def _wide(screen: Box, target: float, plan: TrackPlan, players: int) -> Areas:
    """The tools, the bag and the hand down the right edge, and the nests in the other corners."""
    gap, inside = target / 10, screen.inset(target / 10)
    columns = 1 if screen.height >= 11 * target else 2
    slot = min(1.15 * target, max(target, screen.height / 11.8))
    column = columns * slot + 2 * gap
    board = BoardLayout(plan, _inset(screen, column + gap, 0), target, large_dragons=True)
    tools = _tools(inside, board)
    rest = inside.cut_right(column)[0].cut_top(tools.height, gap)[1]
    height = HAND // columns * slot + 2 * gap
    bags = []
    if rest.height - height >= 3.9 * target:
        above, rest = rest.cut_top(1.3 * target, gap)
        bags.append(above.sized(min(above.width, above.height)))
    tray = rest.cut_top(height)[0]
    nests = _corner_nests(screen, board, _WIDE[players], (tools, tray, *bags))
    if not bags:
        taken = (tools, tray, *nests, *_channels(board), board.rim.inset(board.unit))
        bags.append(free_square(screen, taken, 1.1 * target, tray.middle))
    return Areas(board, tools, bags[0], [tray] * players, nests)


def _tall(screen: Box, target: float, plan: TrackPlan, players: int) -> Areas:
    """From the top: tools, nests, volcano, and the hand with the bag."""
    gap = target / 10
    top, rest = screen.inset(gap).cut_top(target)
    tools, corner = top.cut_right(TOOLS * (target + gap) - gap)
    slot = min(1.2 * target, (rest.width - 3 * gap) / (HAND + 1.15))
    has_bag = slot >= target
    slot = slot if has_bag else min(1.2 * target, rest.width / HAND)
    row, rest = rest.cut_bottom(slot + 2 * gap, gap)
    row = Box.around(*row.middle, min(row.width, (HAND + 1.15 * has_bag) * slot + 3 * gap), row.height)
    bag, tray = row.cut_left(1.15 * slot, gap) if has_bag else (corner.cut_left(target)[0], row)
    rest = Box(screen.left, rest.top, screen.width, rest.height)

    board = BoardLayout(plan, rest, target, large_dragons=True)
    spare = rest.height - board.rim.height
    stage = min(NEST * target, 1.6 * screen.width / players, spare - 3.1 * target)
    if stage < 1.7 * target or min(screen.width, screen.height) >= TABLET * target:
        nests = _corner_nests(rest, board, _TALL[players], ())
    else:  # a row behind the volcano, with what is left over for the sky
        stage = min(stage, max(2.4 * target, spare - 4 * target))
        row, rest = rest.cut_top(max(0, spare - stage - 6 * target))[1].cut_top(stage)
        # Above, an eater can use the empty nests. Below, it gets the free height.
        height = min(rest.height, board.rim.height + 2 * max(2 * target, 2.75 * board.unit))
        board = BoardLayout(plan, rest.cut_top(height)[0], target, large_dragons=True)
        width = min(stage, row.width / players)
        first = (row.width - width * players) / 8
        step = (row.width - 2 * first - width) / (players - 1)
        nests = [Box(row.left + first + seat * step, row.top, width, stage) for seat in range(players)]
    return Areas(board, tools, bag.sized(min(bag.width, bag.height)), [tray] * players, nests)


def _flat(screen: Box, target: float, plan: TrackPlan, players: int) -> Areas:
    """A nest on each player's side. The hand lies before it, or in a corner of that side."""
    gap, inside = target / 10, screen.inset(target / 10)
    short, long = sorted(screen[2:])
    is_wide = screen.width >= screen.height
    is_tablet = short >= 11 * target and long - short >= 3 * target
    slot = target * (1.05 if is_tablet else 1)
    band = (1 if is_tablet else 2) * slot + (3 if is_tablet else 2) * gap
    area = _inset(screen, band, 0) if is_wide else _inset(screen, 0, band)
    board = BoardLayout(plan, area, target, large_dragons=True)
    tools = nearest_in(inside, (screen.right, screen.top), 2.1 * target, 2.1 * target)
    bag = nearest_in(inside, (screen.left, screen.bottom), 1.4 * target, 1.4 * target)

    def tray(side: int) -> Box:
        if is_tablet and is_wide and side % 2:
            before = nearest_in(inside, _edge(screen, side), slot + 2 * gap, HAND * slot + 2 * gap)
            if not before.overlaps(tools):
                return before
        size = 3 * slot + gap, 2 * slot + gap
        corner = (screen.right, screen.bottom) if side in (1, 2) else (screen.left, screen.top)
        is_upright = side % 2 if is_tablet else is_wide
        return nearest_in(inside, corner, *(size[::-1] if is_upright else size))

    trays = [tray(side) for side in SIDES[players]]
    taken = (tools, bag, *trays)

    def nest(side: int) -> Box:
        if side % 2 or not is_wide:
            return _between_buttons(board, screen, side, NEST * target, taken)
        # The crater and the volcano's mouth leave no room in the middle.
        x, y = (board.rim.right, screen.top) if side == 0 else (board.rim.left, screen.bottom)
        zone = nearest_in(screen.inset(2), (x, y), board.rim.width, screen.height / 3)
        return free_square(zone, (*taken, *_channels(board)), 3 * target, (x, y))

    return Areas(board, tools, bag, trays, [nest(side) for side in SIDES[players]])


def _tools(inside: Box, board: BoardLayout) -> Box:
    """In the top right corner: a row, if that keeps clear of the channels, or else two by two."""
    target, corner = board.target, (inside.right, inside.top)
    row = nearest_in(inside, corner, (1.1 * TOOLS - 0.1) * target, target)
    taken = (box for c in board.plan.channels for box in (board.button(c), board.stand(c).inset(6)))
    return nearest_in(inside, corner, 2.1 * target, 2.1 * target) if any(map(row.overlaps, taken)) else row


def _corner_nests(
    area: Box, board: BoardLayout, corners: Sequence[tuple[float, float]], taken: Sequence[Box]
) -> list[Box]:
    """All of one size."""
    taken = (*taken, *_channels(board), board.rim.inset(0.7 * board.unit))
    height = area.height / (3 if (0, 0.5) in corners else 2)

    def nests(size: float) -> list[Box]:
        points = [(area.left + u * area.width, area.top + v * area.height) for u, v in corners]
        zones = [nearest_in(area.inset(2), point, area.width / 2, height - 2) for point in points]
        return [free_square(zone, taken, size, point) for zone, point in zip(zones, points, strict=True)]

    return nests(min(nest.width for nest in nests(NEST * board.target)) - 0.01)


def _between_buttons(
    board: BoardLayout, screen: Box, side: int, size: float, taken: Sequence[Box] = ()
) -> Box:
    """A square in the middle of a side. In a narrow margin it lies partly on the rock."""
    (x, y), (edge_x, edge_y) = _edge(board.rim, side), _edge(screen, side)
    depth = abs(edge_x - x) + abs(edge_y - y)
    depth += max(0.6 * board.unit, 2 * board.target - depth)
    width = min(board.rim.width, board.rim.height) / 2 + board.target
    zone = nearest_in(screen, (edge_x, edge_y), *((depth, width) if side % 2 else (width, depth)))
    near = (x, y) if side % 2 else (edge_x, edge_y)
    return free_square(zone.inset(1), (*taken, *_channels(board)), size, near)


def _channels(board: BoardLayout) -> list[Box]:
    return [*board.windows, *map(board.button, board.plan.channels)]


def _edge(box: Box, side: int) -> tuple[float, float]:
    (x, y), (dx, dy) = box.middle, OUTWARD[side]
    return x + dx * box.width / 2, y + dy * box.height / 2


def _inset(box: Box, across: float, down: float) -> Box:
    return Box.around(*box.middle, box.width - 2 * across, box.height - 2 * down)
