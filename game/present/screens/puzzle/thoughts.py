"""The bubbles in which the dragons think of what they wish for."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, hypot, pi, sin

from game.core.chips import Chips
from game.present.board.layout import BoardLayout
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node
from game.puzzles.crater import Crater

_DIRECTIONS = [(sin(step * pi / 8), -cos(step * pi / 8)) for step in range(16)]
_EACH = 0.74  # of a bubble's breadth: what each further wish adds to its length


def thought_key(seat: int) -> str:
    return f"thought{seat}"


def thought(seat: int, at: Box, dragon: Box, wished: Chips, left: Chips, label: str) -> Node:
    """All that the dragon wished for, with a tick on what it has had."""
    size = min(at.width, at.height)
    chips = (
        Node(f"wish chip-{chip}" + " granted" * (wished[: index + 1].count(chip) > left.count(chip)))
        for index, chip in enumerate(wished)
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
        "thought" + " upright" * (at.height > at.width),
        *puffs,
        Node("cloud", *chips),
        key=thought_key(seat),
        at=at,
        style=f"--size:{size:.1f}px",
        role="img",
        aria_label=label,
    )


@lru_cache(maxsize=8)
def thought_boxes(
    layout: BoardLayout, area: Box, crater: Crater, places: tuple[int, ...], counts: tuple[int, ...]
) -> list[Box]:
    """By dragon, a place near its head that hides no chip, arrow, dragon or other bubble."""
    taken = [layout.at(*spot, size=0.9) for spot in crater.spots]
    taken += [
        layout.stand(channel).inset(layout.stand(channel).width * 0.14)
        if channel in places
        else layout.mark(channel)
        for channel in layout.plan.channels
    ]
    size = min(max(layout.unit * 1.02, layout.target * 0.9), layout.target * 1.2)
    boxes: list[Box] = []
    for place, count in zip(places, counts, strict=True):
        others = [layout.stand(other) for other in places if other != place]
        boxes.append(_best(layout.stand(place), size, count, area, [*taken, *boxes], others))
    return boxes


def _best(
    dragon: Box, size: float, count: int, area: Box, taken: Sequence[Box], others: Sequence[Box]
) -> Box:
    (x, y), length = dragon.middle, size * (1 + _EACH * (count - 1))
    near = [box for box in taken if box.overlaps(dragon.inset(-1.6 * length))]
    best, least = dragon, float("inf")
    for width, height in dict.fromkeys([(length, size), (size, length)]):
        for away in (0.66, 0.56, 0.44):
            for dx, dy in _DIRECTIONS:
                reach = dragon.width * away
                box = _within(
                    Box.around(x + dx * (reach + width / 2), y + dy * (reach + height / 2), width, height),
                    area,
                )
                # Thoughts rise, and belong to the nearest dragon.
                cost = (dy + 1) * 0.02 + (0.66 - away) * 0.15 + 0.01 * (height > width)
                cost += 0.1 * any(_apart(box, other) < 1.15 * _apart(box, dragon) for other in others)
                if cost < least:
                    cost += sum(_shared(box, other) for other in near) / size**2
                    if cost < least:
                        best, least = box, cost
    return best


def _within(box: Box, area: Box) -> Box:
    left = min(max(box.left, area.left + 2), area.right - box.width - 2)
    return Box(left, min(max(box.top, area.top + 2), area.bottom - box.height - 2), box.width, box.height)


def _apart(a: Box, b: Box) -> float:
    return hypot(a.middle[0] - b.middle[0], a.middle[1] - b.middle[1])


def _shared(a: Box, b: Box) -> float:
    across = min(a[0] + a[2], b[0] + b[2]) - max(a[0], b[0])
    return across * max(0, min(a[1] + a[3], b[1] + b[3]) - max(a[1], b[1])) if across > 0 else 0
