"""A game together with who plays it: the thing that is saved."""

import json
from typing import NamedTuple

from game.core import Game, Placed, save
from game.core.checks import parse, require, typed, versioned
from game.present.seats import Seats, read_seats, write_seats

VERSION = 1
_FLAGS = ("can_take_back", "counted", "looked")


class Match(NamedTuple):
    game: Game
    seats: Seats
    can_take_back: bool = False  # a person has just placed a dragon
    counted: bool = False  # the finale has been shown
    looked: bool = False  # the lid has been lifted

    def to_json(self) -> str:
        data = {
            "version": VERSION,
            "seats": write_seats(self.seats),
            **{flag: getattr(self, flag) for flag in _FLAGS},
            "game": save.as_data(self.game),
        }
        return json.dumps(data, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> "Match":
        data = versioned(parse(text), VERSION)
        game = Game(**vars(save.from_data(data.get("game"))))
        flags = (typed(data.get(flag), bool, flag) for flag in _FLAGS)
        match = cls(game, read_seats(data.get("seats")), *flags)
        require(len(match.seats) == game.players, "the seats do not fit the game")
        require(game.is_over or not match.counted, "a running game can't have been counted")
        just_placed = any(isinstance(event, Placed) for event in game.history[-1:])
        require(just_placed or not match.can_take_back, "there is no dragon to take back")
        return match
