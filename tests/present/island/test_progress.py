"""Stored progress, and the link that carries it."""

import json
import random
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.present.family.document import OUTFITS, Dragon, Unfinished
from game.present.family.joining import Fault
from game.present.family.seats import DRAGONS
from game.present.island.carrying import progress_link as link
from game.present.island.carrying.progress_link import read_link, write_link
from game.present.island.progress import Progress
from game.present.island.puzzle.saving import KEPT, SavedPuzzle
from game.present.island.stars import Star
from game.puzzles import PUZZLES
from tests.present.island.playing import (
    KEY,
    LONG,
    NAMES,
    arrived,
    play,
    played,
    shown_stars,
    stars_in,
    stored,
    visit,
)
from tests.present.tablet import Storage, Tablet

FIXTURES = Path(__file__).parents[2] / "fixtures"
SAMPLE = (FIXTURES / "island-v1.json").read_text("utf-8").strip()
LINK = write_link("", {"green": Dragon(stars={NAMES[0]: Star(5), NAMES[1]: Star(1)})})


def solved(name, storage):
    return play(visit(name, storage), *PUZZLES[name].solution)


def test_the_first_format_opens_whole():
    storage = Storage({KEY: SAMPLE})
    progress = Progress(Tablet(storage=storage).app.dragons)
    assert (progress.dragon, progress.stars["1-2"], progress.own.unfinished["1-4"].hinted) == (
        "blue",
        5,
        True,
    )
    progress.dragons.choose("blue")
    assert json.loads(storage[KEY]).items() >= (json.loads(SAMPLE) | {"version": 3}).items()


def test_the_first_link_format_opens_whole():
    carried = read_link((FIXTURES / "island-link-v1.txt").read_text("utf-8"))
    stars = {"green": {"1-1": 7}, "blue": {"1-1": 7, "1-2": 5, "1-3": 7}, "purple": {}, "pink": {}}
    assert carried == {colour: Dragon(stars=stars[colour]) for colour in DRAGONS}


def test_two_tabs_keep_each_others_stars_and_moves():
    storage = Storage()
    tabs = [visit(name, storage) for name in (NAMES[0], NAMES[0], LONG)]
    play(tabs[2], PUZZLES[LONG].solution[0])
    play(tabs[0], *PUZZLES[NAMES[0]].solution)
    play(tabs[1].tap("island", f"puzzle-{NAMES[1]}", "hint"), *PUZZLES[NAMES[1]].solution)
    assert visit(LONG, storage).marks["data-moves"] == "1"
    tabs[2].tap("undo")
    assert stars_in(storage) == {"green": {NAMES[0]: 7, NAMES[1]: 5}}


def test_a_stale_tab_lowers_nothing():
    storage = Storage()
    stale = visit(LONG, storage)
    solved(LONG, storage)
    play(stale.tap("hint"), *PUZZLES[LONG].solution)
    assert stars_in(storage) == {"green": {LONG: 7}}


def test_what_a_parent_erased_does_not_come_back_from_another_tab():
    tablet = visit(LONG, stored({NAMES[0]: 7}))
    tablet.storage.clear()
    assert (play(tablet, *PUZZLES[LONG].solution).storage, tablet.restarts) == ({}, 1)


@pytest.mark.parametrize(
    "damage", [*((":7", bad) for bad in (":8", ":6", ":true", ':"7"', ":" + "9" * 400)), ("green", "red")]
)
def test_a_bad_star_costs_only_itself(damage):
    text = SAMPLE.replace(*damage, 1)
    tablet = visit(storage=Storage({KEY: text}))
    assert ("damaged" in tablet.text_of("notice"), tablet.storage[f"{KEY}:aside:1"]) == (True, text)
    assert stars_in(tablet.storage) == {"blue": json.loads(SAMPLE)["stars"]["blue"]}
    assert not visit(storage=tablet.storage).having("notice")


@pytest.mark.parametrize(
    ("text", "word"),
    [
        *((text, "damaged") for text in ("", "[]", SAMPLE[:-9], "[" * 9000)),
        (SAMPLE.replace('"version":1', '"version":4'), "newer"),
    ],
    ids=lambda value: value[-12:],
)
def test_what_cannot_be_read_is_set_aside(text, word):
    tablet = visit(storage=Storage({KEY: text}))
    assert word in tablet.text_of("notice")
    play(tablet.tap(f"puzzle-{NAMES[0]}"), *PUZZLES[NAMES[0]].solution)
    assert (tablet.storage[f"{KEY}:aside:1"], stars_in(tablet.storage)) == (text, {"green": {NAMES[0]: 7}})


def test_a_later_release_in_another_tab_is_not_written_over():
    tablet = visit(LONG)
    tablet.storage[KEY] = newer = '{"version":4}'
    assert play(tablet, *PUZZLES[LONG].solution).storage[KEY] == newer


def test_without_storage_stars_last_for_the_visit():
    storage = Storage()
    storage.room = 0
    tablet = solved(NAMES[0], storage).tap("island")
    assert (shown_stars(tablet, NAMES[0]), "can’t save" in tablet.text_of("notice")) == (3, True)


def test_every_day_keeps_its_stars_and_the_latest_keep_their_moves():
    tablet = Tablet(storage=stored({NAMES[0]: 1}))
    progress = Progress(tablet.app.dragons)
    days = [(date(2027, 1, 1) + timedelta(n)).isoformat() for n in range(40)]
    for day in days:
        SavedPuzzle(progress, day, tablet).win(Star.SOLVED, Unfinished("r0"))
    assert (list(progress.stars), list(progress.own.solutions)) == ([NAMES[0], *days], days[-KEPT:])


