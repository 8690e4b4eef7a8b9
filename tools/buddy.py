"""`python3 -m tools.buddy` prints how well the buddy plays, and how it adapts to three kinds of player."""

import argparse
from collections.abc import Iterator, Sequence
from statistics import fmean

from game.bots import make_bot
from game.bots.buddy import Rating
from game.cli.match import SEEDS, Match
from game.cli.progress import with_progress
from game.cli.summary import wilson
from game.core import Game, Options
from game.core.chance import Chance

PLAYERS = ("random", "easy", "medium")
STRENGTHS = [tenth / 10 for tenth in range(11)]
GAMES_AT_A_STRENGTH = 80
NEWCOMERS = 100  # of each kind
GAMES_IN_A_ROW = 14
PERIODS = ((1, 1), (2, 4), (5, 10), (11, GAMES_IN_A_ROW))  # the first and last game of each column


def career(level: str, seed: int, games: int) -> Iterator[tuple[float, float]]:
    """A newcomer plays on and on. For each game: the buddy's strength, and how much the newcomer won."""
    chance, rating = Chance(seed, 0), Rating()
    game = Game.new(seed=chance.below(SEEDS), starter=seed % 2)
    for _ in range(games):
        bots = make_bot(level, chance.below(SEEDS)), make_bot("buddy", chance.below(SEEDS), rating.strength)
        while not game.is_over:
            game, _ = game.play(bots[game.to_move].choose(game.view()))
        yield rating.strength, (0 in game.winners()) / len(game.winners())
        rating = rating.after(*game.scores())
        game = game.next_game(chance.below(SEEDS), starter=1 - game.options.starter)


def strength_table() -> str:
    wins, leads = [], []
    for strength in with_progress(STRENGTHS, len(STRENGTHS), "strengths"):
        match = Match((f"buddy:{strength}", "medium"), GAMES_AT_A_STRENGTH, 1, Options())
        results = [match.play(number) for number in range(match.games)]
        wins.append(f"{fmean(result.share(result.seats[0]) for result in results):.0%}")
        leads.append(f"{fmean(r.scores[r.seats[0]] - r.scores[r.seats[1]] for r in results):+.1f}")
    return _table(["strength", *(f"{s:g}" for s in STRENGTHS)], ["wins", *wins], ["mean lead", *leads])


def adapting_table() -> str:
    rows = []
    for level in PLAYERS:
        seeds = with_progress(range(NEWCOMERS), NEWCOMERS, f"{level} newcomers")
        careers = [list(career(level, seed, GAMES_IN_A_ROW)) for seed in seeds]
        periods = [[game for games in careers for game in games[first - 1 : last]] for first, last in PERIODS]
        wins = [fmean(share for _, share in games) for games in periods]
        interval = "{:.0%} to {:.0%}".format(*wilson(wins[-1], len(periods[-1])))
        strength = fmean(strength for strength, _ in periods[-1])
        rows.append([f"`{level}`", *(f"{rate:.0%}" for rate in wins), interval, f"{strength:.2f}"])
    names = [f"game {first}" if first == last else f"{first} to {last}" for first, last in PERIODS]
    return _table(["plays like", *names, f"95% interval, {names[-1]}", f"mean strength, {names[-1]}"], *rows)


def _table(head: Sequence[str], *rows: Sequence[str]) -> str:
    first, *others = (f"| {' | '.join(row)} |" for row in (head, *rows))
    return "\n".join([first, "|---" * len(head) + "|", *others])


def main() -> None:
    argparse.ArgumentParser(prog="python3 -m tools.buddy", description=__doc__).parse_args()
    print(adapting_table(), end="\n\n", flush=True)
    print(strength_table())


if __name__ == "__main__":
    main()
