"""Reads the parameters of the address that a visit began with, and writes the address of a location."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar
from urllib.parse import unquote, unquote_plus

from game.core.chance import SEED_LIMIT
from game.present.family.seats import DRAGONS, PLAYERS, Seat, Seats, clean_name
from game.present.session.location import ISLAND, Location, ScreenName
from game.present.storage.settings import CHOICES
from game.present.ui.texts import language_of

T = TypeVar("T")

PROGRESS_LINK = "progress="  # how the fragment of a link begins that carries progress
PUZZLE_LINK = "puzzle="  # and of one that carries a workshop's puzzle
CODE = "lava"  # how such a puzzle begins
PARAMETERS = ("players", "names", "seed", "lessons", "puzzle", "screen", *CHOICES)
LONGEST_VALUE = 200  # characters that are searched for a value's end

_AMPERSAND = r"(?i)&(?:amp;|amp%3B|#0*38;|#x26;)+"  # as in an address that was copied out of HTML
_PUZZLE_NAME = r"island|ending|daily|\d+-\d+|\d{4}-\d\d-\d\d"
_SCREENS = tuple(name for name in ScreenName if name is not ScreenName.PUZZLE)
CLOSING = ".,;:!?)]>\"'»”’*_…"  # what may follow a link in a sentence


class _Pair(NamedTuple):
    name: str
    typed: str  # the name and the value, as they came
    in_fragment: bool


def plain(text: str) -> str:
    """Without percent-encoding, letter case, spaces and invisible characters, which messengers change."""
    folded = unicodedata.normalize("NFKC", unquote(unquote(text))).lower()
    visible = (c for c in folded if c.isprintable() and c != " ")
    return "".join("-" if unicodedata.category(c) == "Pd" else c for c in visible)


def is_code(name: str) -> bool:
    """Whether this is meant as a workshop's code, be it whole or damaged."""
    return name.startswith(CODE) or len(name) >= 16


class Address:
    """A parameter may stand in the query or after `#`. A bad one keeps its default, and is named in `bad`."""

    def __init__(self, text: str) -> None:
        self.names: list[str] = []
        self.seed: int | None = None
        self.settings: dict[str, str] = {}
        self.progress = ""  # "progress=" and what a link carries, if it carries any
        self.bad: list[str] = []
        self.misspelt: dict[str, str] = {}  # with the right spelling
        self._players: list[str] = []
        self._lessons: bool | None = None
        self._screen: ScreenName | None = None
        self._puzzle = ""

        self._pairs = _split(text)
        for pair in self._pairs:
            try:
                self._take(pair)
            except ValueError:
                self.bad.append(pair.name)
        if self.settings.get("sound") == "off":  # silence, unless the voice is asked for
            self.settings.setdefault("voice", "off")
        puzzle = ISLAND if self.progress else self._puzzle
        self.location = Location(ScreenName.PUZZLE if puzzle else self._screen or self._first_screen, puzzle)

    @property
    def seats(self) -> Seats:
        """Empty if the address leads to set-up."""
        return tuple(map(Seat, DRAGONS, self._players, [*self.names, *[""] * len(DRAGONS)]))

    @property
    def wants_lessons(self) -> bool:
        return not self._players if self._lessons is None else self._lessons

    @property
    def link(self) -> str:
        """The players and the seed of the game that this address begins. Empty if it leads to set-up."""
        players = ",".join(self._players)
        return f"{players}@{self.seed}" if players and self.seed is not None else players

    def take_progress(self) -> str:
        """It is offered once, or each reload would ask again."""
        progress, self.progress = self.progress, ""
        return progress

    def amend(self, settings: Mapping[str, str]) -> None:
        """For parameters that the player has overruled, or a reload would undo the choice."""
        self._pairs = [pair for pair in self._pairs if pair.name not in settings]
        self._pairs += [_Pair(name, f"{name}={value}", False) for name, value in sorted(settings.items())]

    def text_for(self, location: Location, with_names: bool = True) -> str:
        """The query and the fragment. Names and codes go after `#`, which no server is sent."""
        query: list[str] = []
        fragment = [self.progress] if self.progress else []
        if is_code(location.puzzle):
            fragment.append(PUZZLE_LINK + location.puzzle)
        for name, typed, in_fragment in self._pairs:
            has_names = "names" in (name, self.misspelt.get(name))
            if name not in ("puzzle", "screen", "progress") and (with_names or not has_names):
                (fragment if in_fragment or has_names else query).append(typed)
        if location.puzzle and not is_code(location.puzzle):
            query.append(f"puzzle={location.puzzle}")
        elif not location.puzzle and location.screen is not self._first_screen:
            query.append(f"screen={location.screen}")
        return "".join(sign + "&".join(part) for sign, part in (("?", query), ("#", fragment)) if part)

    @property
    def _first_screen(self) -> ScreenName:
        return ScreenName.GAME if self._players else ScreenName.TITLE

    def _take(self, pair: _Pair) -> None:
        name, typed = pair.name, unquote_plus(pair.typed.partition("=")[2])
        if name == "players":
            self._players = _read(_players, typed, is_list=True)
        elif name == "names":
            names = unquote(typed).rstrip(CLOSING + " ").split(",")
            self.names = [clean_name(part.strip()) for part in names] if len(names) <= len(DRAGONS) else []
            if not self.names:
                raise ValueError
        elif name == "seed":
            self.seed = _read(_seed, typed)
        elif name == "lessons":
            self._lessons = _read(partial(_one_of, ("on", "off")), typed) == "on"
        elif name == "screen":
            self._screen = ScreenName(_read(partial(_one_of, _SCREENS), typed))
        elif name == "puzzle":  # only the island knows its puzzles
            self._puzzle = _read(
                _puzzle_name, typed, or_else=plain(typed) or (CODE if pair.in_fragment else "")
            )
        elif name == "progress" and pair.in_fragment:
            self.progress = PROGRESS_LINK + plain(typed)
        elif name == "lang":
            self.settings[name] = _read(lambda tag: _one_of(CHOICES[name], language_of(tag) or ""), typed)
        elif name in CHOICES:
            self.settings[name] = _read(partial(_one_of, CHOICES[name]), typed)
        elif "=" in pair.typed and (meant := _nearly(name)):
            self.misspelt[name] = meant


