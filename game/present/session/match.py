"""A game together with who plays it: the thing that is saved."""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from game.core import Game, Placed, Rolled, save
from game.core.checks import Repairs, listed, one_of, parse, require, typed, versioned, whole
from game.core.chips import Chips
from game.core.events import PublicEvent
from game.core.moves import DIE_FACES
from game.core.notation import read_chip, write_event
from game.present.family.result import Result, read_result, write_result
from game.present.family.seats import HUMAN, PLAYERS, Seats, read_seats, write_seats
from game.present.session.tray import Tray
from game.present.storage.documents import Format
from game.present.storage.settings import CHOICES, read_strength

VERSION = 1
_GAP = "-"
_to_json = json.JSONEncoder(separators=(",", ":")).encode


class Match(NamedTuple):
    game: Game
    seats: Seats
    flight_shown: bool = False  # stored as "counted"
    looked: bool = False  # the lid has been lifted
    tray: Tray = Tray()
    strength: float | None = None  # the buddy's, fixed when the game began. None is a newcomer's
    last: Result | None = None  # of the game before, until this one ends
    id: str = ""  # random, so that the game cracks an egg once
    began: tuple[str, ...] = ()  # the players at the first move, if they have been changed since
    asked: tuple[tuple[str, str], ...] = ()  # the settings that its link asked for, which the next game keeps
    before_push: str = ""  # a snapshot, from which the last push can be shown again

    @property
    def lasting_id(self) -> str:
        """A match of an earlier release has no id until it ends in this one."""
        return self.id or f"seed {self.game.seed}"

    @property
    def people(self) -> list[str]:
        """The dragons of all who played, also of a child for whom a computer now stands in."""
        began = self.began or [seat.player for seat in self.seats]
        return [s.dragon for s, first in zip(self.seats, began, strict=True) if HUMAN in (s.player, first)]


def is_running(match: Match | None) -> bool:
    return match is not None and not match.flight_shown


def is_in_play(match: Match | None) -> bool:
    """A person has moved, and the flight is still to come."""
    if match is None or match.flight_shown:
        return False
    people = match.people
    moves = (event for event in match.game.history if isinstance(event, Rolled | Placed))
    return any(match.seats[move.seat].dragon in people for move in moves)


def match_format() -> Format[Match | None]:
    return Format(None, _read, _Writer().write, "notice.bad_save", "notice.newer_save")


class _Writer:
    """Keeps the text of the events, so that a move in a long game costs no more than in a short one."""

    def __init__(self) -> None:
        self._history: tuple[PublicEvent, ...] = ()
        self._texts: list[str] = []

    def write(self, match: Match | None) -> str:
        if match is None:
            return ""
        data: dict[str, Any] = {"version": VERSION, "seats": write_seats(match.seats)}
        # Only earlier releases read "can_take_back", and another tab may still run one.
        just_placed = any(
            isinstance(e, Placed) and not match.seats[e.seat].is_bot for e in match.game.history[-1:]
        )
        data |= {"can_take_back": just_placed, "counted": match.flight_shown, "looked": match.looked}
        data |= {
            name: getattr(match, name) for name in ("id", "began", "before_push") if getattr(match, name)
        }
        if match.tray != Tray(match.game.hand):
            data["tray"] = "".join(chip[0] if chip else _GAP for chip in match.tray.slots)
            data["chosen"] = match.tray.chosen
        if match.strength is not None:
            data["strength"] = match.strength
        if match.asked:
            data["asked"] = dict(match.asked)
        if match.last:
            data["last"] = write_result(match.last)
        data["game"] = save.as_data(replace(match.game, history=()))
        head, _, tail = _to_json(data).rpartition('"history":[]')
        return f'{head}"history":[{self._write_history(match.game.history)}]{tail}'

    def _write_history(self, history: tuple[PublicEvent, ...]) -> str:
        known = min(len(history), len(self._history))
        if history[:known] != self._history[:known]:
            known = 0
        self._texts[known:] = [_to_json(write_event(event)) for event in history[known:]]
        self._history = history
        return ",".join(self._texts)


def _read(text: str, repairs: Repairs) -> Match:
    data = versioned(parse(text), VERSION)
    game = Game(**vars(save.from_data(data.get("game"))))
    counted, looked = (typed(data.get(flag), bool, flag) for flag in ("counted", "looked"))
    seats = read_seats(data.get("seats"))
    require(len(seats) == game.players, "the seats do not fit the game")
    require(game.is_over or not counted, "a running game can't have been counted")
    readers: dict[str, Callable[[Any], Any]] = {
        "tray": lambda _: _read_tray(data, game.hand),
        "strength": read_strength,
        "last": read_result,
        "id": lambda raw: typed(raw, str, "the id"),
        "began": lambda raw: tuple(one_of(p, "a player", PLAYERS) for p in listed(raw, "began", len(seats))),
        "asked": _read_asked,
        "before_push": lambda raw: typed(raw, str, "the snapshot"),
    }
    match = Match(game, seats, counted, looked, Tray(game.hand))
    return match._replace(
        **{n: repairs.value(data.get(n), read, getattr(match, n)) for n, read in readers.items()}
    )


def _read_asked(raw: object) -> tuple[tuple[str, str], ...]:
    asked = typed(raw, dict, "the settings").items()
    return tuple((name, one_of(value, name, CHOICES.get(name, ()))) for name, value in asked)


def _read_tray(data: dict[str, Any], hand: Chips) -> Tray:
    slots = tuple(None if c == _GAP else read_chip(c, "the tray") for c in typed(data["tray"], str, "tray"))
    tray = Tray(slots, whole(data.get("chosen"), "chosen", 0, len(slots) - 1))
    fits = tray.chip and sorted(tray.chips) == sorted(hand) and len(slots) <= max(DIE_FACES)
    require(fits, "the tray does not fit the hand")
    return tray
