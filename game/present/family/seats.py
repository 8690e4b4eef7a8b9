"""Who sits at the table."""

import unicodedata
from typing import NamedTuple

from game.core.checks import Repairs, one_of, require, typed
from game.present.ui.texts import Texts

DRAGONS = ("green", "blue", "purple", "pink")
HUMAN = "human"
BUDDY = "buddy"
OFFERED_PLAYERS = (HUMAN, BUDDY, "easy", "medium", "hard")
PLAYERS = (*OFFERED_PLAYERS, "random")
NAME_LIMIT = 20  # characters as a reader sees them
_LONGEST_NAME = 200  # code points: a character can have any number of accents
_JOINER = "\u200d"
_VIRAMA = 9  # the combining class of the marks that join two Indic letters
_FLAG_HALVES = range(0x1F1E6, 0x1F200)
# Besides the marks: joiners, the later parts of a Hangul syllable, skin tones, and the tags in a flag.
_EXTENDERS = (range(0x200C, 0x200E), range(0x1160, 0x1200), range(0x1F3FB, 0x1F400), range(0xE0020, 0xE0080))


class Seat(NamedTuple):
    dragon: str
    player: str = HUMAN  # or a bot's level
    name: str = ""

    @property
    def is_bot(self) -> bool:
        return self.player != HUMAN

    def called(self, texts: Texts) -> str:
        return self.name.strip() or texts(f"dragon.{self.dragon}")


Seats = tuple[Seat, ...]


def clean_name(typed_in: str) -> str:
    """As typed, but short, and without what no screen shows: controls and halves of emoji."""
    characters: list[str] = []
    for c in typed_in:
        if c < " " or "\ud800" <= c <= "\udfff":
            continue
        if characters and _continues(characters[-1], c):
            characters[-1] += c
        else:
            characters.append(c)
    del characters[NAME_LIMIT:]
    while len(name := "".join(characters)) > _LONGEST_NAME:
        characters.pop()
    return name


def _continues(character: str, c: str) -> bool:
    """The usual cases of Unicode's grapheme clusters, which the standard library lacks."""
    if ord(c) in _FLAG_HALVES:
        return len(character) == 1 and ord(character) in _FLAG_HALVES
    is_joined = character[-1] == _JOINER or (unicodedata.combining(character[-1]) == _VIRAMA and c.isalpha())
    return is_joined or unicodedata.category(c)[0] == "M" or any(ord(c) in block for block in _EXTENDERS)


def write_seats(seats: Seats) -> list[dict[str, str]]:
    return [seat._asdict() for seat in seats]


def read_seats(raw: object) -> Seats:
    seats = tuple(map(_read_seat, typed(raw, list, "seats")))
    require(len({seat.dragon for seat in seats}) == len(seats), "two seats share a dragon")
    return seats


def read_lineup(raw: object) -> Seats:
    """Those seats that make sense."""
    return tuple({seat.dragon: seat for seat in Repairs().items(raw, _read_seat)}.values())


def _read_seat(raw: object) -> Seat:
    entry = typed(raw, dict, "a seat")
    return Seat(
        one_of(entry.get("dragon"), "a dragon", DRAGONS),
        one_of(entry.get("player"), "a player", PLAYERS),
        clean_name(typed(entry.get("name"), str, "a name")),
    )
