"""The corner for parents."""

import pytest

from game.present.ui.device import StorageError
from game.present.ui.texts import LANGUAGES
from tests.present.tablet import TWO, Storage, Tablet

STRANGERS = {"another-app": "its own", "lecker-lava-fan-page": "its own too"}


def asked_to_erase(query=TWO):
    tablet = Tablet(query, Storage(STRANGERS)).play_moves(3)
    return tablet.tap("settings", "set-sound", "parents", "ask-erase")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_word_erases_all_of_ours_and_nothing_else(lang):
    tablet = asked_to_erase(f"{TWO}&lang={lang}")
    tablet.gestures.type("erase-word", tablet.app.texts("erase.word").title() + " ")  # as a tablet types it
    assert (tablet.tap("erase").storage, tablet.restarts) == (STRANGERS, 1)
    tablet.tap("close", "close", "close")  # while the page is slow to reload
    assert tablet.play_moves(1).storage == STRANGERS


def test_neither_tapping_nor_another_word_erases():
    tablet = asked_to_erase()
    game = tablet.game
    for word in ("", "e", "erased", "asdf"):
        tablet.gestures.type("erase-word", word)
        tablet.tap("erase")
    assert tablet.tap("keep").root.find("dialog-parents")
    assert (tablet.restarts, tablet.reloaded().game) == (0, game)


def test_with_storage_blocked_it_still_restarts(monkeypatch):
    def refuse(_):
        raise StorageError("denied")

    tablet = asked_to_erase()
    monkeypatch.setattr(Storage, "names", refuse)
    tablet.gestures.type("erase-word", "erase")
    assert tablet.tap("erase").restarts == 1


@pytest.mark.parametrize("embedded", [False, True])
def test_the_licences_open_without_leaving_the_game(embedded):
    tablet = Tablet(TWO)
    tablet.embedded = embedded
    assert (
        tablet.home in tablet.tap("settings", "parents", "topic-install").text_of("paragraph")
    ) == embedded
    (frame,) = tablet.tap("licences").having("document")
    assert frame.attributes["src"] == f"{tablet.home}licences.txt"
    assert [link.attributes["target"] for link in tablet.having("link")] == ([] if embedded else ["_blank"])
    assert tablet.back().phase == "roll"


def test_a_grown_up_can_open_all_puzzles_and_lock_them_again():
    def is_locked(tablet):
        return tablet.wait().root.find("puzzle-1-9").attributes["aria_disabled"]

    tablet = Tablet("puzzle=island")
    assert is_locked(tablet)
    assert not is_locked(tablet.tap("settings", "parents", "open-all"))
    assert not is_locked(tablet.reloaded())
    assert is_locked(tablet.tap("open-all"))


@pytest.mark.parametrize("ready", [False, True])
def test_the_corner_says_what_is_kept_and_leads_to_the_other_pages(ready):
    tablet = Tablet()
    tablet.offline_ready = tablet.storage_lasts = ready
    tablet.tap("settings", "parents")
    assert ("Ready to play offline" in tablet.text_of("label")) == ready
    assert (("agreed to keep" in tablet.text_of("paragraph")), tablet.asked_to_last) == (ready, [True])
    links = [node.attributes["href"] for node in tablet.having("entry") if node.tag == "a"]
    assert links == [f"{tablet.home}{page}.html?lang=en" for page in ("school", "example")]


@pytest.mark.parametrize("lasts", [False, True])
def test_the_parent_is_told_once_after_the_first_baby_unless_storage_lasts(lasts, monkeypatch):
    def told_after(**earned):
        Tablet(TWO, storage).app.dragons.change("blue", lambda dragon: dragon._replace(**earned))
        tablet = Tablet("screen=title", storage).wait()
        return bool(tablet.asked_to_last), "may clear" in " ".join(tablet.announced)

    monkeypatch.setattr(Tablet, "storage_lasts", lasts)
    storage = Storage()
    assert [told_after(), told_after(games=1), told_after(babies=(0,)), told_after()] == [
        (False, False),
        (True, False),
        (True, not lasts),
        (True, False),
    ]
