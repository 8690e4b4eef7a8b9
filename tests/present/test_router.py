"""Going from screen to screen, and back."""

import pytest

from game.present.navigator import To
from game.present.ui.geometry import Box
from game.puzzles import PUZZLES, encode
from tests.present.tablet import TWO, Storage, Tablet

PLACES = [
    TWO,
    f"{TWO}&lessons=on",
    *(f"screen={name}" for name in ("title", "result", "replay", "island", "playground", "workshop")),
    *(f"puzzle={name}" for name in ("1-1", "daily", encode(PUZZLES["1-2"]))),
]


@pytest.fixture(scope="module")
def finished():
    """What is stored after a game."""
    return (
        Tablet("volcano=little&lessons=off&speed=instant").set_up("green", "blue").play_until("over").storage
    )


def keys_in(node):
    return {each.key for each in node.walk() if each.key}


def test_closing_a_dialog_returns_to_the_one_before_and_to_the_button_that_opened_it():
    tablet = Tablet().tap("settings", "parents", "licences")
    assert (tablet.depth, tablet.focused) == (3, "close")
    for shown, focused in (("parents", "licences"), ("settings", "parents")):
        assert tablet.tap("close").root.find(f"dialog-{shown}")
        assert tablet.focused == focused
    assert (tablet.tap("close").having("sheet"), tablet.focused, tablet.depth) == ([], "settings", 0)


def test_a_slow_pack_leaves_alone_a_player_who_has_gone_elsewhere():
    tablet = Tablet().tap("wake-blue")
    tablet.pack_time = 60_000
    tablet.press("island").press("settings").tap("close", "wake-blue", "wake-green")
    assert tablet.let_pass(61_000).phase == "setup"
    assert tablet.tap("island").phase == "island"


def test_a_rotation_does_not_end_the_wait_for_a_pack():
    tablet = Tablet().tap("wake-blue").press("island")
    tablet.app.resize(Box(0, 0, 768, 1024))
    assert tablet.wait().phase == "island"


def test_back_closes_a_dialog_and_then_leads_to_the_title_with_the_game_kept():
    tablet = Tablet("lessons=off").set_up("green", "blue").play_moves(2).tap("settings")
    game = tablet.game
    assert (tablet.depth, tablet.back().having("sheet"), tablet.phase) == (2, [], "place")
    assert (tablet.back().phase, tablet.depth) == ("setup", 0)
    assert tablet.tap("resume").game == game


def test_from_the_screen_that_a_link_opens_back_leaves():
    tablet = Tablet(TWO)
    assert (tablet.depth, tablet.tap("settings").depth, tablet.tap("close").depth) == (0, 1, 0)


def test_a_pack_that_does_not_arrive_is_explained_and_can_be_tried_again():
    tablet = Tablet().tap("wake-blue")
    tablet.packs_arrive = False
    assert (tablet.tap("island", "retry").phase, "didn’t arrive" in tablet.text_of("caption")) == (
        "setup",
        True,
    )
    tablet.packs_arrive = True
    assert tablet.tap("retry").phase == "island"


def test_an_error_is_explained_and_the_game_carries_on():
    tablet = Tablet(TWO).play_moves(2).press("channel5")
    tablet.app.fail("gremlin")
    assert (tablet.wait().phase, tablet.text_of("trace")) == ("failed", "gremlin")
    assert (tablet.tap("retry").phase, tablet.game.moves) == ("push", 3)


@pytest.mark.parametrize("address", PLACES)
def test_a_dialog_shares_no_key_with_the_screen_beneath_it(address, finished):
    tablet = Tablet(address, Storage(finished)).wait()
    beneath = keys_in(tablet.root)
    for dialog in (To.RULES, To.SETTINGS, To.PARENTS, To.LICENCES, To.ERASE):
        tablet.app.router.open(dialog, "settings")
        keys = set().union(*map(keys_in, tablet.app.router.dialog.nodes()))
        assert "close" in keys
        assert not keys & beneath
