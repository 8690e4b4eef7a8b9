"""What holds at every move of seeded random games."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.core import Chip, Game, IllegalMove, Place, Push, Roll, Volcano
from game.core.chips import COUNTS
from game.core.tracks import in_window
from tests.core.positions import after, random_game

EVERY_MOVE = [
    Roll(),
    *(Place(channel) for channel in range(-1, 9)),
    *(Push(chip, channel) for chip in Chip for channel in range(-1, 9)),
]


@pytest.fixture(params=[(players, seed) for players in (2, 3, 4) for seed in (1, 2, 3)], ids=str)
def games(request):
    return random_game(*request.param)


def test_there_are_always_exactly_the_86_chips(games):
    for g in games:
        heaps = (g.bag, g.hand, g.table, g.removed, g.volcano.chips, *g.bellies)
        assert Counter(chip for heap in heaps for chip in heap) == COUNTS


def test_every_legal_move_plays_and_every_other_is_refused(games):
    for game in [*games[::7], games[-1]]:
        assert game.view().legal_moves() == game.legal_moves()
        for move in EVERY_MOVE:
            if move in game.legal_moves():
                assert after(game, move).moves == game.moves + 1
            else:
                with pytest.raises(IllegalMove):
                    game.play(move)


def test_the_game_ends_on_a_short_bag(games):
    assert len(games[-1].bag) < games[-1].die
    assert games[-1].winners()


def test_a_save_round_trips(games):
    for game in games:
        assert Game.from_json(game.to_json()) == game


def test_the_history_replays_to_the_same_game(games):
    assert after(games[-1].restarted(), *games[-1].moves_played()) == games[-1]


def with_other_secrets(game, rng):
    """Deal the hidden chips anew, move the hidden discs, and change the seed."""
    hidden = [disc for disc in game.volcano.discs if not in_window(disc.x, disc.y)]
    pool = [*game.bag, *(disc.chip for disc in hidden), *sum(game.bellies, ())]
    rng.shuffle(pool)
    discs = [d._replace(chip=pool.pop(), x=d.x * 0.99) if d in hidden else d for d in game.volcano.discs]
    bellies = tuple(tuple(pool.pop() for _ in belly) for belly in game.bellies)
    return replace(game, seed=game.seed + 1, volcano=Volcano(tuple(discs)), bellies=bellies, bag=tuple(pool))


def test_games_that_differ_only_in_secrets_look_the_same(games):
    rng = Random(0)
    for game in games[:-1]:
        other = with_other_secrets(game, rng)
        assert other.volcano != game.volcano
        assert other.view() == game.view()
