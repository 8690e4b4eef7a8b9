"""What the family has chosen, remembered from visit to visit."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from game.core.checks import Repairs, listed, parse, require, typed, whole
from game.present.storage.documents import Documents, Format
from game.present.ui.texts import LANGUAGES

VERSION = 1
KEY = "settings"
BIG_OFFER = "big_offer"  # true until a newcomer has been offered the big volcano
MOST_GAMES = 10**6
PACES = {"normal": 1.0, "slow": 1.5, "fast": 0.55, "instant": 0.0}

# The first value is the default. URL parameters have the same names and values.
CHOICES: dict[str, tuple[str, ...]] = {
    "speed": tuple(PACES),
    "sound": ("on", "off"),
    "voice": ("on", "off"),
    "music": ("on", "off"),
    "lang": tuple(LANGUAGES),
    "mode": ("upright", "table"),
    "bellies": ("closed", "open"),
    "glass": ("off", "on"),
    "two_player_rule": ("on", "off"),
    "volcano": ("classic", "little"),
    "team": ("off", "on"),
}


class Settings:
    """The address overrides what is stored, until the player chooses otherwise in this tab."""

    def __init__(self, documents: Documents, overrides: Mapping[str, str], lang: str, embedded: bool) -> None:
        # A family that has only played by links has saved games, but no settings.
        self._document = documents.open(KEY, _FORMAT if documents.keys("game:") else _NEWCOMERS_FORMAT)
        self._defaults = {name: values[0] for name, values in CHOICES.items()}
        self._defaults |= {"lang": lang, "music": "off" if embedded else "on"}
        self._overrides = dict(overrides)
        self._chosen = self._resolve()
        self._subscribers: list[Callable[[str], None]] = []

    def __getitem__(self, name: str) -> str:
        return self._chosen[name]

    def __setitem__(self, name: str, value: str) -> None:
        self.update(name, lambda _: value)
        self._overrides.pop(name, None)
        self._publish({name})

    def subscribe(self, on_change: Callable[[str], None]) -> None:
        """`on_change` gets the name of each setting that changes, here or by `catch_up`."""
        self._subscribers.append(on_change)

    def catch_up(self) -> None:
        """Take in what other tabs have chosen."""
        self._document.refresh()
        self._publish(set())

    def override(self, values: Mapping[str, str]) -> None:
        """For this visit, as the address does."""
        self._overrides |= values
        self._chosen |= values

    @property
    def pace(self) -> float:
        return PACES[self["speed"]]

    @property
    def lying_flat(self) -> bool:
        return self["mode"] == "table"

    @property
    def open_bellies(self) -> bool:
        return self["bellies"] == "open"

    @property
    def game_options(self) -> dict[str, Any]:
        return {
            "open_bellies": self.open_bellies,
            "glass": self["glass"] == "on",
            "two_player_rule": self["two_player_rule"] == "on",
            "plan": self["volcano"],
            "team": self["team"] == "on",
        }

    def get(self, name: str) -> Any:
        """Something that is kept with the settings, or None."""
        return self._document.value.get(name)

    def update(self, name: str, change: Callable[[Any], object]) -> None:
        self._document.update(lambda stored: {**stored, name: change(stored.get(name))})

    def _resolve(self) -> dict[str, str]:
        stored = {n: v for n, v in self._document.value.items() if v in CHOICES.get(n, ())}
        return self._defaults | stored | self._overrides

    def _publish(self, tapped: set[str]) -> None:
        before, self._chosen = self._chosen, self._resolve()
        for name in CHOICES:
            if name in tapped or before[name] != self[name]:
                for on_change in self._subscribers:
                    on_change(name)


def read_strength(raw: Any) -> float:
    require(type(raw) in (int, float) and 0 <= raw <= 1, "a strength must be from 0 to 1")
    return float(raw)


def read_rating(raw: object) -> tuple[float, int]:
    strength, games = listed(raw, "a rating", 2)
    return read_strength(strength), whole(games, "the games", 0, MOST_GAMES)


def _read(text: str, repairs: Repairs) -> dict[str, Any]:
    """Unknown fields and choices are kept: they may be a later release's."""
    data = typed(parse(text), dict, KEY)
    checked = {
        "learned": repairs.items(data.get("learned"), lambda raw: typed(raw, str, "a lesson")),
        "lineup": repairs.items(data.get("lineup"), lambda raw: typed(raw, dict, "a seat")),
        "outfits": repairs.entries(data.get("outfits"), lambda raw: typed(raw, str, "an outfit")),
        "buddy": repairs.entries(data.get("buddy"), read_rating),
    }
    return {name: checked.get(name, value) for name, value in data.items()}


_FORMAT = Format[dict[str, Any]]({"version": VERSION}, _read, json.dumps, "notice.bad_settings")
_NEWCOMERS_FORMAT = _FORMAT._replace(empty={"version": VERSION, "volcano": "little", BIG_OFFER: True})
