"""The buddy plays as well as its strength says, and its rating follows the child."""

from dataclasses import replace
from statistics import fmean

import pytest

from game.bots import make_bot
from game.bots.buddy import Rating
from game.core import BadOption, Chip, Dropped, Phase
from tests.bots.games import played
from tools.buddy import career


def views():
    return [game.view() for game in played("hard,easy") if game.phase is not Phase.ROLL]


def moves(views, level, strength=None):
    return [make_bot(level, seed, strength).choose(view) for seed, view in enumerate(views)]


@pytest.mark.parametrize(("strength", "level"), [(0, "random"), (1, "hard")])
def test_its_ends_are_the_random_and_the_hard_dragon(strength, level):
    assert moves(views(), "buddy", strength) == moves(views(), level)


def test_more_strength_only_ever_turns_whims_into_good_moves():
    best = moves(views(), "hard")
    good = [
        {number for number, move in enumerate(moves(views(), "buddy", strength)) if move == best[number]}
        for strength in (0, 0.4, 0.7, 1)
    ]
    assert good[0] < good[1] < good[2] < good[3]


@pytest.mark.parametrize("leader", [0, 1])
def test_it_makes_the_same_slips_whoever_leads(leader):
    feast = (Dropped(Chip.YELLOW, 0, leader),) * 3
    ahead = [replace(view, history=(*feast, *view.history)) for view in views()[:20]]

    def slips(views):
        thoughts = [make_bot("buddy", seed, 0.6).think(view) for seed, view in enumerate(views)]
        return [len(list(thought)) == 1 for thought in thoughts]  # a whim takes one slice

    assert slips(ahead) == slips(views()[:20])
    assert set(slips(ahead)) == {True, False}


@pytest.mark.parametrize("strength", [-0.01, 1.01, float("nan"), float("inf"), "0.5", True, [], 1j])
def test_a_bad_strength_is_refused(strength):
    with pytest.raises(BadOption, match="from 0 to 1"):
        make_bot("buddy", strength=strength)


def test_no_other_level_has_a_strength():
    with pytest.raises(BadOption, match="only buddy"):
        make_bot("hard", strength=1)


def test_the_rating_follows_the_margin():
    rating = Rating(0.5, 4)
    clear_loss, loss, win, clear_win = (rating.after(points, 8) for points in (0, 7, 9, 16))
    assert clear_loss.strength < loss.strength < rating.strength < win.strength < clear_win.strength
    assert win.games == 5


def test_the_rating_settles_but_never_stops_following():
    first, later, much_later = (Rating(0.5, games).after(9, 5).strength for games in (0, 10, 10**6))
    assert first > later > much_later > 0.51


@pytest.mark.parametrize(("points", "end"), [((60, 0), 1), ((0, 60), 0)])
def test_the_strength_stays_in_its_range(points, end):
    rating = Rating()
    for _ in range(10):
        rating = rating.after(*points)
    assert rating == (end, 10)


def test_one_lucky_game_does_not_make_it_a_master():
    assert Rating().after(40, 0).strength < 0.65


def test_it_finds_each_players_level():
    def strength(level):
        return fmean(strength for seed in (0, 1) for strength, _ in list(career(level, seed, 6))[3:])

    assert strength("random") < 0.3 < 0.4 < strength("medium") < 0.8
