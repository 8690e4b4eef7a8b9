"""The file that holds all that the children have earned and made. See docs/saving.md."""

import json
import zlib
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from game.core import BadSave, NewerSave
from game.core.checks import MAX_SIZE, Repairs, parse, require, typed, versioned
from game.present.family import joining
from game.present.family.document import FAMILY, Family
from game.present.family.dragons import Dragons
from game.present.family.joining import Carried, Fault
from game.present.family.seats import DRAGONS
from game.present.storage.documents import Documents, Format
from game.present.storage.settings import BIG_OFFER, Settings

VERSION = 1
MARK = "Lecker Lava backup"
# These features load on demand, so their documents travel as plain JSON. Each has its newest version here.
FEATURES = {"workshop": 1, "school": 1}
_NEWEST_LAST = ("drafts",)  # in any other list, the first item is the newest
_HABITS = ("volcano", BIG_OFFER, "learned")  # the settings that tell a newcomer from a family that has played


class Backup(NamedTuple):
    dragons: Carried
    features: Mapping[str, Any]
    habits: Mapping[str, Any]


def write_backup(backup: Backup) -> str:
    contents = {
        "dragons": json.loads(FAMILY.write(Family(backup.dragons))),
        "features": backup.features,
        "habits": backup.habits,
    }
    head = {"file": MARK, "version": VERSION, "check": _check(contents)}
    return json.dumps(head | {"contents": contents}, separators=(",", ":")) + "\n"


def read_backup(data: bytes) -> Backup | Fault:
    if len(data) > MAX_SIZE:
        return Fault.OVERSIZED
    try:
        record = typed(parse(data), dict, "the file")
    except BadSave:
        return Fault.DAMAGED if MARK.encode() in data else Fault.FOREIGN
    try:
        return _read(record) if record.get("file") == MARK else Fault.FOREIGN
    except NewerSave:
        return Fault.NEWER
    except BadSave:
        return Fault.DAMAGED


def _read(record: dict[str, Any]) -> Backup:
    contents, repairs = typed(versioned(record, VERSION).get("contents"), dict, "the contents"), Repairs()
    family = FAMILY.read(json.dumps(contents.get("dragons")), repairs)
    found = typed(contents.get("features"), dict, "the features")
    features = {key: versioned(found[key], newest) for key, newest in FEATURES.items() if key in found}
    require(record.get("check") == _check(contents) and not repairs.were_needed, "the file was changed")
    return Backup(family.dragons, features, typed(contents.get("habits"), dict, "the habits"))


def _check(contents: object) -> int:
    return zlib.crc32(json.dumps(contents, sort_keys=True).encode())


class Belongings:
    """What this device has stored of all that goes into the file."""

    def __init__(self, documents: Documents, dragons: Dragons, settings: Settings) -> None:
        self._documents, self._dragons, self._settings = documents, dragons, settings

    def backup(self) -> Backup:
        self._dragons.catch_up()
        features = {key: stored for key in FEATURES if (stored := self._stored(key))}
        habits = {name: self._settings.get(name) for name in _HABITS}
        return Backup({colour: self._dragons[colour] for colour in DRAGONS}, features, habits)

    def growing_features(self, backup: Backup) -> list[str]:
        """Those to which the file would add something."""
        pairs = ((key, self._stored(key), theirs) for key, theirs in backup.features.items())
        return [key for key, ours, theirs in pairs if _joined(ours, theirs) != ours]

    def add(self, backup: Backup) -> None:
        is_new_here = not any(self._dragons[colour].games for colour in DRAGONS)
        if is_new_here and any(dragon.games for dragon in backup.dragons.values()):
            for name in _HABITS:
                self._settings.update(name, partial(_taken, backup.habits.get(name)))
            self._settings.catch_up()
        joining.add(self._dragons, backup.dragons)
        for key in self.growing_features(backup):
            self._documents.update_as(key, _plain_format(key), partial(_joined, theirs=backup.features[key]))

    def _stored(self, key: str) -> dict[str, Any]:
        with suppress(BadSave):  # none is stored, or its feature will set it aside
            return _plain_format(key).read(self._documents.text_of(key), Repairs())
        return {}


def _taken(theirs: object, _ours: object) -> object:
    return theirs


def _plain_format(key: str) -> Format[dict[str, Any]]:
    def read(text: str, _: Repairs) -> dict[str, Any]:
        return versioned(parse(text), FEATURES[key])

    return Format({}, read, json.dumps, FAMILY.damaged, FAMILY.newer)


def _joined(ours: Any, theirs: Any, newest_last: bool = False) -> Any:
    """Objects merge by key, and a list gains what it lacks, as its oldest items. Other values stay ours."""
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return ours | {k: _joined(ours.get(k), theirs[k], newest_last or k in _NEWEST_LAST) for k in theirs}
    if isinstance(ours, list) and isinstance(theirs, list):
        known = set(map(json.dumps, ours))
        new = [item for item in theirs if json.dumps(item) not in known]
        return new + ours if newest_last else ours + new
    return theirs if ours is None else ours
