"""The file that the parents' corner saves and opens."""

import json
import random
from pathlib import Path

import pytest

from game.present.family.backup import FEATURES, Backup, read_backup, write_backup
from game.present.family.document import Dragon, Star, Unfinished
from game.present.family.joining import Fault, joined
from game.present.family.seats import DRAGONS
from game.present.school import notebook
from game.present.workshop import document as workshop
from tests.present.tablet import Storage, Tablet

FIXTURES = Path(__file__).parents[2] / "fixtures"
SHELVES, SCHOOL = "lecker-lava:workshop", "lecker-lava:school"
MIA = Dragon(
    "Mia 🐉",
    True,
    "scarf",
    (0.5, 4),
    4,
    (1, 0),
    {"1-1": Star(5), "2027-03-01": Star(7)},
    {"1-2": Unfinished("r0", True)},
    {"2027-03-01": Unfinished("r1")},
    0,
    {"little-2": 14},
)
FILE = write_backup(Backup({"green": MIA}, {"school": {"version": 1, "code": ["pass"]}}, {})).encode()


def in_the_corner(storage=None):
    return Tablet(storage=storage).tap("settings", "parents")


def saved_by(storage):
    return in_the_corner(storage).tap("save-file").saved_file[1]


def opened(data, storage=None):
    tablet = in_the_corner(storage)
    tablet.file_to_pick = data
    return tablet.tap("open-file")


def test_everything_arrives_on_a_new_device_and_only_once():
    assert all(getattr(MIA, field) != default for field, default in Dragon._field_defaults.items())
    here = Storage(json.loads((FIXTURES / "storage-2c54263.json").read_bytes()))
    here[SCHOOL] = json.dumps({"version": 1, "code": ["print('héllo')\n"]})
    ours = Tablet(storage=here).app
    ours.dragons.change("pink", lambda _: MIA)
    there = opened(data := saved_by(here))
    assert there.storage == {}
    assert "workshop" in there.text_of("also")
    theirs = there.tap("accept").reloaded().app
    assert [theirs.dragons[c] for c in DRAGONS] == [ours.dragons[c] for c in DRAGONS]
    assert [json.loads(there.storage[k]) for k in (SHELVES, SCHOOL)] == [
        json.loads(here[k]) for k in (SHELVES, SCHOOL)
    ]
    assert (theirs.settings["volcano"], theirs.dragons.offers_big_volcano) == (
        ours.settings["volcano"],
        False,
    )
    assert "here already" in opened(data, there.storage).text_of("advice")


def test_the_first_format_opens_whole():
    backup = read_backup((FIXTURES / "backup-v1.json").read_bytes())
    assert (backup.dragons["pink"], list(backup.features)) == (MIA, ["workshop", "school"])


def test_what_is_here_stays():
    ours = Dragon("Ben", True, "wizard", (0.2, 9), 2, (6,), {"1-1": Star(3)}, picked=6)
    ours = ours._replace(flights={"little-2": 20, "classic-2": 3}, unfinished={"1-2": Unfinished("y3")})
    stars = {"1-1": Star(7), "2027-03-01": Star(7)}
    assert joined(ours, MIA) == ours._replace(games=4, babies=(6, 1, 0), stars=stars, solutions=MIA.solutions)


def test_shelves_drafts_and_code_are_joined_and_ours_stay_in_front():
    def storage(own):
        shelves = {"version": 1, "drafts": {"green": [own]}, "shelf": {"green": [own, "both"], own: [own]}}
        return Storage({SHELVES: json.dumps(shelves), SCHOOL: json.dumps({"version": 1, "code": [own]})})

    after = opened(saved_by(storage("blue")), storage("pink")).tap("accept").storage
    assert json.loads(after[SHELVES]) == {
        "version": 1,
        "drafts": {"green": ["blue", "pink"]},
        "shelf": {"green": ["pink", "both", "blue"], "pink": ["pink"], "blue": ["blue"]},
    }
    assert json.loads(after[SCHOOL])["code"] == ["pink", "blue"]


def test_the_features_open_what_the_file_brought():
    assert {workshop.KEY: workshop.VERSION, notebook.KEY: notebook.VERSION} == FEATURES
    tablet = opened((FIXTURES / "backup-v1.json").read_bytes())
    school = notebook.Notebook(tablet.app.documents)
    school.write("1", "pass")
    shelves = tablet.tap("accept").app.documents.open(workshop.KEY, workshop.FORMAT).value
    assert (school.versions("1"), len(shelves["shelf"]["green"])) == (["pass", "print('héllo')\n"], 1)


def test_without_storage_the_file_still_holds_what_was_earned():
    storage = Storage()
    storage.room = 0
    tablet = opened(FILE, storage).tap("accept", "settings", "parents", "save-file")
    assert read_backup(tablet.saved_file[1]).dragons["green"] == MIA


@pytest.mark.parametrize(
    ("data", "words"),
    [
        *((other, "not saved by the game") for other in (b"", b"\x89PNG\xff", b"[]", b"{}", b"[" * 20_000)),
        (FILE[:-9], "cut short"),
        (FILE.replace(b'"pass"', b"[" * 20_000 + b"]" * 20_000), "damaged"),
        (FILE.replace(b"pass", b"pasS"), "edited"),
        (FILE + b" " * 3_000_000, "too big"),
        (FILE.replace(b'"version":1', b'"version":2', 1), "newer"),
        (FILE.replace(b'"version":3', b'"version":4'), "newer"),
        (FILE.replace(b'{"version":1,"code"', b'{"version":2,"code"'), "newer"),
    ],
    ids=lambda value: str(value[:12]),
)
def test_a_bad_file_says_so_and_changes_nothing(data, words):
    tablet = opened(data)
    assert words in tablet.text_of("advice")
    assert (tablet.tap("done").storage, bool(tablet.root.find("open-file"))) == ({}, True)


def test_a_file_that_an_editor_has_saved_again_opens():
    tidied = json.dumps(json.loads(FILE), indent=2, ensure_ascii=False, sort_keys=True).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        assert read_backup(tidied.encode(encoding)) == read_backup(FILE)


def test_no_slip_is_misread():
    chance, whole = random.Random(1), read_backup(FILE)
    for at in range(len(FILE) - 1):
        slipped = read_backup(FILE[:at] + bytes([chance.choice(b'0179"[{,:-ea')]) + FILE[at + 1 :])
        assert slipped == whole or isinstance(slipped, Fault)
        assert isinstance(read_backup(FILE[:at]), Fault)
