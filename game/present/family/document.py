"""All that the four dragons keep, as it is stored. See docs/saving.md."""

import json
from collections.abc import Callable, Mapping
from enum import IntFlag
from typing import Any, NamedTuple

from game.core.checks import Repairs, one_of, parse, require, typed, versioned, whole
from game.present.family.seats import DRAGONS, clean_name
from game.present.storage.documents import Format
from game.present.storage.settings import MOST_GAMES, read_rating

VERSION = 2
OUTFITS = ("flowers", "goggles", "scarf", "explorer", "wizard", "pirate")
GAMES_PER_EGG = 3
GAME_BABIES = range(6)
CHAPTER_BABIES = range(6, 12)
# The puzzles of each chapter. `game.puzzles` has them too, but it loads with the island.
CHAPTER_PUZZLES = tuple({f"{chapter}-{puzzle}" for puzzle in range(1, 11)} for chapter in range(1, 7))


class Star(IntFlag):
    """Each is won by itself, and kept."""

    SOLVED = 1
    UNAIDED = 2
    IN_PAR = 4


class Unfinished(NamedTuple):
    moves: str = ""  # in the puzzles' notation
    hinted: bool = False


class Dragon(NamedTuple):
    """Puzzles go by their name, and daily ones by their date."""

    name: str = ""  # the child's
    claimed: bool = False  # a child has chosen it
    outfit: str = ""
    rating: tuple[float, int] | None = None  # the buddy's strength, and the games that it is judged from
    games: int = 0  # finished board games
    babies: tuple[int, ...] = ()  # those that have hatched
    stars: Mapping[str, Star] = {}
    unfinished: Mapping[str, Unfinished] = {}
    solutions: Mapping[str, Unfinished] = {}  # of daily puzzles, so that a result can be copied again

    @property
    def eggs(self) -> tuple[int, ...]:
        """The babies that are earned, and wait for the child to open their egg."""
        chapters = zip(CHAPTER_BABIES, CHAPTER_PUZZLES, strict=True)
        earned = [*GAME_BABIES[: self.games // GAMES_PER_EGG]]
        earned += [baby for baby, puzzles in chapters if puzzles <= self.stars.keys()]
        return tuple(baby for baby in earned if baby not in self.babies)


class Family(NamedTuple):
    dragons: Mapping[str, Dragon] = dict.fromkeys(DRAGONS, Dragon())
    last: str = DRAGONS[0]  # who played last
    all_open: bool = False  # a grown-up has opened all puzzles
    migrated: bool = False  # names, outfits and ratings have been taken over from the settings
    finished: Mapping[str, Mapping[str, int]] = {}  # by a recent game's id: its people's `games` after it

    def changing(self, colour: str, change: Callable[[Dragon], Dragon]) -> "Family":
        return self._replace(dragons={**self.dragons, colour: change(self.dragons[colour])})


def read_star(raw: object) -> Star:
    star = Star(whole(raw, "a puzzle's stars", 1, sum(Star)))
    require(Star.SOLVED in star, "an unsolved puzzle has stars")
    return star


def _write(family: Family) -> str:
    record: dict[str, Any] = {"version": VERSION, "dragon": family.last}
    record |= {name: getattr(family, name) for name in ("all_open", "migrated", "finished")}
    for field in Dragon._fields:
        record[field] = {
            colour: v for colour, dragon in family.dragons.items() if (v := getattr(dragon, field))
        }
    for field in ("unfinished", "solutions"):
        record[field] = {
            c: {n: left._asdict() for n, left in own.items()} for c, own in record[field].items()
        }
    return json.dumps(record, separators=(",", ":"))


def _read(text: str, repairs: Repairs) -> Family:
    """Version 1 has only `dragon`, `stars` and `unfinished`. Unknown puzzles are kept."""
    record = versioned(parse(text), VERSION)
    readers: dict[str, Callable[[Any], Any]] = {
        "name": lambda raw: clean_name(typed(raw, str, "a name")),
        "claimed": _read_flag,
        "outfit": lambda raw: one_of(raw, "an outfit", OUTFITS),
        "rating": read_rating,
        "games": _read_games,
        "babies": lambda raw: tuple(repairs.items(raw, _read_baby)),
        "stars": lambda raw: repairs.entries(raw, read_star),
        "unfinished": lambda raw: repairs.entries(raw, _read_unfinished),
        "solutions": lambda raw: repairs.entries(raw, _read_unfinished),
    }
    fields = {field: repairs.entries(record.get(field), read, DRAGONS) for field, read in readers.items()}
    return Family(
        {c: Dragon(**{field: values[c] for field, values in fields.items() if c in values}) for c in DRAGONS},
        repairs.value(record.get("dragon"), lambda raw: one_of(raw, "the dragon", DRAGONS), DRAGONS[0]),
        repairs.value(record.get("all_open"), _read_flag, False),
        repairs.value(record.get("migrated"), _read_flag, False),
        repairs.entries(record.get("finished"), lambda raw: repairs.entries(raw, _read_games)),
    )


def _read_flag(raw: object) -> bool:
    return typed(raw, bool, "a flag")


def _read_baby(raw: object) -> int:
    return whole(raw, "a baby", 0, CHAPTER_BABIES[-1])


def _read_games(raw: object) -> int:
    return whole(raw, "the games", 0, MOST_GAMES)


def _read_unfinished(raw: object) -> Unfinished:
    left = typed(raw, dict, "an unfinished puzzle")
    return Unfinished(typed(left.get("moves"), str, "moves"), _read_flag(left.get("hinted")))


FAMILY = Format(Family(), _read, _write, "notice.bad_dragons", "notice.newer_dragons")
