"""The counting, the result, and the next game."""

import pytest

from game.core import Dropped, Game
from tests.present.tablet import TWO, Tablet


def shown_scores(tablet):
    return tuple(node.attributes["data_score"] for node in tablet.having("points"))


@pytest.mark.parametrize(
    "query",
    [
        TWO,
        "players=human,easy,medium&seed=1&speed=fast&mode=table&lang=fr",
        "players=hard,human,random,human&seed=2&glass=on&bellies=open&lang=de",
    ],
)
def test_a_whole_game_is_shown_and_counted(query):
    tablet = Tablet(query).play_until("over").wait()
    game = tablet.game
    assert shown_scores(tablet) == game.scores()
    assert len(tablet.having("crown")) == len(game.winners()) + 1  # and one on the card
    assert len(tablet.having("pair")) == sum(belly.count("grey") for belly in game.bellies)
    eaten = [e.chip for e in game.history if isinstance(e, Dropped) and e.seat is not None]
    assert [sound for sound in tablet.sounds if sound in ("red", "orange", "yellow", "grey")] == eaten
    assert str(max(game.scores())) in tablet.spoken
    assert [event for event, _ in tablet.told].count("gameover") == 1
    assert tablet.told[-1][1]["scores"] == game.scores()
    assert not tablet.awake


def test_the_finale_can_be_skipped():
    tablet = Tablet(TWO).play_until("scoring")
    tablet.wait(lambda: "climb" in tablet.sounds)
    assert set(shown_scores(tablet)) == {None}
    assert shown_scores(tablet.press("skip")) == tablet.game.scores()
    assert tablet.press("again").phase == "over"  # the second half of a double tap


def test_play_again_keeps_players_and_volcano_unless_they_looked_inside():
    tablet = Tablet(TWO + "&speed=instant").play_until("over")
    last = tablet.match
    tablet.tap("again")
    assert (tablet.match.seats, tablet.game.volcano) == (last.seats, last.game.volcano)
    last = tablet.play_until("over").game
    tablet.tap("look", "result", "again")
    assert tablet.game.volcano == Game.new(seed=tablet.game.seed).volcano != last.volcano


def test_an_update_waits_for_the_end_of_the_game():
    tablet = Tablet(TWO + "&speed=instant").play_moves(2)
    tablet.update_waiting = True
    tablet.screen.on_update()
    tablet.tap("settings", "leave", "resume").play_until("over")
    assert tablet.updates == 0
    assert tablet.tap("again").updates == 1
