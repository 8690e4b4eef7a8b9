"""Other tabs, erasing, outages and damage, as a family meets them."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.core import Game, Pushed, Roll, solver
from game.puzzles import CHAPTERS, PUZZLES
from tests.present.island.playing import KEY, NAMES, moves_of, play, stars_in, stored, visit
from tests.present.storage.outages import Flaky
from tests.present.tablet import TWO, Storage, Tablet

QUICK = TWO + "&speed=instant"
SETTINGS = "lecker-lava:settings"
SAVE = json.loads((Path(__file__).parents[2] / "fixtures/save-v1.json").read_text("utf-8"))


def complaints(tablet):
    return sum("can’t save" in line for line in tablet.announced)


def finished(steps):
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        return stop.value


def test_two_tabs_keep_each_others_ratings():
    storage, links = Storage(), ["players=human,buddy&speed=instant", "players=buddy,human&speed=instant"]
    older, newer = (Tablet(f"{link}&seed=5", storage) for link in links)
    newer.play_until("over")
    older.play_until("over")
    assert None not in [Tablet(link, storage).match.strength for link in links]


def test_two_tabs_keep_each_others_lessons():
    storage = Storage()
    older, newer = Tablet(storage=storage), Tablet(storage=storage)
    newer.app.lessons.learn("roll")
    older.app.lessons.learn("bag")
    assert [*map(older.reloaded().app.lessons.is_due, ("roll", "bag", "push"))] == [False, False, True]


def test_two_tabs_keep_each_others_outfits():
    *earlier, last = CHAPTERS[0].names
    record = {"version": 1, "dragon": "green", "unfinished": {}}
    record["stars"] = dict.fromkeys(("green", "blue"), dict.fromkeys(earlier, 7))
    storage = Storage({KEY: json.dumps(record)})
    older = visit(last, storage)
    storage[KEY] = json.dumps(record | {"dragon": "blue"})
    play(visit(last, storage), *PUZZLES[last].solution)
    play(older, *PUZZLES[last].solution)
    dressed, plain = Tablet(TWO, storage), Tablet(TWO)
    assert [dressed.dragon(seat).svg != plain.dragon(seat).svg for seat in (0, 1)] == [True, True]


def test_an_older_tab_of_a_puzzle_catches_up():
    name = next(name for name in NAMES if PUZZLES[name].par > 4)
    older, way = visit(name), PUZZLES[name].solution
    play(visit(name, older.storage), *way[:4])
    assert moves_of(play(older, way[0])) == moves_of(visit(name, older.storage)) == 4
    assert "another tab" in " ".join(older.announced)
    assert play(older, *way[4:]).phase == "solved"


@pytest.mark.parametrize("from_an_earlier_release", [False, True])
@pytest.mark.parametrize("plays_on", [False, True])
def test_every_tab_forgets_what_one_erased(from_an_earlier_release, plays_on):
    link = TWO + "&names=Mia,Opa"
    storage = Tablet(link).play_moves(2).storage
    if from_an_earlier_release:
        storage.pop("lecker-lava:stamp", None)
    other, eraser = Tablet(link, storage), Tablet(link, storage).tap("settings", "parents", "ask-erase")
    eraser.gestures.type("erase-word", "erase")
    eraser.tap("erase")
    if plays_on:
        Tablet("players=human,easy", storage)
    left = dict(storage)
    other.play_moves(2)
    assert (storage, other.restarts, complaints(other)) == (left, 1, 0)


@pytest.mark.parametrize("leave", [lambda t: t.tap("island"), lambda t: t.app.set_hidden(True)])
def test_what_could_not_be_written_is_tried_again(leave):
    tablet = visit(NAMES[0], storage := Flaky())
    storage.can_write = False
    play(tablet, *PUZZLES[NAMES[0]].solution)
    storage.can_write = True
    leave(tablet)
    assert stars_in(storage) == {"green": {NAMES[0]: 7}}


def test_each_outage_gets_one_notice():
    tablet = Tablet(QUICK, storage := Flaky())
    for outages in (1, 2):
        storage.can_write = False
        assert complaints(tablet.play_moves(2).let_pass(20_000).play_moves(1).let_pass(20_000)) == outages
        storage.can_write = True
        assert tablet.play_moves(1).reloaded().game == tablet.game


def test_storage_that_cannot_be_read_is_not_taken_for_empty():
    tablet = visit(NAMES[1], storage := Flaky(stored({NAMES[0]: 7})))
    storage.can_read = False
    play(tablet, *PUZZLES[NAMES[1]].solution)
    storage.can_read = True
    assert (complaints(tablet), tablet.restarts) == (1, 0)
    assert stars_in(tablet.tap("island").storage) == {"green": {NAMES[0]: 7, NAMES[1]: 7}}


def test_a_game_that_could_not_be_read_at_the_start_is_not_written_over():
    played = Tablet(QUICK, storage := Flaky()).play_moves(6).game
    storage.can_read = False
    tablet = Tablet(QUICK, storage).play_moves(1)
    storage.can_read = True
    assert tablet.play_moves(1).game == tablet.reloaded().game == played


def test_a_damaged_save_is_not_removed_while_no_copy_can_be_written():
    storage = Flaky({"lecker-lava:game::": "{"})
    storage.can_write = False
    tablet = Tablet(storage=storage)
    assert storage == {"lecker-lava:game::": "{"}
    storage.can_write = True
    tablet.app.set_hidden(True)
    assert storage["lecker-lava:game:::aside:1"] == "{"


def test_a_bad_star_costs_no_other():
    text = json.dumps(
        json.loads(stored({})[KEY]) | {"stars": {"green": {"1-1": 7, "1-2": 8}, "pink": {"1-1": 5}}}
    )
    storage = play(visit("1-3", Storage({KEY: text})), *PUZZLES["1-3"].solution).storage
    assert stars_in(storage) == {"green": {"1-1": 7, "1-3": 7}, "pink": {"1-1": 5}}
    assert storage[f"{KEY}:aside:1"] == text


def test_a_huge_count_of_buddy_games_costs_only_that_rating():
    text = json.dumps({"version": 1, "mode": "table", "buddy": {"green": [0.5, 10**400], "blue": [0.4, 3]}})
    tablet = Tablet("players=human,buddy&seed=5&speed=instant", Storage({SETTINGS: text})).play_until("over")
    assert (tablet.storage[f"{SETTINGS}:aside:1"], tablet.reloaded().app.settings["mode"]) == (text, "table")
    assert Tablet("players=buddy,human", tablet.storage).match.strength == 0.4


@pytest.mark.parametrize(("played", "players"), [(1, "human,human"), (1, "easy,human"), (20, "human,human")])
def test_unplayed_games_make_room_first(played, players):
    storage, links = Storage(), [f"players=human,human&seed={seed}&speed=instant" for seed in range(played)]
    for link in links:
        Tablet(link, storage).play_moves(1)
    for seed in range(100, 121):
        Tablet(f"players={players}&seed={seed}&speed=instant", storage).wait()
    assert sum(":game:" in key for key in storage) <= 21
    assert [Tablet(link, Storage(storage)).game.moves for link in links] == [1] * played


def test_finished_games_make_room_first():
    storage = Tablet(QUICK).play_moves(1).storage
    Tablet("players=easy,easy&seed=1&speed=instant", storage).play_until("over")
    for seed in range(100, 119):
        Tablet(f"players=human,human&seed={seed}&speed=instant", storage).play_moves(1)
    assert not any("easy" in key for key in storage)
    assert Tablet(QUICK, storage).game.moves == 1


def long_game(moves):
    """Storage with the first turn of a game repeated, which a save allows and is quick to make."""
    game = Game.new(3, 7)
    while not game.moves or game.hand:
        game = game.play(game.legal_moves()[0])[0]
    turns = moves // game.moves + 1
    game = replace(game, moves=game.moves * turns, history=game.history * turns)
    seats = [seat | {"player": "human"} for seat in SAVE["seats"]]
    save = SAVE | {"seats": seats, "can_take_back": False, "game": json.loads(game.to_json())}
    return Storage({"lecker-lava:game::": json.dumps(save, separators=(",", ":"))})


def test_a_game_of_10000_moves_can_be_opened_again():
    session = Tablet(storage=(storage := long_game(10_000))).session
    session.play(Roll())
    assert Tablet(storage=storage).session.moves == session.moves > 10_000


def test_what_is_too_long_to_be_opened_is_not_written(monkeypatch):
    tablet = Tablet(QUICK).play_moves(1)
    monkeypatch.setattr("game.present.storage.documents.MAX_SIZE", 100)
    assert (complaints(tablet.play_moves(1)), tablet.reloaded().game.moves) == (1, 1)


@pytest.mark.parametrize("volcano", ["classic", "little"])
def test_after_a_reload_the_last_push_is_found_by_solving_it_alone(volcano, monkeypatch):
    tablet, solved, shove = Tablet(f"{QUICK}&volcano={volcano}"), [], solver.shove
    assert finished(tablet.app.looking_back.last_push()) is None
    monkeypatch.setattr(solver, "shove", lambda *push: solved.append(push) or shove(*push))
    tablet.play_moves(3)
    for _ in range(20):
        before = tablet.game
        after, events = before.play([*tablet.play_moves(1).game.moves_played()][before.moves])
        if isinstance(events[0], Pushed):
            expected = (before.view(), before.volcano.discs), events, (after.view(), after.volcano.discs)
        looking_back = tablet.reloaded().app.looking_back
        solved.clear()
        assert (finished(looking_back.last_push()), len(solved)) == (expected, 1)


def test_a_save_of_an_earlier_release_still_shows_its_last_push():
    tablet = Tablet(storage=Storage({"lecker-lava:game::": json.dumps(SAVE)}))
    pushes = [event for event in tablet.game.history if isinstance(event, Pushed)]
    assert finished(tablet.app.looking_back.last_push()).events[0] == pushes[-1]
