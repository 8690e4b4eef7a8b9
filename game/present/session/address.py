"""The page's address, which says what is showing. Only this module reads or writes it."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from enum import StrEnum
from functools import partial
from typing import NamedTuple, TypeVar
from urllib.parse import unquote, unquote_plus

from game.core.chance import SEED_LIMIT
from game.present.family.seats import DRAGONS, PLAYERS, Seat, Seats, clean_name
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
CLOSING = ".,;:!?)]>\"'»”’*_…"  # what may follow a link in a sentence


class Location(StrEnum):
    """The values of `screen`."""

    TITLE = "title"
    GAME = "game"
    RESULT = "result"  # of the game before, while another is running
    REPLAY = "replay"
    HATCHING = "hatching"
    PLAYGROUND = "playground"
    WORKSHOP = "workshop"


class PuzzleLocation(NamedTuple):
    name: str  # "island" for the map, a puzzle's name, a date, or a workshop's code


def plain(text: str) -> str:
    """Without percent-encoding, letter case, spaces and invisible characters, which messengers change."""
    folded = unicodedata.normalize("NFKC", unquote(unquote(text))).lower()
    visible = (c for c in folded if c.isprintable() and c != " ")
    return "".join("-" if unicodedata.category(c) == "Pd" else c for c in visible)


def is_code(name: str) -> bool:
    """Whether this is meant as a workshop's code, be it whole or damaged."""
    return name.startswith(CODE) or len(name) >= 16


class Address:
    """A bad parameter keeps its default, and is named in `bad`. `write` gets each change of the address."""

    def __init__(self, text: str, write: Callable[[str], None] = lambda text: None) -> None:
        self._write = write
        self.names: list[str] = []
        self.seed: int | None = None
        self.settings: dict[str, str] = {}
        self.progress = ""  # the fragment, if it carries any
        self.bad: list[str] = []
        self.misspelt: dict[str, str] = {}  # with the right spelling
        self._players: list[str] = []
        self._lessons: bool | None = None
        self._screen: Location | None = None
        self._puzzle = ""

        query, fragment = _split(text)
        self._pairs = [
            (plain(unquote_plus(pair.partition("=")[0])), pair) for pair in query.split("&") if pair
        ]
        for name, pair in self._pairs:
            try:
                self._take(name, unquote_plus(pair.partition("=")[2]))
            except ValueError:
                self.bad.append(name)
        kind, _, carried = unquote(fragment).partition("=")
        if plain(kind) + "=" == PROGRESS_LINK:
            self.progress, self._puzzle = PROGRESS_LINK + plain(carried), "island"
        elif plain(kind) + "=" == PUZZLE_LINK:
            self._puzzle = _read(_puzzle_name, carried, or_else=plain(carried) or CODE)
        if self.settings.get("sound") == "off":  # silence, unless the voice is asked for
            self.settings.setdefault("voice", "off")
        self.location = (
            PuzzleLocation(self._puzzle) if self._puzzle else self._screen or self._default_location
        )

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

    def show(self, location: Location | PuzzleLocation) -> None:
        """A reload then returns here."""
        if location != self.location or self.progress:
            self.location, self.progress = location, ""  # or each reload would ask about the progress again
            self._rewrite()

    def amend(self, settings: Mapping[str, str]) -> None:
        """For parameters that the player has overruled, or a reload would undo the choice."""
        self._pairs = [(name, pair) for name, pair in self._pairs if name not in settings]
        self._pairs += [(name, f"{name}={value}") for name, value in sorted(settings.items())]
        self._rewrite()

    @property
    def _default_location(self) -> Location:
        return Location.GAME if self._players else Location.TITLE

    def _rewrite(self) -> None:
        pairs = [pair for name, pair in self._pairs if name not in ("puzzle", "screen")]
        location, fragment = self.location, ""
        if isinstance(location, PuzzleLocation) and is_code(location.name):
            fragment = f"#{PUZZLE_LINK}{location.name}"
        elif isinstance(location, PuzzleLocation):
            pairs.append(f"puzzle={location.name}")
        elif location is not self._default_location:
            pairs.append(f"screen={location}")
        self._write("?" * bool(pairs) + "&".join(pairs) + fragment)

    def _take(self, name: str, typed: str) -> None:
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
            self._screen = _read(Location, typed)
        elif name == "puzzle":  # only the island knows its puzzles
            self._puzzle = _read(_puzzle_name, typed, or_else=plain(typed))
        elif name == "lang":
            self.settings[name] = _read(lambda tag: _one_of(CHOICES[name], language_of(tag) or ""), typed)
        elif name in CHOICES:
            self.settings[name] = _read(partial(_one_of, CHOICES[name]), typed)
        elif meant := _nearly(name):
            self.misspelt[name] = meant


def _split(text: str) -> tuple[str, str]:
    """The query and the fragment."""
    if "=" not in text:  # the whole link was percent-encoded
        text = unquote(text)
    rest, _, fragment = re.sub(_AMPERSAND, "&", text).partition("#")
    return rest.partition("?")[2], fragment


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
