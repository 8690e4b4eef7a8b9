"""The island's chapters and the daily puzzle, as `python3 -m tools.puzzles` found them."""

import json
from collections.abc import Iterator, Mapping
from datetime import date
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from game.core import BadOption
from game.puzzles.attempt import Puzzle
from game.puzzles.notation import read_puzzle

ISLAND_FILE = Path(__file__).with_name("island.json")
DAILY_FILE = Path(__file__).with_name("daily.json")
CHAPTER_LENGTH = 10


class Idea(StrEnum):
    """What each chapter brings, in playing order."""

    PUSH = "push"  # a push drops a chip at the far end
    CROSSING = "crossing"  # a crossing moves a chip to another track
    GREY = "grey"  # shove grey out of the way first
    HAND = "hand"  # the chip that is pushed in matters
    WALK = "walk"  # move the dragon
    CURVE = "curve"  # chips follow the bends


class Chapter(NamedTuple):
    number: int
    idea: Idea
    names: tuple[str, ...]  # its keys in PUZZLES


CHAPTERS = tuple(
    Chapter(number, idea, tuple(f"{number}-{i + 1}" for i in range(CHAPTER_LENGTH)))
    for number, idea in enumerate(Idea, 1)
)


class _Island(Mapping[str, Puzzle]):
    """Reads a puzzle only when it is asked for."""

    def __init__(self) -> None:
        self._chapters = {name: chapter.number for chapter in CHAPTERS for name in chapter.names}

    def __getitem__(self, name: str) -> Puzzle:
        chapter = self._chapters[name]
        return read_puzzle(_read(ISLAND_FILE)[name], name, chapter)

    def __contains__(self, name: object) -> bool:
        return name in self._chapters

    def __iter__(self) -> Iterator[str]:
        return iter(self._chapters)

    def __len__(self) -> int:
        return len(self._chapters)


PUZZLES: Mapping[str, Puzzle] = _Island()


def daily(day: date) -> Puzzle:
    """The puzzle of a calendar date. They come round again after 53 weeks."""
    if not isinstance(day, date):
        raise BadOption(f"day must be a datetime.date, not {day!r}")
    pool = _read(DAILY_FILE)
    chapter, line = pool[day.toordinal() % len(pool)].split(maxsplit=1)
    return read_puzzle(line, "daily", int(chapter))


@cache
def _read(file: Path) -> Any:
    return json.loads(file.read_bytes())
