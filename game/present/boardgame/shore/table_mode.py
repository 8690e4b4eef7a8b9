"""How a screen is shared out that lies flat between the players. Each has their own things on their side.

One half of the screen is laid out, and the other is the same after half a turn.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.present.board.layout import EATER, LEAST_ROOM, BoardLayout, eater_size, volcano_width
from game.present.board.raft import EDGE, breadth
from game.present.boardgame.shore.areas import GAP, Areas, Frame
from game.present.ui.geometry import Box

# By number of players: the side at which each sits, numbered as the volcano's sides are.
SIDES = {2: (2, 0), 3: (2, 3, 0), 4: (2, 3, 0, 1)}
VOLCANO = 0.585  # of a tablet's short side: a little less than upright, which frees the corners
_CORNER = 0.505  # of the volcano's width: where a corner begins, beyond the eaters and the beach things


class _Own(NamedTuple):
    nest: Box
    raft: Box
    bubble: Box


def lying_flat(frame: Frame) -> Areas | None:
    """None if the screen is too small or too square for that."""
    return _tablet(frame) if frame.is_tablet else _phone(frame)


def _tablet(frame: Frame) -> Areas | None:
    """Seen wide: the near player has the near corners, and the one on the right a strip along that edge."""
    target, gap = frame.target, GAP * frame.target
    turn = 0 if frame.area.width >= frame.area.height else 90
    area = frame.area.turned(-turn, *frame.area.middle)
    x, y = area.middle
    width, height = (4.25 + 2 * EDGE) * target, (2 + 2 * EDGE) * target  # of the raft
    volcano = min(
        VOLCANO * area.height,
        (area.width - 3.8 * target) / (1 + 2 * EATER),
        min(area.width / 2 - width - gap, area.height / 2 - height - gap) / _CORNER,
    )
    if volcano < 0.45 * area.height:
        return None
    corner = Box.between(area.left, y + _CORNER * volcano, x - _CORNER * volcano, area.bottom)
    raft = Box(area.right - width - gap, area.bottom - height - gap, width, height)
    strip = area.width / 2 - volcano / 2 - eater_size(volcano, target)
    size = min(strip, corner.height, 0.42 * corner.width)
    nest, bubble = corner.cut_left(size)
    near = _Own(nest.cut_bottom(size)[0].inset(gap / 2), raft, bubble.inset(gap))

    step = target + gap
    in_a_row = strip >= 2 * step + gap
    top = area.top + (corner.height if in_a_row else size)  # clear of the far player's bubble and nest
    edge = Box.between(area.right - strip, top, area.right, raft.top - gap)
    buttons, edge = edge.cut_top(step if in_a_row else 2 * step)
    nest, bubble = edge.cut_top(size)  # away from the raft, which two players share
    right = _Own(nest.cut_right(size)[0].inset(gap / 2), raft, bubble.inset(gap))
    pause = Box(area.right - target - gap, buttons.top + gap / 2, target, target)
    hint = pause.shifted(-step, 0) if in_a_row else pause.shifted(0, step)
    all_buttons = [box.turned(turn + half, x, y) for half in (0, 180) for box in (hint, pause)]
    zone = Box.around(x, y, area.width - 2 * strip, area.height).turned(turn, x, y)
    own = _all_round({2: near, 1: right}, turn, x, y)
    rooms = [room for sides in own.values() for room in sides]
    most = volcano / (2 * frame.plan.rim[0])
    board = BoardLayout(frame.plan, zone, target, most_unit=most, screen=frame.screen, keep_clear=rooms)
    return _areas(frame, board, all_buttons, own)


def _phone(frame: Frame) -> Areas | None:
    """Seen tall: the near player and the one on the left share the near end."""
    target, gap = frame.target, GAP * frame.target
    turn = 0 if frame.area.height >= frame.area.width else 90
    area = frame.area.turned(-turn, *frame.area.middle)
    (x, y), volcano = area.middle, volcano_width(area, target)
    zone = Box.around(x, y, area.width, (1 + 2 * LEAST_ROOM) * volcano)
    end = Box.between(area.left, zone.bottom, area.right, area.bottom - gap)
    raft, row = end.cut_bottom(breadth(area.width, target))
    if row.height < 2.3 * target:
        return None
    size = area.width / 4.4
    left, bubble = row.cut_left(size)
    right, bubble = bubble.cut_right(size)
    near, beside = (_Own(nest.sized(size - gap), raft, bubble.inset(0.6 * gap)) for nest in (right, left))
    zone = zone.turned(turn, x, y)
    buttons = frame.buttons_in_corners(zone)
    return _areas(frame, frame.board(zone, buttons), buttons, _all_round({2: near, 3: beside}, turn, x, y))


def _all_round(half: Mapping[int, _Own], turn: int, x: float, y: float) -> dict[int, _Own]:
    """By side of the screen."""
    return {
        (side + degrees // 90) % 4: _Own(*(box.turned(degrees, x, y) for box in own))
        for side, own in half.items()
        for degrees in (turn, turn + 180)
    }


def _areas(frame: Frame, board: BoardLayout, buttons: Sequence[Box], own: Mapping[int, _Own]) -> Areas:
    nests, rafts, bubbles = zip(*(own[side] for side in SIDES[frame.players]), strict=True)
    return Areas(board, buttons, nests, rafts, bubbles)
