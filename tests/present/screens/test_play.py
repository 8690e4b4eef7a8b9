"""A running game."""

import pytest

from game.core import solver
from tests.present.tablet import TWO, Tablet


def test_only_the_discs_in_the_windows_reach_the_screen():
    tablet = Tablet(TWO)
    for _ in range(25):
        tablet.play_moves(1)
        drawn = [node for node in tablet.having("disc") if node.key.startswith("disc")]
        assert len(drawn) == sum(map(len, tablet.game.view().windows))
    assert len(Tablet(TWO + "&glass=on").having("disc")) > 40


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


def test_a_dragon_can_be_taken_back_once_and_only_until_the_next_move():
    tablet = Tablet(TWO).tap("roll", "channel1", "channel2", "undo")
    assert (tablet.game.places, tablet.root.find("undo")) == ((1, None), None)
    assert tablet.tap("channel3", "channel4").root.find("undo") is None


def test_a_dragon_can_be_taken_back_while_a_bot_thinks():
    tablet = Tablet("players=human,easy&seed=7").tap("roll").press("channel1")
    tablet.let_pass(900).press("undo").wait()
    assert (tablet.game.places, tablet.game.to_move) == ((None, None), 0)
    assert tablet.tap("channel2").root.find("undo") is None  # the bot has placed


def test_a_stuck_chip_rumbles_and_stays(monkeypatch):
    tablet = Tablet(TWO).play_moves(3)
    held = len(tablet.having("held"))
    monkeypatch.setattr(solver, "shove", lambda *_: None)
    tablet.play_moves(1)
    assert ("stuck" in tablet.sounds, "volcano" in tablet.animated) == (True, True)
    assert len(tablet.having("held")) == held


def test_nothing_runs_while_a_person_thinks_a_dialog_is_open_or_the_tab_is_hidden():
    assert Tablet(TWO).play_moves(4).let_pass(4000).clock.timers == {}
    tablet = Tablet("players=easy,easy&seed=1")
    tablet.wait(lambda: tablet.game.moves == 4)
    tablet.app.set_hidden(True)
    assert (tablet.clock.timers, tablet.awake) == ({}, False)
    tablet.app.set_hidden(False)
    assert tablet.awake
    assert tablet.press("rules").wait().clock.timers == {}
    assert tablet.game.moves == 4
    assert tablet.tap("close").phase == "over"


def test_in_table_mode_the_card_faces_whoever_must_act():
    tablet = Tablet("players=human,human,human,human&mode=table").play_moves(1)
    for degrees in (0, 90, 180, 270):
        assert f"rotate:{degrees}deg" in tablet.root.find("words").style
        tablet.play_moves(1)
    assert "rotate:0deg" in Tablet(TWO).play_moves(2).root.find("words").style
