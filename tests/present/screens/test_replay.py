"""Looking inside after a game."""

from game.core import solver
from tests.present.tablet import TWO, Tablet


def test_the_replay_steps_through_the_real_game_and_changes_nothing():
    tablet = Tablet(TWO + "&speed=instant").play_until("over").tap("look")
    game = tablet.game
    assert len(tablet.having("disc")) == len(game.volcano.discs)
    assert len(tablet.tap("step").having("disc")) == len(game.opening.discs)
    assert tablet.tap("play").game is game


def test_a_game_from_another_solver_shows_its_inside_but_no_false_replay(monkeypatch):
    tablet = Tablet(TWO + "&speed=instant").play_until("over")
    monkeypatch.setattr(solver, "STEP", 0.1)
    assert "too old" in tablet.tap("look", "step").text_of("caption")
    assert len(tablet.having("disc")) == len(tablet.game.volcano.discs)
