"""A hint's chance must be what happens, in games that it was not fitted to."""

from dataclasses import replace
from functools import cache

import pytest

from game.bots.calibration import logistic
from game.bots.hints import POOR, Hint, Why
from game.core import Chip, Dropped, Place
from tests.bots.games import staged
from tools.hints.__main__ import FITTING_SEEDS
from tools.hints.games import Followed, follow
from tools.hints.regression import fit
from tools.hints.table import PROMISES, by_fifth, said_and_happened, tables
from tools.hints.weights import weights

SEEDS = range(2000, 2012)


@cache
def followed():
    return [each for seed in SEEDS for each in follow(seed)]


def test_chances_are_calibrated():
    assert not set(SEEDS) & set(FITTING_SEEDS)
    fifths = by_fifth(followed())
    # The lowest fifths have too few hints each in so few games.
    for hints in (fifths[1] + fifths[2], fifths[3], fifths[4]):
        said, happened = said_and_happened(hints)
        assert len(hints) >= 30
        assert happened == pytest.approx(said, abs=min(0.1, 1 / len(hints) ** 0.5))


def test_only_what_is_likely_is_promised():
    for _, advice, _ in followed():
        assert POOR <= advice.chance < 1 if advice.why in PROMISES else advice.chance == 0


def test_the_index_is_the_outermost_chip_of_its_colour():
    for view, advice, _ in followed():
        window = [disc.chip for disc in view.windows[advice.channel]] if advice.chip else None
        assert advice.index == (window and window.index(advice.chip))


def test_the_source_is_a_channel_that_can_be_pushed():
    for view, advice, _ in followed():
        if advice.why is Why.COMING:
            assert advice.source in set(view.free_channels) - {advice.channel}
        else:
            assert advice.source == (
                advice.move.channel if advice.why in (Why.FEEDS, Why.GREY_AWAY) else None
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
    assert weights(followed()[:150])["drops"][1] > 0  # better plans come true more often
    assert f"({len(by_fifth(followed())[4]):,})" in tables(followed())
