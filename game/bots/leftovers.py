"""Which chip goes in when. Pushed chips hardly come out in the same turn, but they are next turn's menu."""

from collections.abc import Sequence
from itertools import permutations

from game.bots.bot import Thought
from game.bots.odds import forecast
from game.bots.position import NEARNESS, Position
from game.core import Chip
from game.core.chips import Chips

FIRST_PICK = 0.5
LATER_PICK = 0.15

Slot = Chip | int  # a chip that lies in the volcano now, or the number of the push that puts one in


def best_order(position: Position, channels: Sequence[int]) -> Thought[tuple[float, Chips]]:
    """The order of the hand that leaves the best windows after these pushes, and what they are worth."""
    rows = _rows_after(position, channels)
    rated = []
    for order in dict.fromkeys(permutations(sorted(position.view.hand))):
        rated.append((_outlook(position, rows, order), order))
        yield
    return max(rated)


def _rows_after(position: Position, channels: Sequence[int]) -> list[list[Slot]]:
    rows: list[list[Slot]] = [list(row) for row in position.rows]
    gaps = position.gaps
    for number, channel in enumerate(channels):
        drops, gaps = forecast(gaps, channel)
        rows = [row[1:] if chance > 0.5 else row for row, chance in zip(rows, drops, strict=True)]
        rows[channel] = [number, *rows[channel]]
    return rows


def _outlook(position: Position, rows: list[list[Slot]], order: Chips) -> float:
    view = position.view
    taste = position.appetites[(view.active + 1) % view.players]
    gains = {**taste.gains, **dict(enumerate(taste.gains[c] for c in order))}
    appeals = sorted(
        [sum([near * (gains[slot] - taste.surprise) for near, slot in zip(NEARNESS, row)]) for row in rows],
        reverse=True,
    )
    stakes = position.stakes(view.active)
    return position.goes_on * sum(
        (LATER_PICK if pick else FIRST_PICK) * stakes[(view.active + 1 + pick) % view.players] * appeals[pick]
        for pick in range(view.players)
    )
