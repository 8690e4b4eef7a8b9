"""The bubbles in which the dragons think of what they wish for."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, hypot, pi, sin

from game.core.chips import Chips
from game.present.board.face import face_box
from game.present.board.layout import BoardLayout
from game.present.island.layout import paw_box
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node
from game.puzzles.crater import Crater

_DIRECTIONS = [(sin(step * pi / 8), -cos(step * pi / 8)) for step in range(16)]
_GAPS = (0.45, 0.25, 0.05)  # between a dragon and its bubble, in the bubble's breadth
_EACH = 0.74  # of a bubble's breadth: what each further wish adds to its length


def thought_key(seat: int) -> str:
    return f"thought{seat}"


def wish_boxes(at: Box, count: int) -> list[Box]:
    """Where the chips lie in a bubble."""
    (x, y), size = at.middle, min(at.width, at.height)
    steps = [(index - (count - 1) / 2) * _EACH * size for index in range(count)]
    return [
        Box.around(*((x, y + step) if at.height > at.width else (x + step, y)), 0.7 * size) for step in steps
    ]


def thought(seat: int, at: Box, dragon: Box, wished: Chips, left: Chips, label: str) -> Node:
    """All that the dragon wished for, with a tick on what it has had."""
    size = min(at.width, at.height)
    granted = (wished[: index + 1].count(chip) > left.count(chip) for index, chip in enumerate(wished))
    chips = (
        Node(f"wish chip-{chip}" + (" granted" if is_granted else ""), at=box.shifted(-at.left, -at.top))
        for chip, is_granted, box in zip(wished, granted, wish_boxes(at, len(wished)), strict=True)
    )
    # The small puffs lead from the bubble's edge to the dragon.
    dx, dy = dragon.middle[0] - at.middle[0], dragon.middle[1] - at.middle[1]
    far = hypot(dx, dy)
    edge = 1 / hypot(dx / far / at.width, dy / far / at.height) / 2
    puffs = (
        Node(
            "puff", at=Box.around(at.width / 2 + dx / far * out, at.height / 2 + dy / far * out, size * share)
        )
        for out, share in ((edge + size * 0.08, 0.26), (edge + size * 0.3, 0.16))
    )
    return Node(
        "thought",
        *puffs,
        Node("cloud"),
        *chips,
        key=thought_key(seat),
        at=at,
        style=f"--size:{size:.1f}px",
        role="img",
        aria_label=label,
    )


@lru_cache(maxsize=8)
def thought_boxes(
    board: BoardLayout,
    area: Box,
    crater: Crater,
    places: tuple[int, ...],
    wishes: tuple[int, ...],
    walker: int | None,
) -> list[Box]:
    """By dragon, a place near its head that hides no chip, arrow, dragon or bubble. `wishes` are counts."""
    dragons = [_body(board, place) for place in places]
    things = [board.at(*spot, size=0.9) for spot in crater.spots]
    things += [board.mark(channel) for channel in board.plan.channels if channel not in places]
    things += [] if walker is None else [paw_box(board, places[walker])]
    # On the rock, a wish might be taken for a chip in the volcano.
    taken = [*((box, 1.0) for box in (*things, *dragons)), (board.rim, 0.15), (face_box(board), 0.15)]
    taken += [(board.eater(place).inset(0.12 * board.eater(place).width), 0.08) for place in places]
    size = min(max(board.unit * 1.02, board.target * 0.9), board.target * 1.2)
    boxes = []
    for dragon, count in zip(dragons, wishes, strict=True):
        others = [other for other in dragons if other is not dragon]
        boxes.append(_best(dragon, size, count, area, taken, others))
        taken.append((boxes[-1], 1))
    return boxes


def _body(board: BoardLayout, place: int) -> Box:
    """The part of its box that a dragon fills. At the top of the volcano it lies on its belly."""
    box = board.stand(place)
    body = box.inset(box.width * 0.12)
    return body.shifted(0, box.width * 0.1) if board.plan.sides[place] == 0 else body


def _best(
    dragon: Box, size: float, count: int, area: Box, taken: Sequence[tuple[Box, float]], others: Sequence[Box]
) -> Box:
    """`taken` says how much it matters if a box is covered."""
    (x, y), length = dragon.middle, size * (1 + _EACH * (count - 1))
    near = [(box, weight) for box, weight in taken if box.overlaps(dragon.inset(-size / 2 - length))]
    best, least = dragon, float("inf")
    for width, height in dict.fromkeys([(length, size), (size, length)]):
        for step, gap in enumerate(_GAPS):
            reach = dragon.width / 2 + gap * size
            for dx, dy in _DIRECTIONS:
                # Thoughts rise, and belong to the nearest dragon.
                cost = (dy + 1) * 0.02 + step * 0.02 + 0.01 * (height > width)
                if cost >= least:
                    continue
                middle = x + dx * (reach + width / 2), y + dy * (reach + height / 2)
                box = Box.around(*middle, width, height).kept_in(area.inset(6))
                cost += 0.1 * any(_apart(box, other) < 1.15 * _apart(box, dragon) for other in others)
                cost += sum([_shared(box, other) * weight for other, weight in near]) / size**2
                if cost < least:
                    best, least = box, cost
    return best


def _apart(a: Box, b: Box) -> float:
    return hypot(a.middle[0] - b.middle[0], a.middle[1] - b.middle[1])


def _shared(a: Box, b: Box) -> float:
    across = min(a[0] + a[2], b[0] + b[2]) - max(a[0], b[0])
    return across * max(0, min(a[1] + a[3], b[1] + b[3]) - max(a[1], b[1])) if across > 0 else 0
