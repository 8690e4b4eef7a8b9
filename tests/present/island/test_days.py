"""The daily puzzle belongs to its date."""

from datetime import date

import pytest

from game.present.island.progress import Progress
from game.present.island.puzzle import solving
from game.present.island.puzzle.solving import Solving, is_puzzle
from game.puzzles import PUZZLES, daily
from tests.present.tablet import Storage, Tablet

DAY = date(2027, 3, 1)


def progress_in(storage):
    return Progress(Tablet(storage=storage).app.dragons)


def test_a_day_can_be_finished_later_and_then_opens_on_its_result(monkeypatch):
    storage, (first, *rest) = Storage(), daily(DAY).solution
    monkeypatch.setattr(solving, "today", lambda: DAY)
    begun = Solving("daily", progress_in(storage))
    begun.play(first)
    begun.take_hint()
    monkeypatch.setattr(solving, "today", lambda: date(2027, 3, 2))
    assert progress_in(storage).unfinished_days == [DAY]
    assert Solving("daily", progress_in(storage)).attempt.moves == 0
    later = Solving("2027-03-01", progress_in(storage))
    for move in rest:
        later.play(move)
    again = Solving("2027-03-01", progress_in(storage))
    assert (again.day, again.attempt.moves, again.reward.stars) == (DAY, daily(DAY).par, 5)
    again.restart()
    again.play(first)
    assert (Solving("2027-03-01", progress_in(storage)).reward, progress_in(storage).unfinished_days) == (
        None,
        [],
    )


@pytest.mark.parametrize("name", ["2027-02-30", "20270301", "2027-W09-1", "2027-3-1", "0000-01-01"])
def test_only_a_real_date_names_a_day(name):
    assert not is_puzzle(name)


def test_a_puzzle_from_outside_the_island_stores_nothing():
    storage, puzzle = Storage(), PUZZLES["1-4"]
    outside = Solving(puzzle, progress_in(storage))
    for move in puzzle.solution:
        outside.play(move)
    assert (outside.reward.stars, storage) == (7, {})
