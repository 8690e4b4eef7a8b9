"""What the family has chosen, remembered from visit to visit."""

import json
from collections.abc import Mapping
from typing import Any

from game.core import BadSave
from game.core.checks import parse, typed
from game.present.cupboard import Cupboard
from game.present.seats import Seats, read_seats, write_seats
from game.present.texts import LANGUAGES

VERSION = 1
KEY = "settings"
PACES = {"normal": 1.0, "slow": 1.5, "fast": 0.55, "instant": 0.0}

# The first value is the default. URL parameters have the same names and values.
CHOICES: dict[str, tuple[str, ...]] = {
    "speed": tuple(PACES),
    "sound": ("on", "off"),
    "voice": ("on", "off"),
    "lang": tuple(LANGUAGES),
    "mode": ("upright", "table"),
    "bellies": ("closed", "open"),
    "glass": ("off", "on"),
    "two_player_rule": ("on", "off"),
}


class Settings:
    """The address overrides what is stored, until the player chooses otherwise."""

    def __init__(self, cupboard: Cupboard, overrides: Mapping[str, str], lang: str) -> None:
        self._cupboard = cupboard
        self._data = self._read()
        self._chosen = {name: values[0] for name, values in CHOICES.items()} | {"lang": lang}
        self._chosen |= {n: v for n, v in self._data.items() if v in CHOICES.get(n, ())}
        self._chosen |= overrides

    def __getitem__(self, name: str) -> str:
        return self._chosen[name]

    def __setitem__(self, name: str, value: str) -> None:
        self._chosen[name] = value
        self._write(name, value)

    @property
    def game_options(self) -> dict[str, Any]:
        return {
            "open_bellies": self["bellies"] == "open",
            "glass": self["glass"] == "on",
            "two_player_rule": self["two_player_rule"] == "on",
        }

    @property
    def lineup(self) -> Seats:
        try:
            return read_seats(self._data.get("lineup"))
        except BadSave:
            return ()

    @lineup.setter
    def lineup(self, seats: Seats) -> None:
        self._write("lineup", write_seats(seats))

    @property
    def learned(self) -> list[str]:
        """The lessons that need no repeating."""
        lessons = self._data.get("learned")
        return lessons if isinstance(lessons, list) else []

    @learned.setter
    def learned(self, lessons: list[str]) -> None:
        self._write("learned", lessons)

    def _read(self) -> dict[str, Any]:
        text = self._cupboard.get(KEY)
        if text is None:
            return {}
        try:
            return typed(parse(text), dict, KEY)
        except BadSave:
            self._cupboard.set_aside(KEY, text)
            self._cupboard.notify("notice.bad_settings")
            return {}

    def _write(self, name: str, value: object) -> None:
        self._data[name] = value
        # Start from what is stored now: it may hold another tab's or a later release's choices.
        self._cupboard.put(KEY, json.dumps({"version": VERSION, **self._read(), name: value}))
