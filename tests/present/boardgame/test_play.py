"""A running game."""

import re

import pytest

from game.core import Dropped, Place, Pushed, solver
from game.present.boardgame.controllers import Computer
from game.present.boardgame.play.captions import RUT
from tests.present.tablet import TWO, Tablet


def test_only_the_discs_in_the_windows_reach_the_screen():
    tablet = Tablet(TWO)
    for _ in range(25):
        tablet.play_moves(1)
        drawn = [node for node in tablet.having("disc") if node.key.startswith("disc")]
        assert len(drawn) == sum(map(len, tablet.game.view().windows))
    assert len(Tablet(TWO + "&glass=on").having("disc")) > 40


def test_a_disc_keeps_its_element_while_in_sight_and_not_under_the_lid():
    tablet, gone, kept = Tablet(TWO), set(), 0

    def discs():
        return {node.key: node for node in tablet.root.find("discs").children}

    def colour(disc):
        return re.search(r"chip-\w+", [*disc.walk()][-1].attributes["class"])[0]

    for _ in range(25):
        before = discs()
        tablet.play_moves(1)
        after = discs()
        assert not gone & after.keys(), "a hidden chip could be followed by its element"
        gone |= before.keys() - after.keys()
        for key in before.keys() & after.keys():
            assert colour(before[key]) == colour(after[key])
            kept += before[key].style != after[key].style
    assert kept > 50 and gone


@pytest.mark.parametrize(
    ("moves", "key", "why"),
    [(0, "channel1", "First roll"), (1, "roll", "First pick"), (2, "channel1", "A dragon is there")],
)
def test_a_wrong_tap_says_why_and_changes_nothing(moves, key, why):
    tablet = Tablet(TWO).play_moves(moves)
    game = tablet.game
    assert tablet.tap(key).text_of("caption").startswith(why)
    assert tablet.game is game


def test_the_selected_chip_is_pushed_and_the_others_stay_put():
    tablet = Tablet(TWO).play_moves(3)
    hand = tablet.game.hand
    tablet.tap("chip2", tablet.next_key())
    assert [node.key for node in tablet.having("held")] == [f"chip{i}" for i in range(len(hand)) if i != 2]
    assert sorted(tablet.game.hand) == sorted(hand[:2] + hand[3:])
    assert [node.attributes["aria_pressed"] for node in tablet.having("held")].count(True) == 1


def test_placings_can_be_taken_back_until_the_first_push():
    tablet = Tablet(TWO).tap("roll", "channel1", "channel2")
    assert tablet.let_pass(60_000).reloaded().tap("undo").game.places == (1, None)
    tablet = Tablet(TWO).tap("roll", "channel1", "channel2", "undo", "undo")
    assert (tablet.game.places, tablet.root.find("undo")) == ((None, None), None)
    assert tablet.tap("channel1", "channel3", "channel4").root.find("undo") is None


@pytest.mark.parametrize("ms", [600, 60_000])
def test_the_computers_later_placings_go_back_too_and_an_open_question_is_dropped(ms):
    tablet = Tablet("players=human,easy,hard&seed=7").tap("roll")
    rolled = tablet.game
    tablet.press("channel1").let_pass(ms).press("undo").let_pass(5000)
    assert (tablet.game, tablet.screen.board.dragons.places) == (rolled, [None] * 3)
    assert None not in tablet.tap("channel2").game.places


@pytest.mark.parametrize("keys", [["undo"], ["settings"], ["settings", "close"], []])
def test_a_late_answer_counts_only_if_nothing_came_between(keys, monkeypatch):
    answers = []
    monkeypatch.setattr(Computer, "ask", lambda self, view, answer: answers.append(answer))
    tablet = Tablet("players=human,easy&seed=7").tap("roll").press("channel1").let_pass(3000)
    for key in keys:
        tablet.press(key).let_pass(3000)
    answers[0](Place(5))
    assert (tablet.game.places[1] == 5) == (not keys)


def test_watching_a_push_again_shows_the_whole_bite_and_its_route_stays_lit_until_the_next_move():
    tablet = Tablet(TWO)
    while not any(isinstance(e, Dropped) and e.seat is not None for e in tablet.game.history[-1:]):
        tablet.play_moves(1)
    tablet.let_pass(5000).press("watch")

    def is_eating():
        return any(node.attributes.get("data_eating") for node in tablet.root.walk())

    began = tablet.wait(is_eating).now
    assert tablet.wait(lambda: not is_eating()).now - began > 2000
    assert tablet.wait().tap("settings", "close").let_pass(20_000).having("glow")
    assert not tablet.play_moves(1).having("glow")


def test_a_stuck_chip_rumbles_and_stays(monkeypatch):
    tablet = Tablet(TWO).play_moves(3)
    held = len(tablet.having("held"))
    monkeypatch.setattr(solver, "shove", lambda *_: None)
    tablet.play_moves(1)
    assert ("stuck" in tablet.sounds, "volcano" in tablet.animated) == (True, True)
    assert len(tablet.having("held")) == held


def test_nothing_runs_while_a_person_thinks_a_dialog_is_open_or_the_tab_is_hidden():
    assert Tablet(TWO).play_moves(4).let_pass(8000).clock.timers == {}
    tablet = Tablet("players=easy,easy&seed=1")
    tablet.wait(lambda: tablet.game.moves == 4)
    tablet.app.set_hidden(True)
    assert (tablet.clock.timers, tablet.awake) == ({}, False)
    tablet.app.set_hidden(False)
    assert tablet.awake
    assert tablet.press("settings").wait().clock.timers == {}
    assert tablet.game.moves == 4
    assert tablet.tap("close").phase == "over"


