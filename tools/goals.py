"""Fit a team's three goals to the totals of random teams and of hard ones."""

from collections.abc import Sequence

from game.bots.arena.match import Match
from game.cli.progress import with_progress
from game.core import Options
from game.core.goals import table_name

GAMES = {"random": 300, "hard": 30}  # hard teams lie far above any third goal, so a few will do
SEED = 20  # `simulate` checks the goals on other games
# The shares of games that reach a goal. The first leaves a margin over the promised 80%.
RANDOM_REACH_FIRST = 0.88
RANDOM_REACH_THIRD = 0.1
HARD_REACH_THIRD = 0.5


def goals(plan: str, effort: float) -> dict[str, list[int]]:
    every = (
        Options(n, plan=plan, team=True, two_player_rule=rule) for n in (2, 3, 4) for rule in (True, False)
    )
    tables = {table_name(options): options for options in every}
    return {
        name: goals_between(_totals("random", options, effort), _totals("hard", options, effort))
        for name, options in tables.items()
    }


def goals_between(random_totals: Sequence[int], hard_totals: Sequence[int]) -> list[int]:
    """The third goal lies midway between what random teams seldom reach and what hard ones mostly do."""
    first = max(_reached_by(RANDOM_REACH_FIRST, random_totals), 1)
    least = max(_reached_by(RANDOM_REACH_THIRD, random_totals) + 1, first + 2)
    most = _reached_by(HARD_REACH_THIRD, hard_totals)
    if most < least:
        raise ValueError(f"no third goal fits: it must be {least} or more, but hard teams reach only {most}")
    third = (least + most) // 2
    return [first, (first + third) // 2, third]


def _reached_by(share: float, totals: Sequence[int]) -> int:
    """The highest total that more than this share of the games reach."""
    return sorted(totals, reverse=True)[int(share * len(totals))]


def _totals(level: str, options: Options, effort: float) -> list[int]:
    match = Match((level,) * options.players, max(round(effort * GAMES[level]), 1), SEED, options)
    numbers = with_progress(range(match.games), match.games, f"{level} teams, {table_name(options)}")
    return [sum(match.play(number).scores) for number in numbers]
