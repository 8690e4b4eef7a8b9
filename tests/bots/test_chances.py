"""A hint's chance must be what happens, in games that it was not fitted to."""

from dataclasses import replace
from functools import cache
from itertools import chain

import pytest

from game.bots.calibration import logistic
from game.bots.hints import POOR, Hint, Why
from game.core import PLANS, Chip, Dropped, Place
from tests.bots.games import staged
from tools.hints.games import Followed, follow
from tools.hints.regression import fit
from tools.hints.table import PROMISES, by_fifth, explained, said_and_happened, tables
from tools.hints.weights import GAMES, weights

SEEDS = range(2000, 2006)  # 2, 3 and 4 players, alone and together
every_plan = pytest.mark.parametrize("plan", PLANS)


@cache
def followed_on(plan):
    return [each for seed in SEEDS for each in follow(plan, seed)]


def followed():
    return [each for plan in PLANS for each in followed_on(plan)]


@every_plan
def test_chances_are_calibrated(plan):
    assert SEEDS[0] >= GAMES
    *unsure, sure = by_fifth(followed_on(plan)).values()
    # The lower fifths have too few hints each in so few games.
    for hints in filter(None, (list(chain(*unsure)), sure)):
        said, happened = said_and_happened(hints)
        assert happened == pytest.approx(said, abs=1 / len(hints) ** 0.5)


@every_plan
@pytest.mark.parametrize("team", [False, True])
def test_nine_in_ten_hints_for_a_push_give_a_reason_that_comes_true(plan, team):
    hints = [each for each in followed_on(plan) if each.view.options.team is team]
    assert explained(hints) >= 0.9
    assert said_and_happened([each for each in hints if each.hint.why in PROMISES])[1] > 0.85


def test_a_hint_wishes_a_team_mate_well_and_a_rival_ill():
    for view, advice, _ in followed():
        if advice.seat is not None:
            assert advice.channel == view.places[advice.seat] != view.places[view.to_move]
            assert view.options.team != (advice.why in (Why.GREY_AWAY, Why.DENIES))


def test_only_what_is_likely_is_promised():
    for _, advice, _ in followed():
        assert POOR <= advice.chance < 1 if advice.why in PROMISES else advice.chance == 0


def test_the_index_is_the_outermost_chip_of_its_colour():
    for view, advice, _ in followed():
        window = [disc.chip for disc in view.windows[advice.channel]] if advice.chip else None
        assert advice.index == (window and window.index(advice.chip))


def test_the_source_is_a_channel_that_can_be_pushed():
    for view, advice, _ in followed():
        if advice.why in (Why.COMING, Why.SOON):
            assert advice.source in set(view.push_channels) - {advice.channel}
        else:
            assert advice.source == (
                advice.move.channel
                if advice.why in (Why.FEEDS, Why.SHARES, Why.GREY_AWAY, Why.AFTER_GREY)
                else None
            )


def test_the_source_is_right_twice_as_often_as_a_guess():
    came = [each for each in followed() if each.hint.why is Why.COMING and each.came_true]
    assert sum(each.source == each.hint.source for each in came) > 2 * len(came) / 6


def test_only_the_dragon_concerned_makes_a_hint_true():
    view = staged(0, {}).view()
    coming, safe = Hint(Place(2), Why.COMING, Chip.YELLOW, 2), Hint(Place(2), Why.SAFE)
    away = replace(coming, why=Why.GREY_AWAY, chip=Chip.GREY, channel=5, seat=1)

    def true_after(*drops):
        return [advice for advice in (coming, safe, away) if Followed(view, advice, drops).came_true]

    assert true_after(Dropped(Chip.YELLOW, 2, 0), Dropped(Chip.GREY, 5, 1)) == [coming, safe, away]
    assert true_after(Dropped(Chip.YELLOW, 5, 1), Dropped(Chip.GREY, 2, 0)) == []


def test_the_regression_finds_the_shares():
    found = fit(
        [[1, 0]] * 500 + [[1, 1]] * 500, [n % 5 == 0 for n in range(500)] + [True] * 450 + [False] * 50
    )
    assert [logistic(found, [1, clue]) for clue in (0, 1)] == pytest.approx([0.2, 0.9], abs=0.01)


def test_the_tool_fits_and_tabulates():
    assert weights("classic", [0])["drops"][1] > 0  # better plans come true more often
    assert f"({len(by_fifth(followed())[4]):,})" in tables(followed())
