"""Progress as it is stored. See docs/island.md."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from game.core.checks import one_of, parse, require, typed, versioned, whole
from game.present.session.island.stars import Collection, Star
from game.present.session.seats import DRAGONS

VERSION = 1


class Unfinished(NamedTuple):
    moves: str = ""  # in the puzzles' notation
    hinted: bool = False


class Document(NamedTuple):
    dragon: str  # who played last
    stars: Collection
    unfinished: Mapping[str, Mapping[str, Unfinished]]  # by dragon and puzzle


def write(document: Document) -> str:
    unfinished = {
        dragon: {name: left._asdict() for name, left in puzzles.items()}
        for dragon, puzzles in document.unfinished.items()
    }
    record = {"version": VERSION, **document._asdict(), "unfinished": unfinished}
    return json.dumps(record, separators=(",", ":"))


def read(text: str) -> Document:
    """Raises `BadSave`. Puzzles that this release doesn't know are kept."""
    record = versioned(parse(text), VERSION)
    return Document(
        one_of(record.get("dragon"), "the dragon", DRAGONS),
        {
            dragon: {name: read_star(star) for name, star in puzzles.items()}
            for dragon, puzzles in _by_dragon(record, "stars").items()
        },
        {
            dragon: {name: _read_unfinished(left) for name, left in puzzles.items()}
            for dragon, puzzles in _by_dragon(record, "unfinished").items()
        },
    )


def read_star(raw: object) -> Star:
    star = Star(whole(raw, "a puzzle's stars", 1, sum(Star)))
    require(Star.SOLVED in star, "an unsolved puzzle has stars")
    return star


def _by_dragon(record: dict[str, Any], name: str) -> dict[str, dict[str, object]]:
    return {
        one_of(dragon, "a dragon", DRAGONS): typed(puzzles, dict, name)
        for dragon, puzzles in typed(record.get(name), dict, name).items()
    }


def _read_unfinished(raw: object) -> Unfinished:
    left = typed(raw, dict, "an unfinished puzzle")
    return Unfinished(typed(left.get("moves"), str, "moves"), typed(left.get("hinted"), bool, "hinted"))
