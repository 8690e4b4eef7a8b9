"""Stars, outfits and babies as a link. See docs/saving.md."""

import re
from collections.abc import Mapping

from game.core import BadSave
from game.core.checks import require
from game.present.family.document import CHAPTER_BABIES, OUTFITS, Dragon, read_star
from game.present.family.joining import Fault
from game.present.family.seats import DRAGONS
from game.present.session.address import PROGRESS_LINK, plain
from game.puzzles import PUZZLES

VERSION = 2
LONGEST = 2000  # characters. With every star, a link has about 290 after the address
_PRIME = 9973
_OUTFITS = ("", *OUTFITS)
_BABIES = range(CHAPTER_BABIES.stop)
_HEAD = 7  # digits before a dragon's stars: 1 for the outfit, 2 for the games and 4 for the babies


def write_link(home: str, dragons: Mapping[str, Dragon]) -> str:
    body = "-".join([str(VERSION), *(_write_row(dragons.get(colour, Dragon())) for colour in DRAGONS)])
    return f"{home}#{PROGRESS_LINK}{body}-{_check(body)}"


def read_link(text: str) -> dict[str, Dragon] | Fault:
    """From a fragment, or from a pasted message that may have changed the link or gone on after it."""
    if len(text) > LONGEST:
        return Fault.OVERSIZED
    digits = re.search(rf"{PROGRESS_LINK}([0-9]+-[-0-9]+)", plain(text))
    parts = digits[1].split("-") if digits else []
    # More digits and dashes may follow the link. A newer one may have any number of parts.
    fits = [end for end in range(2, len(parts)) if parts[end][:4] == _check("-".join(parts[:end]))]
    if fits and int(parts[0]) > VERSION:
        return Fault.NEWER
    if (end := 1 + len(DRAGONS)) not in fits:
        return Fault.DAMAGED
    version = int(parts[0])
    try:
        rows = zip(DRAGONS, parts[1:end], strict=True)
        return {colour: _read_row(row if version > 1 else "0" * _HEAD + row) for colour, row in rows}
    except (BadSave, ValueError):
        return Fault.DAMAGED


def _write_row(dragon: Dragon) -> str:
    head = (
        f"{_OUTFITS.index(dragon.outfit)}{min(dragon.games, 99):02}{sum(1 << b for b in {*dragon.babies}):04}"
    )
    return (head + "".join(str(dragon.stars.get(name, 0)) for name in PUZZLES)).rstrip("0") or "0"


def _read_row(row: str) -> Dragon:
    row = row.ljust(_HEAD, "0")
    outfit, games, babies = int(row[0]), int(row[1:3]), int(row[3:_HEAD])
    require(outfit < len(_OUTFITS) and babies < 1 << len(_BABIES), "no such outfit or baby")
    digits = zip(PUZZLES, row[_HEAD:], strict=False)
    return Dragon(
        outfit=_OUTFITS[outfit],
        games=games,
        babies=tuple(baby for baby in _BABIES if babies >> baby & 1),
        stars={name: read_star(int(digit)) for name, digit in digits if digit != "0"},
    )


def _check(body: str) -> str:
    return f"{int.from_bytes(body.encode()) % _PRIME:04}"
