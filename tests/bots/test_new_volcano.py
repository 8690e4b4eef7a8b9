"""A new volcano is data and one command: the recipe of docs/volcano.md, on a plan with no symmetry."""

import re
import shutil

import pytest

from game.bots import LEVELS, fitted, make_bot
from game.bots.advice import feeding_push
from game.bots.arena.match import Match
from game.bots.bot import finish
from game.bots.hints import Why, hint
from game.bots.odds import exit_odds
from game.core import PLANS, BadOption, Game, Options, Place, Roll, TrackPlan, goals
from tests.core.positions import after
from tools import ROOT, fit
from tools.odds.pushes import mirrors


@pytest.fixture(scope="module")
def lopsided(tmp_path_factory):
    """The plan from the docs, fitted on a small sample into a folder of its own."""
    page = (ROOT / "docs" / "volcano.md").read_text(encoding="utf-8")
    plans, folder = {}, tmp_path_factory.mktemp("fits")
    exec(
        re.search(r"```python\n *(PLANS.*?)```", page, re.DOTALL)[1], {"PLANS": plans, "TrackPlan": TrackPlan}
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(PLANS, "lopsided", plans["lopsided"])
        patch.setattr(fitted, "FOLDER", folder)
        patch.setattr(goals, "GOALS_FILE", shutil.copyfile(goals.GOALS_FILE, folder / "goals.json"))
        fit.main(["lopsided", "--effort", "0.007"])
        yield plans["lopsided"]
    goals.read_goals.cache_clear()


def test_the_fit_finds_the_tracks_that_turn(lopsided):
    assert mirrors(lopsided) == [list(range(8))] * 8
    exits = [max(range(8), key=lambda c: exit_odds(pushed, c, "lopsided")) for pushed in range(8)]
    assert exits == [7, 4, 5, 6, 1, 2, 3, 0]
    game = after(Game.new(seed=1, plan="lopsided"), Roll(), Place(2), Place(1))
    assert game.volcano.windows[2][0].chip.worth
    assert feeding_push(game.view()) == 5 != lopsided.across[2]


@pytest.mark.parametrize(
    ("players", "team", "glass"), [(2, False, True), (3, True, False), (4, False, False)]
)
def test_every_dragon_and_the_hints_play_whole_games(lopsided, players, team, glass):
    game, reasons = Game.new(players, 3, plan="lopsided", team=team, glass=glass), set()
    while not game.is_over:
        if game.moves % 2:
            move = make_bot(LEVELS[game.moves % len(LEVELS)]).choose(game.view())
        else:
            advice = finish(hint(game.view()))
            move, reasons = advice.move, reasons | {advice.why}
        game, _ = game.play(move)
    assert Why.FEEDS in reasons
    assert len(set(game.goals)) == (3 if team else 0)
    assert Game.from_json(game.to_json()) == game


def test_hard_knows_its_way_around(lopsided):
    result = Match(("hard", "easy"), 1, 1, Options(plan="lopsided")).play(0)
    assert result.scores[0] > 2 * result.scores[1]


def test_a_plan_without_a_fit_says_what_to_run(lopsided, monkeypatch):
    monkeypatch.setitem(PLANS, "new", lopsided)
    game = after(Game.new(seed=1, plan="new", team=True), Roll())
    for ask in (lambda: game.goals, lambda: make_bot("hard").choose(after(game, Place(0)).view())):
        with pytest.raises(BadOption, match=r"run python3 -m tools\.fit new"):
            ask()