def test_a_link_carries_any_stars_and_notices_any_slip():
    chance = random.Random(4)
    for share in (0, 0.1, 0.5, 1):
        stars = {
            colour: Dragon(
                outfit=chance.choice(OUTFITS) if share else "",
                games=int(30 * share),
                babies=tuple(baby for baby in range(12) if chance.random() < share),
                stars={n: Star(chance.randrange(1, 8, 2)) for n in NAMES if chance.random() < share},
            )
            for colour in DRAGONS
        }
        text = write_link("", stars)
        assert read_link(f"Look: https://lava.test/{text[:15]}\n{text[15:]}. Bye!") == stars
        for at in range(1, len(text)):
            slipped = text[:at] + ("3" if text[at] != "3" else "5") + text[at + 1 :]
            assert read_link(slipped) is read_link(text[:at]) is Fault.DAMAGED


def test_every_link_that_the_game_writes_reads_back():
    """One of these has a dragon whose digits begin like the check of those before it."""
    chance, alike = random.Random(6), 0
    for _ in range(500):
        dragons = {
            colour: Dragon(
                outfit=chance.choice(("", *OUTFITS)),
                games=chance.randrange(100),
                babies=tuple(baby for baby in range(12) if chance.random() < 0.3),
                stars=dict.fromkeys(NAMES[: chance.randrange(61)], Star(chance.randrange(1, 8, 2))),
            )
            for colour in DRAGONS
        }
        parts = (text := write_link("", dragons)).partition("=")[2].split("-")
        alike += any(parts[end][:4] == link._check("-".join(parts[:end])) for end in (2, 3, 4))
        assert read_link(text) == dragons
    assert alike
    assert read_link("#progress=2-206019577777777777777777777777777-0030001-0-0-5776")["blue"].games == 3


@pytest.mark.parametrize("babies", [[0, 6, 0], [0, 6] * 100])
def test_repeated_babies_are_repaired(babies):
    tablet = Tablet(storage=played({}, babies=babies)).wait()
    assert "damaged" in " ".join(tablet.announced)
    assert json.loads(tablet.storage[KEY])["babies"] == {"green": [0, 6]}


def test_a_link_asks_first_then_merges():
    storage = stored({NAMES[0]: 3, NAMES[2]: 7})
    before = dict(storage)
    tablet = arrived(Tablet(LINK, storage))
    assert (storage, tablet.address) == (before, "?puzzle=island")
    assert tablet.having("star-gain")[0].children[1].text == "5 + 2"
    assert (tablet.tap("decline").phase, storage) == ("island", before)
    assert shown_stars(arrived(Tablet(LINK, storage)).tap("accept"), NAMES[0]) == 3
    assert stars_in(storage) == {"green": {NAMES[0]: 7, NAMES[1]: 1, NAMES[2]: 7}}
    assert "here already" in arrived(Tablet(LINK, storage)).text_of("advice")


def bad_links():
    yield from ((text, "damaged") for text in (LINK[:-3], "#progress=", "#progress=<img src=x>"))
    yield LINK + "7" * 100_000, "too long"
    for body, word in (
        ("3-1", "newer"),
        ("1-8-0-0-0", "damaged"),
        ("1-7-0", "damaged"),
        ("2-7-0-0-0", "damaged"),
    ):
        yield f"#progress={body}-{link._check(body)}", word


@pytest.mark.parametrize(("text", "word"), [*bad_links()], ids=lambda value: value[:24])
def test_a_bad_link_says_so_and_changes_nothing(text, word):
    storage = Storage({KEY: SAMPLE})
    tablet = arrived(Tablet(text, storage))
    assert word in tablet.text_of("advice")
    tablet.tap("done", "carry").gestures.type("paste", text)
    assert word in tablet.tap("read").text_of("complaint")
    assert storage == {KEY: SAMPLE}


def test_a_copied_link_can_be_pasted_elsewhere():
    here = visit(storage=stored({NAMES[0]: 5}, "pink")).tap("carry", "copy")
    there = visit().tap("carry")
    there.gestures.type("paste", here.clipboard)
    assert shown_stars(there.tap("read", "accept"), NAMES[0]) == 2
    text, here.may_copy = here.clipboard, False
    assert here.tap("copy").text_of("to-copy") == text


def pasted(text):
    tablet = visit().tap("carry")
    tablet.gestures.type("paste", text)
    tablet.gestures.enter("paste")
    return tablet.wait()


def test_enter_in_the_paste_field_reads_the_link():
    link = visit(storage=stored({NAMES[0]: 5})).tap("carry", "copy").clipboard
    assert shown_stars(pasted(link).tap("accept"), NAMES[0]) == 2


def test_a_pasted_link_to_a_puzzle_opens_it():
    tablet = pasted("Can you do this puzzle? #fun\nhttps://lava.test/?puzzle=2027-03-01. Good luck!")
    assert (tablet.phase, tablet.address) == ("puzzle", "?puzzle=2027-03-01")


def test_the_question_shows_the_outfit_and_the_babies_that_arrive():
    here = visit(storage=played(dict.fromkeys(NAMES[:10], 1), outfit="flowers", games=5, babies=[0, 1, 6]))
    there = pasted(here.tap("carry", "copy").clipboard)
    label = there.having("gain")[0].attributes["aria_label"]
    assert label == "Moss: stars from 0 to 10, an outfit, Pip, Lulu and Flora"
    assert len(there.having("baby")) == 3