def test_in_table_mode_the_bubble_faces_whoever_must_act():
    tablet = Tablet("players=human,human,human,human&mode=table").play_moves(1)
    for degrees in (0, 90, 180, 270):
        assert f"rotate:{degrees}deg" in tablet.root.find("words").style
        tablet.play_moves(1)
    assert "rotate:0deg" in Tablet(TWO).play_moves(2).root.find("words").style


def test_the_route_glows_and_then_fades():
    tablet = Tablet(TWO).play_moves(4)
    assert sum(key.startswith("stream") for key in tablet.animated) >= 2
    assert not tablet.having("glow")  # only the animation lights them


def test_just_the_chips_at_the_very_edge_wobble_and_their_dragons_lean():
    tablet, leaning = Tablet(TWO + "&speed=instant"), 0
    for _ in range(30):
        view = tablet.play_moves(1).game.view()
        edge = [channel for channel, window in enumerate(view.windows) if window[0].depth < 0.25]
        moods = [tablet.dragon(seat).attributes["data_mood"] for seat in (0, 1)]
        assert len(tablet.having("wobbles")) == len(edge)
        assert [mood == "lean" for mood in moods] == [place in edge for place in view.places]
        leaning += "lean" in moods
    assert leaning


def test_a_missed_chip_rolls_away_and_a_dragon_nearby_minds():
    tablet = Tablet(TWO).tap("roll", "channel1", "channel3", "channel5")
    assert tablet.game.history[-1] == Dropped("yellow", 0, None)
    moods = [tablet.dragon(seat).attributes["data_mood"] for seat in (0, 1)]
    assert ("missed0" in tablet.animated, moods[0], moods[1] == "miss") == (True, "miss", False)


@pytest.mark.parametrize("reloads", [False, True])
def test_watch_shows_the_last_push_again_slowly_with_the_lid_on(reloads):
    tablet = Tablet(TWO).play_until("push")
    assert tablet.root.find("watch") is None
    tablet.play_until("roll").play_moves(1)
    tablet = tablet.reloaded().wait() if reloads else tablet
    game, stored, began = tablet.game, dict(tablet.storage), tablet.now
    tablet.press("watch").wait(lambda: tablet.having("glow"))
    pushed = next(event for event in reversed(game.history) if isinstance(event, Pushed))
    assert f"into channel {pushed.channel + 1}" in " ".join(tablet.announced[-1:])
    assert len(tablet.having("disc")) < 32
    assert tablet.wait().now - began > 3000
    assert (tablet.game, tablet.storage, tablet.phase) == (game, stored, "place")


def test_a_computer_goes_on_after_watch_has_interrupted_it():
    tablet = Tablet("players=easy,human&seed=7").wait().press("channel7")
    tablet.wait(lambda: tablet.game.moves == 5).press("watch")
    assert (tablet.wait().phase, tablet.game.active) == ("roll", 1)


def test_cutting_any_animation_off_loses_nothing():
    steady = Tablet("players=human,easy&seed=3&speed=instant").play_moves(12)
    tablet = Tablet("players=human,easy&seed=3")
    for move in range(12):
        tablet.press(tablet.next_key()).let_pass(move * 83)
        tablet.app.set_hidden(True)
        tablet.app.set_hidden(False)
    assert tablet.wait().match == steady.match._replace(id=tablet.match.id)
    assert [node.style for node in tablet.having("disc")] == [node.style for node in steady.having("disc")]


def test_a_game_in_a_rut_gets_a_nudge_to_where_the_chips_come_out():
    tablet = Tablet("players=human,human,human&seed=1&speed=instant")
    while "Try this spot" not in tablet.wait().text_of("caption"):
        assert tablet.game.moves < 300
        tablet.tap("roll" if tablet.phase == "roll" else f"channel{tablet.game.view().free_channels[0]}")
    drops = [event for event in tablet.game.history if isinstance(event, Dropped)][-RUT:]
    assert {drop.seat for drop in drops} == {None}
    pointed = tablet.screen._shore.layout.board.channel_at(*tablet.box_of("pointer").middle)
    assert [drop.channel for drop in drops].count(pointed) > 1


def test_the_bag_and_the_volcano_answer_change_nothing_and_keep_quiet_during_a_line():
    tablet = Tablet(TWO, size=(390, 844)).wait()
    stored, toys = dict(tablet.storage), [node.key for node in tablet.having("toy")]
    tablet.sounds.clear()
    assert len(set(tablet.tap(*toys).sounds)) == len(toys) == 2
    assert tablet.text_of("caption") == f"Bag: {tablet.game.view().bag_count} chips"
    tablet.let_pass(3000).sounds.clear()
    tablet.speaking = True
    assert (tablet.tap(*toys).sounds, tablet.storage) == ([], stored)
    assert tablet.text_of("caption") == "Moss, roll the die!"


def test_a_host_learns_whose_turn_it_is_after_a_reload_too():
    tablet = Tablet(TWO).play_until("push").play_until("roll").play_moves(2)
    assert [detail["seat"] for _, detail in tablet.told] == [0, 1]
    assert [(event, detail["name"]) for event, detail in tablet.reloaded().told] == [("turn", "Splash")]


def test_a_computer_stops_thinking_once_it_has_moved():
    tablet = Tablet("players=human,easy&seed=7&speed=instant").play_moves(2)
    assert "think" not in [node.attributes["data_mood"] for node in tablet.having("dragon")]
