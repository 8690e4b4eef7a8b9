"""Many games between the same players. A game follows from the match's seed and its number."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.bots import make_bot
from game.core import Drew, Game, Move, Options, Pushed
from game.core.chance import Chance

MOST_MOVES = 3000  # dragons that never eat would play for ever, as table chips go back in the bag
SEEDS = 2**48

Player = Callable[[Game], Move]  # gives a legal move for the seat that is to move


class EndlessGame(Exception):
    """A game is not over after `MOST_MOVES`."""


class Start(NamedTuple):
    """How one game begins."""

    game: Game
    seats: tuple[int, ...]  # by player: where they sit
    seeds: tuple[int, ...]  # by player: for their bot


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


def computer(level: str, seed: int) -> Player:
    bot = make_bot(level, seed)
    return lambda game: bot.choose(game.view())


@dataclass(frozen=True)
class Match:
    players: tuple[str, ...]
    games: int
    seed: int
    options: Options

    def start(self, number: int) -> Start:
        """From game to game, every player moves on by one seat."""
        chance = Chance(self.seed, number)
        game = Game.new(seed=chance.below(SEEDS), **vars(self.options))
        seats = tuple((player + number) % game.players for player in range(game.players))
        return Start(game, seats, tuple(chance.below(SEEDS) for _ in seats))

    def play(self, number: int, make: Callable[[str, int], Player] = computer) -> Result:
        """Play one game. `make` gets each player's name and seed."""
        game, seats, seeds = self.start(number)
        players = dict(zip(seats, map(make, self.players, seeds), strict=True))
        while not game.is_over:
            if game.moves >= MOST_MOVES:
                raise EndlessGame(f"Game {number + 1} isn't over after {MOST_MOVES} moves: nobody eats.")
            game, _ = game.play(players[game.to_move](game))
        turns = sum(isinstance(event, Drew) for event in game.history)
        pushes = sum(isinstance(event, Pushed) for event in game.history)
        return Result(seats, game.scores(), game.winners(), turns, pushes)
