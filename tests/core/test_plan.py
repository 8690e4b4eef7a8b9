"""Track plans as values, and the solver on plans other than the classic one."""

import doctest
import pickle

import pytest

from game.core import CLASSIC, BadOption, Chip, Disc, Game, TrackPlan, Volcano, plan, solver
from game.core.chance import SET_UP, Chance


def cross(half_width=2.5):
    mouths = [(0, -1.5), (half_width, 0), (0, 1.5), (-half_width, 0)]
    return TrackPlan((half_width, 1.5), mouths, [[(-6, 0), (6, 0)], [(0, -5), (0, 5)]], [(0, 0)])


def full_cross():
    """Yellow lies on the crossing, with orange above it and grey at the right end."""
    chips = {(0, 0): Chip.YELLOW, (0, -1): Chip.ORANGE, (2, 0): Chip.GREY}
    spots = [(0, -1), (0, 1), *((x, 0) for x in range(-2, 3))]
    return Volcano(tuple(Disc(chips.get(spot, Chip.RED), *spot) for spot in spots), cross())


def test_the_docstring_example():
    assert doctest.testmod(plan) == (0, 2)


def test_a_plan_measures_from_its_own_rim():
    wide = cross()
    assert (list(wide.channels), wide.sides) == ([0, 1, 2, 3], (0, 1, 2, 3))
    assert [wide.along(c, 1, aside=0.25) for c in wide.channels] == [
        (0.25, -2.5),
        (3.5, 0.25),
        (-0.25, 2.5),
        (-3.5, -0.25),
    ]
    assert [wide.depth(*point) for point in [(0, 0), (2, 0), (0, -2)]] == [1.5, 0.5, -0.5]
    assert [wide.nearest_channel(*wide.along(c, 0.5)) for c in wide.channels] == [0, 1, 2, 3]


def test_the_walls_leave_more_play_at_a_crossing():
    assert cross().confine(1.5, 0.5) == pytest.approx((1.5, 0.06))
    assert cross().confine(0.15, 0.15) == (0.15, 0.15)


@pytest.mark.parametrize("mouth", [(2, 0), (3, 0), (2.5, 2)])
def test_a_mouth_must_lie_on_the_rim(mouth):
    with pytest.raises(ValueError, match="does not lie on the rim"):
        TrackPlan((2.5, 1), [mouth], [[(-5, 0), (5, 0)]])


def test_plans_of_the_same_shape_are_equal():
    assert TrackPlan(CLASSIC.rim, CLASSIC.mouths, CLASSIC.tracks, CLASSIC.crossings) == CLASSIC != "classic"
    assert len({cross(), cross(), cross(3.5), CLASSIC}) == 3
    assert Volcano((), cross()) != Volcano(())


def test_a_pickled_volcano_pushes_alike():
    volcano = full_cross()
    pushed = volcano.push(Chip.RED, 3, None)
    copy = pickle.loads(pickle.dumps(volcano))
    assert (copy, copy.push(Chip.RED, 3, None)) == (volcano, pushed)


@pytest.mark.parametrize("channel", range(4))
def test_on_straight_tracks_one_chip_drops_straight_across(channel):
    volcano, (dropped,), shoved = full_cross().push(Chip.RED, channel, None)
    assert volcano.plan == cross()
    assert cross().nearest_channel(dropped.x, dropped.y) == (channel + 2) % 4
    assert shoved.frames[0][-1] == cross().along(channel, 1)


def test_the_chip_on_a_crossing_changes_track():
    volcano, dropped = full_cross(), []
    for channel in (0, 3, 3, 3):
        volcano, (disc,), _ = volcano.push(Chip.RED, channel, None)
        dropped.append(disc.chip)
    assert dropped == [Chip.RED, Chip.GREY, Chip.RED, Chip.ORANGE]


def test_another_plan_fills_and_has_its_own_windows():
    volcano = Volcano.filled(Chance(1, SET_UP), cross())
    assert (volcano.plan, len(volcano.discs), len(volcano.windows)) == (cross(), 7, 4)
    assert full_cross().window_chips[1] == (Chip.GREY, Chip.RED)


def test_the_board_game_refuses_a_volcano_of_another_plan_but_takes_an_equal_one():
    with pytest.raises(BadOption, match="classic track plan"):
        Game.new(volcano=full_cross())
    game = Game.new(seed=1)
    assert Game.new(seed=1, volcano=pickle.loads(pickle.dumps(game.volcano))) == game


def test_a_disc_is_a_tuple_of_three_that_knows_its_plan():
    grey = full_cross().windows[1][0]
    assert grey == Disc(Chip.GREY, 2, 0) == (Chip.GREY, 2, 0)
    for disc in (grey, grey._replace(chip=Chip.RED), pickle.loads(pickle.dumps(grey))):
        assert (disc.depth, disc.channel) == (0.5, 1)
    assert Disc(Chip.GREY, 2, 0).depth == 4


def test_a_plan_that_always_jams_is_not_filled_for_ever(monkeypatch):
    monkeypatch.setattr(solver, "shove", lambda *_: None)
    with pytest.raises(BadOption, match="jams"):
        Volcano.filled(Chance(1, SET_UP), cross())
