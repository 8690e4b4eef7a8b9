"""All that the four dragons keep, as it is stored. See docs/saving.md."""

import json
from collections.abc import Callable, Mapping
from enum import IntFlag
from typing import Any, NamedTuple

from game.core.checks import Repairs, listed, one_of, parse, require, typed, versioned, whole
from game.present.family.seats import DRAGONS, clean_name
from game.present.storage.documents import Format
from game.present.storage.settings import MOST_GAMES, read_rating

VERSION = 3
OUTFITS = ("flowers", "goggles", "scarf", "explorer", "wizard", "pirate")
GAMES_PER_EGG = 3  # at most. An egg with this many cracks is ready to hatch
GAME_BABIES = range(6)
HATCHING_GAMES = (1, 3, 6, 9, 12, 15)  # the finished games that earn each of them
MOST_POINTS = 999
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


class Egg(NamedTuple):
    baby: int
    steps_left: int  # board games for one of `GAME_BABIES`, and otherwise puzzles. With 0 it is ready

    @property
    def steps(self) -> int:
        """In all, counted from the egg before."""
        if self.baby in CHAPTER_BABIES:
            return len(CHAPTER_PUZZLES[self.baby - CHAPTER_BABIES.start])
        return HATCHING_GAMES[self.baby] - (0, *HATCHING_GAMES)[self.baby]

    @property
    def cracks(self) -> int:
        return max(0, GAMES_PER_EGG - self.steps_left)


class Finish(NamedTuple):
    """What one finished game meant for one child."""

    games: int  # with this one
    flag: int = 0  # the furthest flight of this kind before it


class Dragon(NamedTuple):
    """Puzzles go by their name, and daily ones by their date."""

    name: str = ""  # the child's
    claimed: bool = False  # a child has chosen it
    outfit: str = ""
    rating: tuple[float, int] | None = None  # the buddy's strength, and the games that it is judged from
    games: int = 0  # finished board games
    babies: tuple[int, ...] = ()  # those that have hatched, the newest last
    stars: Mapping[str, Star] = {}
    unfinished: Mapping[str, Unfinished] = {}
    solutions: Mapping[str, Unfinished] = {}  # of daily puzzles, so that a result can be copied again
    picked: int | None = None  # the baby that the child chose to take along
    flights: Mapping[str, int] = {}  # the furthest, by `Result.kind`

    @property
    def eggs(self) -> tuple[int, ...]:
        """The babies that are earned, and wait for the child to open their egg."""
        return tuple(egg.baby for egg in self._unhatched() if not egg.steps_left)

    @property
    def egg(self) -> Egg | None:
        """The one in the nest: a ready one, or the next from games, or the nearest from puzzles."""
        return min(
            self._unhatched(),
            key=lambda egg: (egg.steps_left > 0, egg.baby in CHAPTER_BABIES, egg.steps_left),
            default=None,
        )

    @property
    def companion(self) -> int | None:
        """The baby that comes along. None until one has hatched."""
        return self.picked if self.picked in self.babies else next(reversed(self.babies), None)

    @property
    def outfits(self) -> tuple[str, ...]:
        """Those that it may wear: one for each finished chapter, and the one that it has on."""
        chapters = zip(OUTFITS, CHAPTER_PUZZLES, strict=True)
        return tuple(
            name for name, puzzles in chapters if name == self.outfit or puzzles <= self.stars.keys()
        )

    @property
    def furthest(self) -> int:
        """The furthest field of any flight, which says what landmarks were reached."""
        return max(self.flights.values(), default=0)

    def _unhatched(self) -> list[Egg]:
        steps = [max(0, games - self.games) for games in HATCHING_GAMES]
        steps += [len(puzzles - self.stars.keys()) for puzzles in CHAPTER_PUZZLES]
        return [Egg(baby, left) for baby, left in enumerate(steps) if baby not in self.babies]


