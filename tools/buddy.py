"""`python3 -m tools.buddy PLAN` prints how the buddy adapts to four kinds of player, and how it errs."""

import argparse
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from game.bots import make_bot
from game.bots.advice import front_chip
from game.bots.arena.match import SEEDS
from game.bots.arena.summary import wilson
from game.bots.buddy import Rating
from game.cli.progress import with_progress
from game.core import PLANS, Chip, Dropped, Game, Move, Place, Push
from game.core.chance import Chance

NEWCOMERS = {"random": 30, "easy": 30, "medium": 30, "hard": 10}
GAMES_IN_A_ROW = 12
PERIODS = ((1, 2), (3, 5), (6, GAMES_IN_A_ROW))  # the first and last game of each column


class Played(NamedTuple):
    strength: float
    won: float  # the newcomer's share of the win
    harms: int  # the buddy's moves that visibly harmed it, although another would not have


def career(level: str, plan: str, seed: int, games: int) -> Iterator[Played]:
    """A newcomer plays on and on against a buddy that adapts."""
    chance, rating = Chance(seed, 0), Rating()
    game = Game.new(seed=chance.below(SEEDS), starter=seed % 2, plan=plan)
    for _ in range(games):
        bots = make_bot(level, chance.below(SEEDS)), make_bot("buddy", chance.below(SEEDS), rating.strength)
        harms = 0
        while not game.is_over:
            move = bots[game.to_move].choose(game.view())
            if game.to_move == 1 and _harms(game, move):
                harms += not all(_harms(game, other) for other in game.legal_moves())
            game, _ = game.play(move)
        yield Played(rating.strength, (0 in game.winners()) / len(game.winners()), harms)
        rating = rating.after(*game.scores())
        game = game.next_game(chance.below(SEEDS), starter=1 - game.options.starter)


def _harms(game: Game, move: Move) -> bool:
    """Whether the dragon stands at a grey chip, or pushes the one that it faces into its own mouth."""
    place = move.channel if isinstance(move, Place) else game.places[game.to_move]
    if place is None or front_chip(game.view(), place) is not Chip.GREY:
        return False
    return not isinstance(move, Push) or Dropped(Chip.GREY, place, game.to_move) in game.play(move)[1]


def _row(level: str, plan: str) -> list[str]:
    seeds = with_progress(range(NEWCOMERS[level]), NEWCOMERS[level], f"{level} newcomers")
    careers = [list(career(level, plan, seed, GAMES_IN_A_ROW)) for seed in seeds]
    periods = [[game for games in careers for game in games[first - 1 : last]] for first, last in PERIODS]
    wins = [fmean(game.won for game in games) for games in periods]
    return [
        f"`{level}`",
        *(f"{rate:.0%}" for rate in wins),
        "{:.0%} to {:.0%}".format(*wilson(wins[-1], len(periods[-1]))),
        f"{fmean(game.strength for game in periods[-1]):.2f}",
        f"{sum(game.harms for games in periods for game in games)} in {sum(map(len, periods))} games",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.buddy", description=__doc__)
    parser.add_argument("plan", choices=PLANS)
    plan = parser.parse_args().plan
    periods = [f"wins, games {first} to {last}" for first, last in PERIODS]
    head = ["plays like", *periods, "its 95% interval", "its mean strength", "self-harm"]
    for row in (head, ["---"] * len(head), *(_row(level, plan) for level in NEWCOMERS)):
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()