def _split(text: str) -> list[_Pair]:
    if "=" not in text:  # the whole link was percent-encoded
        text = unquote(text)
    rest, _, fragment = re.sub(_AMPERSAND, "&", text).partition("#")
    parts = (rest.partition("?")[2], False), (fragment if "=" in fragment else unquote(fragment), True)
    return [
        _Pair(plain(unquote_plus(typed.partition("=")[0])), typed, in_fragment)
        for part, in_fragment in parts
        for typed in part.split("&")
        if typed
    ]


def _read(parse: Callable[[str], T], typed: str, is_list: bool = False, or_else: T | None = None) -> T:
    for value in _endings(typed, is_list):
        with suppress(ValueError):
            return parse(value)
    if not or_else:
        raise ValueError
    return or_else


def _endings(typed: str, is_list: bool) -> Iterator[str]:
    """A value as a whole, and then without more and more of the punctuation and the words after it."""
    words = unquote(typed[:LONGEST_VALUE]).split()
    for count in range(len(words), 0, -1):
        value = plain(" ".join(words[:count]))
        if not (is_list and count < len(words) and value.endswith(",")):  # a list goes on after a comma
            yield value.rstrip(CLOSING)


def _one_of(choices: tuple[str, ...], value: str) -> str:
    return choices[choices.index(value)]


def _players(value: str) -> list[str]:
    players = [_one_of(PLAYERS, player) for player in value.split(",")]
    if not 2 <= len(players) <= len(DRAGONS):
        raise ValueError
    return players


def _seed(value: str) -> int:
    if abs(seed := int(value)) >= SEED_LIMIT:
        raise ValueError
    return seed


def _puzzle_name(value: str) -> str:
    if not re.fullmatch(_PUZZLE_NAME, value):
        raise ValueError
    return value


def _nearly(name: str) -> str | None:
    """The parameter of ours that this one is a slip for."""
    from difflib import get_close_matches  # few addresses get here

    alike = [ours for ours in PARAMETERS if ours[0] == name[:1]]
    return next(iter(get_close_matches(name[:LONGEST_VALUE], alike, cutoff=0.75)), None)
