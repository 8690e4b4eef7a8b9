"""Many games between the same players, on all cores."""

import multiprocessing
import signal
import traceback
from collections.abc import Iterator
from dataclasses import dataclass
from multiprocessing.pool import Pool
from pathlib import Path
from typing import NamedTuple

from game.bots import Bot
from game.cli.errors import CommandError
from game.cli.players import in_one_line, make_player
from game.core import Drew, Game, IllegalMove, Options, Pushed
from game.core.chance import Chance

MOST_MOVES = 3000  # dragons that never eat would play for ever, as table chips go back in the bag
SEEDS = 2**48


class Result(NamedTuple):
    """How one game ended."""

    seats: tuple[int, ...]  # by player: where they sat
    scores: tuple[int, ...]  # by seat
    winners: tuple[int, ...]  # seats
    turns: int
    pushes: int

    def share(self, seat: int) -> float:
        """A seat's part of the win. Those who tie split it."""
        return 1 / len(self.winners) if seat in self.winners else 0.0


@dataclass(frozen=True)
class Match:
    players: tuple[str, ...]
    games: int
    seed: int
    options: Options

    def results(self, jobs: int) -> Iterator[Result]:
        """Every game's result, in the same order however many processes play."""
        with _pool(min(jobs, self.games)) as pool:
            yield from pool.imap(self.play, range(self.games))

    def play(self, number: int) -> Result:
        """Play one game. From game to game, every player moves on by one seat."""
        chance = Chance(self.seed, number)
        game = Game.new(seed=chance.below(SEEDS), **vars(self.options))
        seats = tuple((player + number) % game.players for player in range(game.players))
        names = dict(zip(seats, self.players, strict=True))
        bots = {seat: make_player(name, chance.below(SEEDS)) for seat, name in names.items()}
        while not game.is_over:
            if game.moves >= MOST_MOVES:
                raise CommandError(f"Game {number + 1} isn't over after {MOST_MOVES} moves: nobody eats.")
            game = _move(game, bots[game.to_move], f"{names[game.to_move]}, in game {number + 1},")
        turns = sum(isinstance(event, Drew) for event in game.history)
        pushes = sum(isinstance(event, Pushed) for event in game.history)
        return Result(seats, game.scores(), game.winners(), turns, pushes)


def _move(game: Game, bot: Bot, who: str) -> Game:
    try:
        move = bot.choose(game.view())
    except (Exception, SystemExit) as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{Path(frame.filename).name}, line {frame.lineno}"
        raise CommandError(f"{who} failed at {where}: {in_one_line(error)}") from None
    try:
        return game.play(move)[0]
    except IllegalMove as error:
        raise CommandError(f"{who} chose {move!r}, but {error.reason}.") from None


def _pool(jobs: int) -> Pool:
    """Workers that leave Ctrl-C to this process, or each would print a traceback."""
    # They inherit the deafness while they start. Where they can't inherit it, they set it themselves.
    deaf = (signal.SIGINT, signal.SIG_IGN)
    listener = signal.signal(*deaf)
    try:
        return multiprocessing.Pool(jobs, signal.signal, deaf)
    finally:
        signal.signal(signal.SIGINT, listener)
