"""Stars as a link: a version, a digit for each puzzle of each dragon, and a check. See docs/island.md."""

import re
from enum import Enum, auto

from game.core import BadSave
from game.present.session.address import PROGRESS_LINK
from game.present.session.island.document import read_star
from game.present.session.island.stars import Collection
from game.present.session.seats import DRAGONS
from game.puzzles import PUZZLES

VERSION = 1
LONGEST = 2000  # characters. With every star, a link has about 250 after the address
_PRIME = 9973


class Fault(Enum):
    DAMAGED = auto()
    OVERSIZED = auto()
    NEWER = auto()


def write_link(home: str, collection: Collection) -> str:
    rows = ("".join(str(collection.get(dragon, {}).get(name, 0)) for name in PUZZLES) for dragon in DRAGONS)
    body = "-".join([str(VERSION), *(row.rstrip("0") or "0" for row in rows)])
    return f"{home}#{PROGRESS_LINK}{body}-{_check(body)}"


def read_link(text: str) -> Collection | Fault:
    """From a fragment, or from what was pasted: a message may have broken the line, or gone on after it."""
    if len(text) > LONGEST:
        return Fault.OVERSIZED
    found = re.search(rf"{PROGRESS_LINK}(([0-9]+)-([-0-9]+))-([0-9]{{4}})", "".join(text.split()))
    if not found or found[4] != _check(found[1]):
        return Fault.DAMAGED
    if int(found[2]) > VERSION:
        return Fault.NEWER
    try:
        return {
            dragon: {
                name: read_star(int(digit)) for name, digit in zip(PUZZLES, row, strict=False) if digit != "0"
            }
            for dragon, row in zip(DRAGONS, found[3].split("-"), strict=True)
        }
    except (BadSave, ValueError):
        return Fault.DAMAGED


def _check(body: str) -> str:
    return f"{int.from_bytes(body.encode()) % _PRIME:04}"
