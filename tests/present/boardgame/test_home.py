"""What each child has earned shows at the title, and is chosen at their dragon."""

import subprocess
import sys

import pytest

from game.present.family.document import CHAPTER_PUZZLES, Star
from game.present.figures.babies import BABIES
from tests.present.tablet import Tablet

CHAPTER_ONE = dict.fromkeys(CHAPTER_PUZZLES[0], Star.SOLVED)


def home(**owned):
    """A new visit of a newcomer's family, in which the green dragon has earned these things."""
    before = Tablet()
    before.app.dragons.change("green", lambda dragon: dragon._replace(**owned))
    return Tablet("lessons=off", storage=before.storage)


def values(node, attribute):
    return [each.attributes[attribute] for each in node.walk() if attribute in each.attributes]


def nest(tablet, attribute, colour="green"):
    return values(tablet.root.find(f"bed-{colour}"), attribute)


@pytest.mark.parametrize(
    ("owned", "left", "line"),
    [
        ({}, 1, "Play one game, and the egg hatches!"),
        ({"games": 1, "babies": (0,)}, 2, "Play 2 games, and the egg hatches!"),
        ({"games": 15, "babies": (0, 1, 2, 3, 4, 5)}, 10, "Solve 10 more puzzles, and the egg hatches!"),
    ],
)
def test_an_egg_shows_and_tells_the_steps_that_are_left(owned, left, line):
    tablet = home(flights={"classic-2": 1}, **owned)
    assert nest(tablet, "data_steps_left") == [left]
    before = tablet.text_of("caption")
    assert tablet.tap("egg-green").text_of("caption") == tablet.spoken[-1] == line
    assert tablet.let_pass(6000).text_of("caption") == before


def test_an_egg_that_is_ready_hatches_at_a_tap_and_the_way_back_finds_the_same_dragons_awake():
    tablet = home(games=1).tap("wake-blue", "wake-pink", "egg-green")
    assert (tablet.phase, tablet.app.dragons.current) == ("hatching", "green")
    assert tablet.back().screen.choices.playing == ["blue", "pink"]


@pytest.mark.parametrize("count", range(13))
def test_a_nest_accounts_for_every_baby_and_shows_six_at_most(count):
    tablet = home(babies=tuple(range(count)))
    shown = nest(tablet, "data_baby")
    assert len(set(shown)) == len(shown) <= 6
    assert len(shown) + int(tablet.text_of("more-babies") or 0) == count
    assert shown[:1] == list(range(count))[-1:]  # the newest comes along
    assert bool(tablet.root.find("egg-green")) == (count < 12)
    if count > 1:
        assert values(tablet.tap("brood-green").root.find("close-up"), "data_baby") == list(range(count))


def test_the_companion_answers_a_tap_with_its_own_call_and_wakes_nobody():
    tablet = home(babies=(0, 4)).press("companion-green")
    assert nest(tablet, "data_pose")[0] == "love"
    assert len(tablet.sounds) == 1 and BABIES[4].name in nest(tablet, "aria_label")[2]
    assert nest(tablet.let_pass(2000), "data_pose")[0] == "idle"
    assert tablet.screen.choices.players == {}


def test_the_baby_that_is_picked_comes_along_from_then_on():
    tablet = home(babies=(0, 1, 2)).tap("wake-green", "nest-green", "take-0")
    assert tablet.spoken[-1] == "Pip comes along!"
    assert nest(tablet.tap("close"), "data_baby")[0] == 0
    assert tablet.focused == "nest-green"
    assert tablet.reloaded().app.dragons["green"].companion == 0


def test_only_an_outfit_that_was_earned_can_be_worn_and_no_pack_is_needed():
    tablet = home(stars=CHAPTER_ONE, babies=(6,))
    tablet.packs_arrive = False
    tablet.tap("wake-green", "nest-green", "outfit-pirate")
    assert (tablet.app.dragons["green"].outfit, tablet.spoken[-1]) == (
        "",
        "A pirate’s hat: solve puzzles to win it!",
    )
    tablet.tap("outfit-flowers", "close")
    assert "d-outfit" in tablet.root.find("wake-green").children[0].children[0].svg
    assert tablet.tap("nest-green", "outfit-none").reloaded().app.dragons["green"].outfit == ""


def test_a_newcomer_has_nothing_to_choose_at_the_dragon():
    assert Tablet().tap("wake-green").root.find("nest-green") is None


def test_the_title_shows_the_familys_landmarks_and_a_close_up_the_childs_own():
    tablet = home(flights={"little-2": 12}, babies=(0, 1))
    tablet.app.dragons.change("blue", lambda dragon: dragon._replace(flights={"classic-3": 15}))
    tablet = tablet.reloaded()
    assert set(values(tablet.root, "data_landmark")) == {"windmill", "toadstool", "lighthouse"}
    close_up = tablet.tap("brood-green").root.find("close-up")
    assert set(values(close_up, "data_landmark")) == {"windmill", "toadstool"}
    assert values(Tablet().root, "data_landmark") == []


def test_the_buddy_sits_in_its_nest_with_the_rank_for_the_child_who_is_awake():
    weak, strong = (home(rating=(strength, 9)).tap("wake-green", "computer") for strength in (0.0, 1.0))
    assert (nest(weak, "data_rank", "pink"), nest(strong, "data_rank", "pink")) == ([1], [5])
    assert strong.tap("companion-pink").spoken[-1] == "The buddy has 5 stars."
    assert nest(strong.tap("player-pink", "level-hard"), "data_rank", "pink") == []


@pytest.mark.parametrize(
    ("answer", "volcano"), [("take-big", "classic"), ("keep-little", "little"), ("close", "little")]
)
def test_the_big_volcano_is_offered_once_after_two_games(answer, volcano):
    assert home(games=1, babies=(0,)).having("offer") == []
    tablet = home(games=2, babies=(0,)).wait()
    assert tablet.having("offer") and "big volcano" in tablet.spoken[-1]
    later = tablet.tap(answer).reloaded().wait()
    assert (later.having("offer"), later.app.settings["volcano"]) == ([], volcano)


def test_a_newcomers_title_imports_neither_a_board_nor_what_is_still_to_be_earned():
    code = "import sys, game.present.boardgame.setup.screen; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    unwanted = ("present.board.", "figures.babies", "boardgame.landmarks", "boardgame.buddy", "home.close_up")
    assert "setup.drawing" in loaded
    assert [name for name in unwanted if name in loaded] == []
