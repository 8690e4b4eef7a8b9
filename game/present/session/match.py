"""A game together with who plays it: the thing that is saved."""

import json
from typing import Any, NamedTuple

from game.core import Game, Placed, save
from game.core.checks import parse, require, typed, versioned, whole
from game.core.chips import Chips
from game.core.moves import DIE_FACES
from game.core.notation import read_chip
from game.present.session.result import Result, read_result, write_result
from game.present.session.seats import Seats, read_seats, write_seats
from game.present.session.tray import Tray

VERSION = 1
_FLAGS = ("can_take_back", "counted", "looked")
_GAP = "-"


class Match(NamedTuple):
    game: Game
    seats: Seats
    can_take_back: bool = False  # a person has just placed a dragon
    counted: bool = False  # the finale has been shown
    looked: bool = False  # the lid has been lifted
    tray: Tray = Tray()
    strength: float | None = None  # the buddy's, fixed when the game began. None is a newcomer's
    last: Result | None = None  # of the game before, until this one's first move

    def to_json(self) -> str:
        data: dict[str, Any] = {
            "version": VERSION,
            "seats": write_seats(self.seats),
            **{flag: getattr(self, flag) for flag in _FLAGS},
            "game": save.as_data(self.game),
        }
        if self.tray != Tray(self.game.hand):
            data["tray"] = "".join(chip[0] if chip else _GAP for chip in self.tray.slots)
            data["chosen"] = self.tray.chosen
        if self.strength is not None:
            data["strength"] = self.strength
        if self.last:
            data["last"] = write_result(self.last)
        return json.dumps(data, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> "Match":
        data = versioned(parse(text), VERSION)
        game = Game(**vars(save.from_data(data.get("game"))))
        can_take_back, counted, looked = (typed(data.get(flag), bool, flag) for flag in _FLAGS)
        seats, strength = read_seats(data.get("seats")), data.get("strength")
        require(len(seats) == game.players, "the seats do not fit the game")
        require(game.is_over or not counted, "a running game can't have been counted")
        just_placed = any(isinstance(event, Placed) for event in game.history[-1:])
        require(just_placed or not can_take_back, "there is no dragon to take back")
        require(strength is None or (type(strength) in (int, float) and 0 <= strength <= 1), "bad strength")
        last = read_result(data["last"]) if "last" in data else None
        return cls(game, seats, can_take_back, counted, looked, _read_tray(data, game.hand), strength, last)


def _read_tray(data: dict[str, Any], hand: Chips) -> Tray:
    if "tray" not in data:
        return Tray(hand)
    slots = tuple(None if c == _GAP else read_chip(c, "the tray") for c in typed(data["tray"], str, "tray"))
    tray = Tray(slots, whole(data.get("chosen"), "chosen", 0, len(slots) - 1))
    fits = tray.chip and sorted(tray.chips) == sorted(hand) and len(slots) <= max(DIE_FACES)
    require(fits, "the tray does not fit the hand")
    return tray
