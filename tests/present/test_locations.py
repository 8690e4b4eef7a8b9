"""A tab keeps its screen, save, child and destination, whatever other tabs do."""

import json
import random

import pytest

from game.present.navigator import To
from game.present.ui.nodes import Button
from game.puzzles import PUZZLES, encode
from tests.present.island.playing import KEY, NAMES, arrived, play, played, stars_in
from tests.present.tablet import TWO, Storage, Tablet

QUICK = "&speed=instant&lessons=off"
CODE = encode(PUZZLES["1-2"])
LINKS = [
    "?" + QUICK[1:],
    f"?{TWO}&volcano=little{QUICK}",
    f"?players=human,easy&seed=2&team=on&volcano=little{QUICK}#names=Mia",
    f"?puzzle=island{QUICK}",
    f"?puzzle=1-1{QUICK}",
    f"?screen=playground{QUICK}",
    f"?{QUICK[1:]}#puzzle={CODE}",
]
WAYS = ("resume", "island", "playground", "home", "next", "egg", "again", "puzzle-1-1", "start", "abandon")


def open_egg(tablet):
    assert tablet.wait().phase == "hatching"
    return tablet.tap("egg", "egg", "egg")


def whose(tablet):
    return tablet.wait().marks["data-whose"]


def with_an_egg(**more):
    return played({}, games=1, **more)


def test_a_reload_keeps_a_links_game_that_was_carried_on_from_the_plain_address():
    storage = Tablet(TWO).play_moves(2).storage
    plain = Tablet("", storage).tap("resume")
    Tablet("players=human,human,human&seed=1", storage).play_moves(1)
    assert plain.reloaded().game == plain.game


def test_a_reload_on_the_scores_opens_no_abandoned_game():
    storage = Tablet(TWO).play_moves(2).storage
    tablet = Tablet(QUICK[1:], storage).tap("wake-pink", "start", "abandon", "wake-pink").play_until("over")
    assert (tablet.wait().reloaded().wait().phase, tablet.reloaded().game) == ("over", tablet.game)


def test_another_tabs_choice_of_child_takes_no_stars_from_this_one():
    moss = arrived(Tablet("puzzle=1-1", played({})))
    Tablet("", moss.storage).app.dragons.choose("blue")
    reloaded = play(arrived(moss.reloaded()), *PUZZLES["1-1"].solution)
    assert (whose(reloaded), list(stars_in(moss.storage))) == ("green", ["green"])


def test_a_link_that_is_passed_on_names_no_child():
    assert arrived(Tablet("puzzle=1-1", played({}, "pink"))).address == "?puzzle=1-1"


def test_a_friends_puzzle_opens_although_an_egg_waits():
    assert arrived(Tablet(f"#puzzle={CODE}", with_an_egg())).phase == "puzzle"


@pytest.mark.parametrize("reloads", [False, True])
def test_feeding_after_the_last_puzzle_leads_on_to_the_party(reloads):
    tablet = arrived(Tablet(f"puzzle={NAMES[-1]}", played(dict.fromkeys(NAMES[:-1], 1))))
    tablet = play(tablet, *PUZZLES[NAMES[-1]].solution).tap("next")
    tablet = open_egg(arrived(tablet.reloaded()) if reloads else tablet).tap("playground")
    tablet = arrived(tablet.reloaded()) if reloads else tablet
    assert (tablet.phase, tablet.tap("next").phase) == ("playground", "ending")


def test_with_two_eggs_each_child_feeds_their_own_baby_and_the_next_game_follows():
    tablet = Tablet(f"{TWO}&volcano=little{QUICK}").play_until("over").tap("again")
    for colour in ("green", "blue"):
        assert whose(open_egg(tablet).tap("playground")) == colour
        tablet.tap("next")
    assert (tablet.phase, tablet.game.moves) == ("roll", 0)


def test_playing_again_is_like_the_links_game_at_any_address():
    link = "players=human,human&seed=7&team=on&glass=on&two_player_rule=off"
    before = Tablet(link).play_moves(1)
    plain = Tablet("speed=instant&lessons=off", before.storage).tap("resume").play_until("over")
    plain.wait().reloaded().app.games.again()
    options = Tablet(link, before.storage).game.options
    assert (options.team, options.glass, options.two_player_rule, options.starter) == (True, True, False, 1)


def test_back_returns_through_the_screens_that_were_shown_also_after_a_reload():
    tablet = arrived(Tablet("puzzle=island", played({}))).tap("puzzle-1-1", "island", "home", "settings")
    tablet = tablet.reloaded().wait()
    assert [tablet.back().phase for _ in range(tablet.depth)] == ["island", "puzzle", "island"]


