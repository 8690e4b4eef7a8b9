"""The odds must fit the volcano as it is today."""

import json
from functools import cache
from statistics import fmean, pvariance

import pytest

from game.bots.odds import MIRRORS, ODDS_FILE, exit_odds, forecast
from game.core import CHANNELS, solver
from game.core.tracks import MOUTHS, distance
from tools.odds.picture import PICTURE_FILE, picture
from tools.odds.pushes import trials
from tools.odds.table import FILLS, sample

ODDS = json.loads(ODDS_FILE.read_bytes())
RENEW = "stale: run `python3 -m tools.odds`"


@cache
def unseen_pushes():
    return [trial for seed in range(FILLS, FILLS + 3) for trial in trials(seed)]


def test_the_odds_are_fresh():
    assert ODDS["sample"] == sample(), RENEW


def test_a_small_change_to_the_solver_makes_them_stale(monkeypatch):
    monkeypatch.setattr(solver, "TOUCHING", 0.975 * 0.975)
    assert ODDS["sample"] != sample()


def test_the_picture_is_fresh():
    assert PICTURE_FILE.read_text(encoding="utf-8") == picture(ODDS["exits"], ODDS["pushes"]), RENEW


def test_the_exit_odds_hold_for_new_pushes():
    for channel in CHANNELS:
        drops = fmean(trial.drops[channel] for trial in unseen_pushes())
        assert exit_odds(0, channel) == pytest.approx(drops, abs=0.06)


@pytest.mark.parametrize("pushed", CHANNELS)
def test_the_gaps_foretell_most_drops_of_new_pushes(pushed):
    errors, drops = [], []
    for trial in unseen_pushes():
        foreseen = forecast(tuple(trial.before[m] for m in MIRRORS[pushed]), pushed).drops
        errors += [(foreseen[channel] - trial.drops[m]) ** 2 for channel, m in enumerate(MIRRORS[pushed])]
        drops += trial.drops
    assert fmean(errors) < pvariance(drops) / 3


def test_mirrors_keep_the_volcanos_shape():
    for pushed, mirror in enumerate(MIRRORS):
        for channel in CHANNELS:
            assert distance(MOUTHS[pushed], MOUTHS[channel]) == distance(MOUTHS[0], MOUTHS[mirror[channel]])
