"""Each dragon's drafts and shelf, as they are stored. See docs/workshop.md."""

import json
from collections.abc import Mapping

from game.core.checks import Repairs, parse, require, typed, versioned
from game.present.storage.documents import Format
from game.puzzles.code import is_whole

KEY = "workshop"
VERSION = 1

Codes = tuple[str, ...]
Stored = Mapping[str, Mapping[str, Codes]]  # by part and dragon
DRAFTS = "drafts"  # oldest first. The last is being worked on, and undo goes back through the others
SHELF = "shelf"  # newest first


def _read(text: str, repairs: Repairs) -> Stored:
    record = versioned(parse(text), VERSION)
    return {
        part: repairs.entries(record.get(part), lambda raw: tuple(repairs.items(raw, _read_code)))
        for part in (DRAFTS, SHELF)
    }


def _read_code(raw: object) -> str:
    code = typed(raw, str, "a code")
    require(is_whole(code), "a code is damaged")
    return code


def _write(stored: Stored) -> str:
    return json.dumps({"version": VERSION, **stored}, separators=(",", ":"))


FORMAT = Format[Stored]({DRAFTS: {}, SHELF: {}}, _read, _write, "notice.bad_shelf", "notice.newer_shelf")
