"""`lecker-lava simulate`: computer dragons play each other."""

import argparse
import json
import os
from collections.abc import Callable

from game.bots import LEVELS
from game.bots.arena.match import Match
from game.bots.arena.summary import summarise
from game.cli.players import make_player
from game.cli.pool import results
from game.cli.progress import with_progress
from game.cli.report import report
from game.core import PLANS, Options
from game.core.chance import SEED_LIMIT

MOST_GAMES = 1_000_000
MOST_JOBS = 256


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--players",
        type=_players,
        default="hard,medium",
        help=f"2 to 4 of {', '.join(LEVELS)}, buddy:STRENGTH (0 to 1) or your own module:Class"
        " (default: %(default)s)",
    )
    add("--games", type=_whole(1, MOST_GAMES), default=400, help="how many to play (default: %(default)s)")
    add(
        "--seed",
        type=_whole(1 - SEED_LIMIT, SEED_LIMIT - 1),
        default=1,
        help="the same seed gives the same games (default: %(default)s)",
    )
    add("--jobs", type=_whole(1, MOST_JOBS), help="how many games to play at once (default: one per core)")
    add("--json", action="store_true", help="print the results as JSON")
    add("--volcano", choices=PLANS, default="classic", help="which one to play on (default: %(default)s)")
    add("--team", action="store_true", help="play together, towards three goals")
    add("--glass", action="store_true", help="play with a see-through lid")
    add("--open-bellies", action="store_true", help="play with open bellies")
    add(
        "--no-two-player-rule",
        dest="two_player_rule",
        action="store_false",
        help="with two players too, table chips go back in the bag",
    )


def run(args: argparse.Namespace) -> int:
    """Play the match and print how it went. A problem that the user can mend is a `CommandError`."""
    for name in args.players:
        make_player(name, seed=0)  # refuse a bad name before the work starts
    options = Options(
        len(args.players),
        two_player_rule=args.two_player_rule,
        open_bellies=args.open_bellies,
        glass=args.glass,
        plan=args.volcano,
        team=args.team,
    )
    match = Match(args.players, args.games, args.seed, options)
    played = with_progress(results(match, args.jobs or os.cpu_count() or 1), match.games, "games")
    summary = summarise(match, list(played))
    print(json.dumps(summary, indent=2) if args.json else report(summary))
    return 0


def _players(text: str) -> tuple[str, ...]:
    names = tuple(name.strip() for name in text.split(","))
    if not 2 <= len(names) <= 4:
        raise argparse.ArgumentTypeError(f"must be 2 to 4 names with commas between, not {text!r}")
    return names


def _whole(lowest: int, highest: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            if lowest <= (number := int(text)) <= highest:
                return number
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"must be a whole number from {lowest} to {highest}, not {text!r}")

    return read
