"""What holds for every computer dragon."""

import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest

from game.bots import LEVELS, make_bot
from game.bots.arena.match import Match
from game.bots.bot import finish
from game.core import BadOption, Game, IllegalMove, Options, Phase, Roll
from game.core.chance import Chance
from tests.bots.games import jammed, played, with_other_secrets
from tools import ROOT

every_level = pytest.mark.parametrize("level", LEVELS)
EVERYONE = "hard,medium,easy,random"


@every_level
@pytest.mark.parametrize(
    ("levels", "options"),
    [
        ("hard,easy", {}),
        ("hard,easy", {"two_player_rule": False, "glass": True}),
        ("medium,hard,random", {"open_bellies": True, "starter": 2, "team": True}),
        (EVERYONE, {"plan": "little"}),
        ("hard,buddy,medium", {"plan": "little", "team": True}),
    ],
)
def test_every_choice_is_legal(level, levels, options):
    for game in played(levels, **options)[::3]:
        assert make_bot(level).choose(game.view()) in game.legal_moves()


@every_level
def test_plays_on_after_a_stuck_chip(level):
    game = jammed(next(game for game in played("hard,easy")[20:] if game.phase is Phase.PUSH))
    for _ in range(12):
        game, _ = game.play(make_bot(level).choose(game.view()))
    assert not game.jams


@every_level
def test_copes_with_empty_windows(level):
    for game in played("hard,easy")[:5]:
        assert make_bot(level).choose(replace(game.view(), windows=((),) * 8)) in game.legal_moves()


@every_level
def test_secrets_make_no_difference(level):
    for game in played(EVERYONE)[::7]:
        twin = with_other_secrets(game)
        assert twin.volcano.chips != game.volcano.chips
        assert make_bot(level).choose(twin.view()) == make_bot(level).choose(game.view())


def test_the_games_seed_does_not_give_a_bot_the_games_luck():
    game = Game.new(seed=7)
    assert make_bot("random", seed=7).chance(game.view()).below(10**9) != Chance(7, 0).below(10**9)


@every_level
def test_a_reloaded_game_plays_on_the_same(level):
    veteran = make_bot(level, seed=5)
    for game in played("hard,easy")[::4]:
        reloaded = Game.from_json(game.to_json())
        assert make_bot(level, seed=5).choose(reloaded.view()) == veteran.choose(game.view())


@every_level
def test_thinking_in_slices_gives_the_same_move(level):
    bot = make_bot(level)
    views = [game.view() for game in played("hard,easy")[:20]]
    thoughts = [bot.think(view) for view in views]
    for thought, view in zip(thoughts, views, strict=True):
        if view.phase is not Phase.ROLL:
            next(thought)  # leave all of them half done
    assert [finish(thought) for thought in thoughts] == [bot.choose(view) for view in views]


def test_hard_pauses_for_every_place_that_it_tries():
    view = played("hard,easy")[1].view()
    assert len(list(make_bot("hard").think(view))) >= len(view.free_channels)


def test_another_process_with_another_hash_order_plays_the_same():
    script = (
        "import json; from tests.bots.games import played;"
        f"print(json.dumps(played({EVERYONE!r})[-1].to_json()))"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "12345"}
    saved = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=environment)
    assert json.loads(saved) == played(EVERYONE)[-1].to_json()


@pytest.mark.parametrize("level", ["random", "easy"])
def test_the_seed_changes_the_whims(level):
    view = played("hard,easy")[1].view()
    assert len({make_bot(level, seed).choose(view) for seed in range(-10, 10)}) > 3


@every_level
def test_there_is_no_move_after_the_end(level):
    over, _ = played("hard,easy")[-1].play(Roll())
    with pytest.raises(IllegalMove, match="over"):
        make_bot(level).choose(over.view())


@pytest.mark.parametrize(("level", "seed"), [("expert", 1), (None, 1), ([], 1), ("hard", "1")])
def test_a_bad_level_or_seed_is_refused(level, seed):
    with pytest.raises(BadOption):
        make_bot(level, seed)


@pytest.mark.parametrize("plan", ["classic", "little"])
@pytest.mark.parametrize("players", [("medium", "random"), ("hard", "medium")])
def test_the_stronger_dragon_wins(players, plan):
    match = Match(players, games=4, seed=3, options=Options(plan=plan))
    results = [match.play(number) for number in range(match.games)]
    assert sum(result.share(result.seats[0]) for result in results) >= 3