def test_leaving_a_screen_ends_its_line(monkeypatch):
    tablet, hushes = Tablet(TWO).wait(), []
    monkeypatch.setattr(tablet, "hush", lambda: hushes.append(tablet.screen))
    play_screen = tablet.screen
    tablet.app.router.go(To.SETUP)
    assert play_screen in hushes


def test_a_setting_reaches_another_open_tab():
    here = Tablet(TWO).wait()
    Tablet("", here.storage).tap("settings", "set-sound", "set-lang-fr")
    here.app.storage_changed()
    here.sounds.clear()
    assert ("lance" in here.text_of("caption"), here.tap("roll").sounds) == (True, [])


@pytest.mark.parametrize(
    "address", [f"?{TWO}&names=Mia,Opa", f"?{TWO}#names=Mia,Opa", f"#{TWO}&names=Mia,Opa"]
)
def test_names_go_after_the_hash_and_erasing_leaves_none_in_any_entry(address):
    tablet = Tablet(address).play_moves(1)
    assert ([seat.name for seat in tablet.match.seats], "Mia" in tablet.address.partition("#")[0]) == (
        ["Mia", "Opa"],
        False,
    )
    tablet.app.router.go(To.SETUP)
    tablet.tap("resume", "settings", "parents", "ask-erase").gestures.type("erase-word", "erase")
    assert tablet.tap("erase").restarts == 1
    again = tablet.reloaded().wait()
    assert "mia" not in json.dumps([again.history.entries, again.storage]).lower()


def test_an_embedding_page_hears_only_the_names_that_it_gave():
    tablet = Tablet(f"{TWO}&volcano=little{QUICK}#names=Mia").wait()
    tablet.app.games.reseat(tuple(seat._replace(name="Secret") for seat in tablet.match.seats))
    tablet.app.router.go_to_match()
    told = tablet.play_until("over").wait().told
    assert {detail["name"] for event, detail in told if event == "turn"} == {"Mia", "Splash"}
    assert list(told[-1][1]["names"]) == ["Mia", "Splash"]


def shown(tablet):
    """The child and the puzzle, or the match, as the page shows them."""
    phase = tablet.wait().phase
    if tablet.marks["data-whose"]:
        return "child", tablet.marks["data-whose"], tablet.address
    return ("match", tablet.match.id) if phase in ("roll", "place", "push", "over") else (phase,)


def still_exists(sight, storage):
    """A player may have replaced a game, or opened an egg, in another tab."""
    if sight[0] == "match":
        return any(f'"id":"{sight[1]}"' in text for text in storage.values())
    return sight != ("hatching",) and "hatching" not in sight[-1]


def act(tablet, chance):
    keys = [node.key for node in tablet.root.walk() if isinstance(node, Button)]
    if tablet.app.router.dialog:
        tablet.tap("abandon" if "abandon" in keys else "close")
    elif tablet.phase in ("roll", "place", "push") and chance.random() < 0.6:
        tablet.play_until("over") if chance.random() < 0.15 else tablet.play_moves(1)
    elif tablet.marks["data-whose"] and chance.random() < 0.3:
        tablet.app.dragons.choose(chance.choice(("green", "blue")))
        tablet.app.router.go(To.ISLAND)
    elif ways := [key for key in keys if key in WAYS or key in ("wake-green", "wake-blue")]:
        tablet.tap(chance.choice(ways))
    else:
        tablet.app.router.go(To.SETUP)


@pytest.mark.parametrize("seed", range(6))
def test_no_tab_ever_shows_another_game_or_child_than_it_had(seed):
    chance, storage = random.Random(seed), Storage({KEY: json.dumps({"version": 2, "dragon": "green"})})
    tabs = [Tablet(link, storage).let_pass(500) for link in chance.sample(LINKS, 3)]
    seen = [{} for _ in tabs]  # by history entry
    checks = 0
    for _ in range(120):
        tab = tabs[number := chance.randrange(3)]
        luck, expected = chance.random(), shown(tab)
        if luck < 0.08:
            tab, seen[number], expected = Tablet(chance.choice(LINKS), storage).let_pass(500), {}, None
        elif luck < 0.25:
            tab = tab.reloaded().let_pass(500)
        elif luck < 0.35:
            tab.app.set_hidden(True)
            tab.app.set_hidden(False)
        elif luck < 0.5 and tab.depth and not tab.app.router.dialog:
            expected = seen[number].get(tab.back().depth)
        else:
            act(tab, chance)
            expected = None
        if expected and still_exists(expected, storage):
            checks += 1
            assert shown(tab) == expected
        tabs[number], seen[number][tab.depth] = tab, shown(tab)
    assert checks > 20
