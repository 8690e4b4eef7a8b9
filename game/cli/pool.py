"""Plays a match on all cores."""

import multiprocessing
import signal
from collections.abc import Iterator
from functools import partial
from multiprocessing.pool import Pool

from game.bots.arena.match import EndlessGame, Match, Result
from game.cli.errors import CommandError
from game.cli.players import checked_player


def results(match: Match, jobs: int) -> Iterator[Result]:
    """Every game's result, in the same order however many processes play."""
    with _pool(min(jobs, match.games)) as pool:
        yield from pool.imap(partial(play, match), range(match.games))


def play(match: Match, number: int) -> Result:
    try:
        return match.play(number, partial(checked_player, game_number=number))
    except EndlessGame as error:
        raise CommandError(str(error)) from None


def _pool(jobs: int) -> Pool:
    """Workers that leave Ctrl-C to this process, or each would print a traceback."""
    # They inherit the ignored signal while they start. Where they can't inherit it, they set it themselves.
    deaf = (signal.SIGINT, signal.SIG_IGN)
    listener = signal.signal(*deaf)
    try:
        return multiprocessing.Pool(jobs, signal.signal, deaf)
    finally:
        signal.signal(signal.SIGINT, listener)
