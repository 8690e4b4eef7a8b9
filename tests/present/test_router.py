"""Going from screen to screen, and back."""

import inspect
from importlib import import_module

import pytest

from game.present.navigator import Screen, To
from tests.present.tablet import TWO, Tablet


@pytest.mark.parametrize("to", To, ids=lambda to: to.name)
def test_every_destination_is_a_screen_that_is_handed_neither_the_app_nor_the_game(to):
    kind = getattr(import_module(f"game.present.screens.{to.value.module}"), to.value.name)
    assert issubclass(kind, Screen)
    assert not {"app", "game", "match", "device"} & set(inspect.signature(kind).parameters)


def test_back_closes_a_dialog_and_then_leads_to_the_title_with_the_game_kept():
    tablet = Tablet("lessons=off").set_up("green", "blue").play_moves(2).tap("rules")
    game = tablet.game
    assert (tablet.depth, tablet.back().having("sheet"), tablet.phase) == (2, [], "place")
    assert (tablet.back().phase, tablet.depth) == ("setup", 0)
    assert tablet.tap("resume").game == game


def test_from_the_screen_that_a_link_opens_back_leaves():
    tablet = Tablet(TWO)
    assert (tablet.depth, tablet.tap("settings").depth, tablet.tap("close").depth) == (0, 1, 0)


def test_a_pack_that_does_not_arrive_gets_a_notice_and_can_be_tried_again():
    tablet = Tablet()
    tablet.packs_arrive = False
    assert (tablet.tap("island").phase, "didn’t arrive" in tablet.text_of("notice")) == ("setup", True)
    tablet.packs_arrive = True
    assert tablet.tap("island").phase == "island"


def test_an_error_is_explained_and_the_game_carries_on():
    tablet = Tablet(TWO).play_moves(2).press("channel5")
    tablet.app.fail("gremlin")
    assert (tablet.wait().phase, tablet.text_of("trace")) == ("failed", "gremlin")
    assert (tablet.tap("retry").phase, tablet.game.moves) == ("push", 3)
