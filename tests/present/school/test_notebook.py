"""The learner's code is kept, and never replaced without a way back."""

import codecs
import json

import pytest

from game.present.school.messages import FILE
from tests.present.fakes import Storage
from tests.present.family.test_backup import opened
from tests.present.school.classroom import Classroom
from tests.present.tablet import Tablet

KEY = "lecker-lava:school"
CODE = "# Grüße\nx = 1\n"


def test_a_reload_keeps_the_code_and_the_page_and_runs_nothing():
    room = Classroom().press("lesson3").write("mine")
    again = Classroom(room.storage).until()
    assert (again.desk.code, again.school.writing.page, again.worker.requests) == ("mine", "3", [])


def test_each_lesson_keeps_its_own_code():
    room = Classroom().write("one").press("lesson2")
    assert "min(tastes" in room.desk.code
    assert room.write("two").press("lesson1").desk.code == "one"
    assert room.press("lesson2").desk.code == "two"


def test_typing_makes_no_versions_but_starting_over_does():
    room = Classroom().write("a").write("ab").write("abc")
    assert not room.desk.root.find("restore0")
    assert "steps = 0" in room.press("reset").desk.code
    assert room.write("new").press("restore0").desk.code == "abc"
    assert room.press("restore0").desk.code == "new"


def test_a_second_tab_follows_the_first():
    first = Classroom()
    second = Classroom(first.storage)
    first.write("from the first")
    second.school.storage_changed()
    assert second.desk.code == "from the first"


def test_two_tabs_that_write_at_once_both_keep_their_code():
    first = Classroom().write("shared")
    second = Classroom(first.storage)
    first.write("one")
    second.write("two")
    first.write("one more")
    third = Classroom(first.storage)
    assert (third.desk.code, third.school.writing.earlier) == ("one more", ["two"])


@pytest.mark.parametrize(
    "content",
    [
        CODE.encode(),
        CODE.replace("\n", "\r\n").encode("utf-8-sig"),
        CODE.replace("\n", "\r\n").encode("utf-16"),
        codecs.BOM_UTF16_BE + CODE.encode("utf-16-be"),
    ],
    ids=["plain", "notepad", "powershell", "big-endian"],
)
def test_a_file_opens_on_its_own_page_and_saves_as_it_came(content):
    room = Classroom().press("lessonown").write("before").press("lesson1").pick_file(content)
    assert room.press("save").desk.saved == (FILE, CODE)
    assert room.press("restore0").desk.code == "before"
    assert room.until().worker.requests == []


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (CODE.encode("cp1252"), "UTF-8"),
        (b"\x89PNG\r\n\0", "UTF-8"),
        (b"x\0", "UTF-8"),
        (b"#" * 10**6, "100 kB"),
    ],
    ids=["ansi", "picture", "nul", "huge"],
)
def test_a_bad_file_changes_nothing(content, words):
    room = Classroom().write("mine").pick_file(content)
    assert words in room.text_of("alert")
    assert (room.desk.code, room.school.writing.page) == ("mine", "1")


def test_a_backup_file_brings_code_and_replaces_none():
    old = Classroom().write("old one").press("lesson2").write("old two")
    file = Tablet(storage=old.storage).tap("settings", "parents", "save-file").saved_file[1]
    new = Classroom().write("new one")
    opened(file, new.storage).tap("accept")
    room = Classroom(new.storage).press("lesson1")
    assert (room.desk.code, room.school.writing.earlier) == ("new one", ["old one"])
    assert room.press("lesson2").desk.code == "old two"


def test_damage_costs_only_the_damaged_part():
    codes = [7, {"page": "1", "text": "kept"}]
    room = Classroom(Storage({KEY: json.dumps({"version": 1, "page": 9, "codes": codes, "rungs": "all"})}))
    assert room.desk.code == "kept"
    assert "damaged" in room.text_of("tools")


def test_full_storage_is_told_and_the_code_stays_in_the_page():
    room = Classroom()
    room.storage.room = 0
    assert "Use Save" in room.write("mine").text_of("tools")
    assert room.press("lesson2", "lesson1").desk.code == "mine"


def test_erasing_everything_in_another_tab_restarts_the_school():
    room = Classroom().write("mine")
    room.storage.clear()
    room.school.storage_changed()
    room.write("mine again")
    assert (room.restarts, room.storage) == (1, {})
