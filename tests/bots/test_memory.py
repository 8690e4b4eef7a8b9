"""What the hard dragon remembers, held against the truth."""

from collections import Counter

import pytest

from game.bots.memory import nearest_crossings, remember
from game.core import CLASSIC, Chip, Dropped, Phase, Push
from game.core.plan import distance
from tests.bots.games import jammed, played, staged

GAMES = ["hard,easy", "hard,medium,easy,random"]


def hidden(game):
    return [disc for disc in game.volcano.discs if not CLASSIC.in_window(disc.x, disc.y)]


def behind_windows(game):
    """For each chip that the memory has behind a window: its guess, and the chip on that crossing."""
    corners = nearest_crossings(CLASSIC)
    for row, window, corner in zip(remember(game.view()).rows, game.volcano.windows, corners, strict=True):
        if len(row) > len(window):
            yield (
                row[-1],
                min(hidden(game), key=lambda disc: distance(disc[1:], CLASSIC.crossings[corner])).chip,
            )


@pytest.mark.parametrize("levels", GAMES)
def test_knows_the_closed_bellies_and_what_is_left(levels):
    for game in played(levels):
        memory = remember(game.view())
        assert memory.bellies == game.bellies
        assert Counter(memory.unseen) == Counter([*game.bag, *(disc.chip for disc in hidden(game))])


def test_knows_the_chip_that_a_push_hid_on_a_crossing():
    pairs = [pair for levels in GAMES for game in played(levels) for pair in behind_windows(game)]
    rare = [guess is truth for guess, truth in pairs if guess is not Chip.RED]
    assert len(rare) > 50
    assert sum(rare) > 0.85 * len(rare)


def test_a_rumble_makes_it_forget_the_crossings():
    game = next(game for game in played(GAMES[0]) if game.phase is Phase.PUSH and any(behind_windows(game)))
    assert not any(behind_windows(jammed(game)))


def test_looks_through_a_glass_lid():
    game = played("hard,easy", two_player_rule=False, glass=True)[0]
    assert Counter(remember(game.view()).unseen) == Counter(disc.chip for disc in hidden(game))
    assert [guess is truth for guess, truth in behind_windows(game)].count(True) >= 7


@pytest.mark.parametrize("place", range(4))
def test_reads_the_whole_of_a_straight_stream(place):
    game = staged(place, {}, hand="rrrrrr", places=(place, (place + 2) % 4), plan="little")
    row = remember(game.view()).rows[place]
    while game.hand:
        game, _ = game.play(Push(Chip.RED, game.volcano.plan.across[place]))
    assert len(row) == 9
    assert row[:6] == tuple(e.chip for e in game.history if isinstance(e, Dropped) and e.seat == 0)
