"""Craters fit a phone, and the solver moves their rows as a child would expect."""

from itertools import combinations, pairwise

import pytest

from game.core import Chip, Dropped, Push
from game.core.plan import distance
from game.puzzles import PUZZLES
from game.puzzles.crater import Crater
from game.puzzles.craters import FLIPS, NAMES, crater
from tests.puzzles.attempts import every_daily
from tools.puzzles.collection import WIDEST


@pytest.mark.parametrize("name", NAMES)
def test_a_push_moves_its_row_on_by_one_and_nothing_else(name):
    for shape in (crater(f"{name}-{flips}") for flips in FLIPS):
        spots, plan = shape.spots, shape.plan
        assert min(distance(a, b) for a, b in combinations(spots, 2)) > 0.99
        for row in (*shape.rows, *(row[::-1] for row in shape.rows)):
            shove = shape.shove(plan.nearest_channel(*row[0]))
            came_from = {row[0]: len(spots)} | {b: spots.index(a) for a, b in pairwise(row)}
            assert shove.sources == tuple(came_from.get(spot, i) for i, spot in enumerate(spots))
            assert (spots[shove.dropped], shove.exit) == (row[-1], plan.nearest_channel(*row[-1]))


def test_every_crater_in_use_fits_a_phone_and_numbers_its_channels_clockwise():
    for plan in {puzzle.crater.plan for puzzle in (*PUZZLES.values(), *every_daily())}:
        assert plan.rim[0] <= WIDEST and plan.rim[1] <= 4
        assert list(plan.sides) == sorted(plan.sides)
        for a, b in pairwise(plan.channels):
            if plan.sides[a] == plan.sides[b]:
                gap = distance(plan.mouths[a], plan.mouths[b])
                assert gap >= 2
                assert plan.along(a, 0, aside=gap) == pytest.approx(plan.mouths[b])


def test_the_solver_alone_plays_each_solution_alike():
    """Settling on the spots only tidies: without it, the same chips drop at the same channels."""
    for puzzle in PUZZLES.values():
        attempt = puzzle.start()
        volcano = attempt.volcano
        for move in puzzle.solution:
            attempt, events = attempt.play(move)
            if isinstance(move, Push):
                volcano, (disc,), _ = volcano.push(move.chip, move.channel, None)
                channel = volcano.plan.nearest_channel(disc.x, disc.y)
                assert Dropped(disc.chip, channel, events[-1].seat) == events[-1], puzzle.name


def test_a_crater_that_the_solver_cannot_push_says_so():
    gappy = Crater("gappy", (2.5, 1.5), [((-2.0, 0.0), (0.0, 0.0), (2.0, 0.0))])
    assert gappy.volcano((Chip.RED,) * 3).plan.mouths == ((2.5, 0), (-2.5, 0))
    with pytest.raises(ValueError, match="channel 0 of gappy does not drop one chip"):
        gappy.shove(0)
