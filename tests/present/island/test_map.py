"""The map, and whose it is."""

import pytest

from game.present.ui.texts import LANGUAGES
from game.puzzles import CHAPTERS, PUZZLES
from tests.present.island.playing import NAMES, arrived, hatch, play, played, shown_stars, stored, visit
from tests.present.tablet import Tablet


def offered(tablet):
    names = []
    for chapter in CHAPTERS:
        names += [
            node.attributes["data_puzzle"] for node in tablet.tap(f"chapter{chapter.number}").having("open")
        ]
    return names


def test_three_puzzles_are_open_however_many_were_left_behind():
    assert offered(visit()) == NAMES[:3]
    tablet = visit(storage=played(dict.fromkeys({*NAMES[:25]} - {NAMES[3], NAMES[9]}, 1)))
    assert tablet.having("ahead")[0].attributes["data_puzzle"] == NAMES[25]
    assert offered(tablet) == [NAMES[3], NAMES[9], NAMES[25]]


def test_a_locked_puzzle_opens_by_link_alone():
    assert visit().tap(f"puzzle-{NAMES[3]}").phase == "island"
    tablet = play(visit(NAMES[13]), *PUZZLES[NAMES[13]].solution).tap("island")
    assert (shown_stars(tablet, NAMES[13]), offered(tablet)) == (3, NAMES[:3])


def test_the_bridge_leads_on_only_to_open_puzzles():
    assert not visit().root.find("onward")
    tablet = visit(storage=played(dict.fromkeys(NAMES[:9], 1))).tap("onward")
    assert tablet.tap(f"puzzle-{NAMES[10]}").phase == "puzzle"


def test_back_leads_from_a_puzzle_to_the_map_and_on_to_the_title():
    tablet = Tablet().tap("wake-green")
    arrived(tablet.press("island")).tap(f"puzzle-{NAMES[0]}")
    assert [tablet.phase, tablet.back().phase, tablet.back().phase, tablet.depth] == [
        "puzzle",
        "island",
        "setup",
        0,
    ]


def test_each_dragon_has_its_own_stars():
    tablet = visit(storage=played(dict.fromkeys(CHAPTERS[0].names, 7))).tap("islanders", "islander-pink")
    assert shown_stars(tablet.tap("done"), NAMES[0]) == 0
    again = arrived(tablet.reloaded())
    assert again.text_of("tally") == "0"
    assert again.tap("islanders", "islander-green", "done").text_of("tally") == "30"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_landscape_has_its_words(lang):
    tablet = visit(storage=played(dict.fromkeys(NAMES, 7)), more=f"&lang={lang}")
    assert offered(tablet) == []
    assert len({node.attributes["aria_label"] for node in tablet.tap("islanders").having("tile")}) == 4


def test_the_island_is_the_dragons_and_bears_its_childs_name():
    tablet = visit(storage=played({}, "pink", name="Mia"))
    assert (tablet.marks["data-whose"], tablet.text_of("owners-name")) == ("pink", "Mia ")
    assert tablet.tap("islanders", "islander-blue", "done").marks["data-whose"] == "blue"
    tablet.tap("islanders", "islander-pink", "done", f"puzzle-{NAMES[0]}")
    assert tablet.marks["data-whose"] == "pink" and any("Mia" in line for line in tablet.announced)


def test_a_chapter_finished_before_there_were_babies_hatches_one_who_then_sits_on_the_map():
    tablet = hatch(visit(storage=stored(dict.fromkeys(NAMES[:10], 1))))
    assert tablet.tap("chapter1", "egg").having("baby")[0].attributes["data_pose"] == "love"


def test_a_grown_up_can_open_all_puzzles():
    tablet = visit()
    tablet.app.dragons.open_all(True)
    assert offered(tablet) == NAMES


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_ending_has_all_the_babies_and_can_be_seen_again(lang):
    storage = played(dict.fromkeys(NAMES, 1), games=18, babies=list(range(12)), name="Mia")
    tablet = arrived(visit(storage=storage, more=f"&lang={lang}").tap("ending").reloaded())
    assert (tablet.phase, len(tablet.having("baby")), "Mia" in tablet.spoken[-1]) == ("ending", 12, True)
    poses = [node.attributes["data_pose"] for node in tablet.tap("baby3").having("baby")]
    assert poses.index("love") == 3


def test_the_ending_must_be_earned():
    assert visit("ending", played(dict.fromkeys(NAMES[1:], 1))).phase == "island"