class Family(NamedTuple):
    dragons: Mapping[str, Dragon] = dict.fromkeys(DRAGONS, Dragon())
    last: str = DRAGONS[0]  # who played last
    all_open: bool = False  # a grown-up has opened all puzzles
    migrated: bool = False  # names, outfits and ratings have been taken over from the settings
    finished: Mapping[str, Mapping[str, Finish]] = {}  # by a recent game's id, and by colour

    def changing(self, colour: str, change: Callable[[Dragon], Dragon]) -> "Family":
        return self._replace(dragons={**self.dragons, colour: change(self.dragons[colour])})


def read_star(raw: object) -> Star:
    star = Star(whole(raw, "a puzzle's stars", 1, sum(Star)))
    require(Star.SOLVED in star, "an unsolved puzzle has stars")
    return star


def _write(family: Family) -> str:
    record: dict[str, Any] = {"version": VERSION, "dragon": family.last}
    record |= {name: getattr(family, name) for name in ("all_open", "migrated", "finished")}
    for field, default in Dragon._field_defaults.items():
        record[field] = {
            colour: v for colour, dragon in family.dragons.items() if (v := getattr(dragon, field)) != default
        }
    for field in ("unfinished", "solutions"):
        record[field] = {
            c: {n: left._asdict() for n, left in own.items()} for c, own in record[field].items()
        }
    return json.dumps(record, separators=(",", ":"))


def _read(text: str, repairs: Repairs) -> Family:
    """Earlier versions lack some fields. Unknown puzzles are kept."""
    record = versioned(parse(text), VERSION)
    readers: dict[str, Callable[[Any], Any]] = {
        "name": lambda raw: clean_name(typed(raw, str, "a name")),
        "claimed": _read_flag,
        "outfit": lambda raw: one_of(raw, "an outfit", OUTFITS),
        "rating": read_rating,
        "games": _read_games,
        "babies": lambda raw: _read_babies(raw, repairs),
        "stars": lambda raw: repairs.entries(raw, read_star),
        "unfinished": lambda raw: repairs.entries(raw, _read_unfinished),
        "solutions": lambda raw: repairs.entries(raw, _read_unfinished),
        "picked": _read_baby,
        "flights": lambda raw: repairs.entries(raw, read_points),
    }
    fields = {field: repairs.entries(record.get(field), read, DRAGONS) for field, read in readers.items()}
    return Family(
        {c: Dragon(**{field: values[c] for field, values in fields.items() if c in values}) for c in DRAGONS},
        repairs.value(record.get("dragon"), lambda raw: one_of(raw, "the dragon", DRAGONS), DRAGONS[0]),
        repairs.value(record.get("all_open"), _read_flag, False),
        repairs.value(record.get("migrated"), _read_flag, False),
        repairs.entries(record.get("finished"), lambda raw: repairs.entries(raw, _read_finish)),
    )


def _read_flag(raw: object) -> bool:
    return typed(raw, bool, "a flag")


def _read_baby(raw: object) -> int:
    return whole(raw, "a baby", 0, CHAPTER_BABIES[-1])


def _read_babies(raw: object, repairs: Repairs) -> tuple[int, ...]:
    babies = repairs.items(raw, _read_baby)
    repairs.were_needed |= len(set(babies)) < len(babies)
    return tuple(dict.fromkeys(babies))


def read_points(raw: object) -> int:
    return whole(raw, "a score", 0, MOST_POINTS)


def _read_finish(raw: object) -> Finish:
    """Version 2 has only the number of games."""
    games, flag = listed(raw, "a finish", 2) if isinstance(raw, list) else (raw, 0)
    return Finish(_read_games(games), read_points(flag))


def _read_games(raw: object) -> int:
    return whole(raw, "the games", 0, MOST_GAMES)


def _read_unfinished(raw: object) -> Unfinished:
    left = typed(raw, dict, "an unfinished puzzle")
    return Unfinished(typed(left.get("moves"), str, "moves"), _read_flag(left.get("hinted")))


FAMILY = Format(Family(), _read, _write, "notice.bad_dragons", "notice.newer_dragons")
