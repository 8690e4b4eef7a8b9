"""The daily puzzle belongs to its date."""

from datetime import date

import pytest

from game.present.family.document import Star, Unfinished
from game.present.island.progress import Progress
from game.present.island.puzzle import solving
from game.present.island.puzzle.saving import KEPT, SavedPuzzle
from game.present.island.puzzle.solving import Solving, is_puzzle
from game.puzzles import daily
from tests.present.fakes import FakeBrowser
from tests.present.tablet import Storage, Tablet

DAY = date(2027, 3, 1)


def progress_in(storage):
    return Progress(Tablet(storage=storage).app.dragons)


def opened(name, storage):
    return Solving(name, progress_in(storage), FakeBrowser(), on_overtaken=pytest.fail)


def test_a_day_can_be_finished_later_and_then_opens_on_its_result(monkeypatch):
    storage, (first, *rest) = Storage(), daily(DAY).solution
    monkeypatch.setattr(solving, "today", lambda: DAY)
    begun = opened("daily", storage)
    begun.play(first)
    begun.take_hint()
    monkeypatch.setattr(solving, "today", lambda: date(2027, 3, 2))
    assert progress_in(storage).unfinished_days == [DAY]
    assert opened("daily", storage).attempt.moves == 0
    later = opened("2027-03-01", storage)
    for move in rest:
        later.play(move)
    again = opened("2027-03-01", storage)
    assert (again.day, again.attempt.moves, again.reward) == (DAY, daily(DAY).par, 5)
    again.restart()
    again.play(first)
    assert (opened("2027-03-01", storage).reward, progress_in(storage).unfinished_days) == (
        0,
        [],
    )


@pytest.mark.parametrize("name", ["2027-02-30", "20270301", "2027-W09-1", "2027-3-1", "0000-01-01"])
def test_only_a_real_date_names_a_day(name):
    assert not is_puzzle(name)


def test_only_the_latest_made_puzzles_keep_their_moves():
    tablet = Tablet()
    progress, codes = Progress(tablet.app.dragons), [f"lava{number}" for number in range(KEPT + 2)]
    for name in ("1-1", "2027-03-01", *codes):
        SavedPuzzle(progress, name, tablet).win(Star.SOLVED, Unfinished("r0"))
    assert list(progress.own.solutions) == ["1-1", "2027-03-01", *codes[2:]]
    assert list(progress.stars) == ["1-1", "2027-03-01"]
