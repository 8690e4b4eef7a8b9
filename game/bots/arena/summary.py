"""A match in figures, as `simulate --json` prints them and Dragon School shows them."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, median
from typing import Any

from game.bots.arena.match import Match, Result
from game.core.goals import goals_for

Z = 1.96  # standard deviations to each side of a 95% interval
DIGITS = 4

Summary = dict[str, Any]


def summarise(match: Match, results: Sequence[Result]) -> Summary:
    count = len(match.players)
    players = [
        {"name": name, **_record(results, [result.seats[player] for result in results])}
        for player, name in enumerate(match.players)
    ]
    seats = [{"seat": seat, **_record(results, [seat] * len(results))} for seat in range(count)]
    for seat in seats:
        seat["advantage"] = round(seat["win_rate"] - 1 / count, DIGITS)
    totals = [sum(result.scores) for result in results]
    return {
        "games": len(results),
        "seed": match.seed,
        "options": vars(match.options),
        "players": players,
        "seats": seats,
        "ties": sum(len(result.winners) > 1 for result in results),
        "total": _spread(totals),
        "goals": [_goal(goal, totals) for goal in goals_for(match.options)],
        "turns": _spread([result.turns for result in results]),
        "pushes": _spread([result.pushes for result in results]),
    }


def wilson(rate: float, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate. Split ties make it a little wider than it need be."""
    doubt = Z * Z / games
    middle = (rate + doubt / 2) / (1 + doubt)
    reach = Z * sqrt((rate * (1 - rate) + doubt / 4) / games) / (1 + doubt)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def _record(results: Sequence[Result], seats: Sequence[int]) -> Summary:
    """How someone did who had these seats, one for each game."""
    games = list(zip(results, seats, strict=True))
    rate = fmean(result.share(seat) for result, seat in games)
    return {
        "win_rate": round(rate, DIGITS),
        "interval": [round(end, DIGITS) for end in wilson(rate, len(games))],
        "score": _spread([result.scores[seat] for result, seat in games]),
    }


def _goal(goal: int, totals: Sequence[int]) -> Summary:
    rate = fmean(total >= goal for total in totals)
    interval = [round(end, DIGITS) for end in wilson(rate, len(totals))]
    return {"points": goal, "reached": round(rate, DIGITS), "interval": interval}


def _spread(values: Sequence[int]) -> Summary:
    return {"mean": round(fmean(values), 2), "median": median(values), "min": min(values), "max": max(values)}
