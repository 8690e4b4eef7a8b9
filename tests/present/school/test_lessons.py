"""Each lesson has one line to change, and its solution beats the one before."""

import pytest

from game.bots.arena.match import Match, computer
from game.core import Options
from game.present.school.lessons import LESSONS
from game.present.ui.texts import Texts

TEXTS = Texts("en")


def player(name, seed):
    if name not in LESSONS:
        return computer(name, seed)
    module = {"print": lambda *_: None}
    exec(LESSONS[name].solution(TEXTS), module)
    bot = module["MyDragon"](seed)
    return lambda game: bot.choose(game.view())


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=list(LESSONS))
def test_one_line_changes(lesson):
    code, solution = lesson.code(TEXTS), lesson.solution(TEXTS)
    pairs = enumerate(zip(code.split("\n"), solution.split("\n"), strict=True), start=1)
    assert [number for number, (before, after) in pairs if before != after] == [lesson.line_to_change(code)]
    assert (lesson.is_solved(code), lesson.is_solved(solution)) == (False, True)


@pytest.mark.parametrize(
    ("page", "before", "games"),
    [("1", "random", 6), ("2", "1", 20), ("3", "2", 6), ("4", "3", 20), ("5", "4", 20)],
)
def test_a_solution_beats_the_one_before(page, before, games):
    """These are the first of the 200 games that docs/school.md reports."""
    match = Match((page, before), games, 1, Options(plan=LESSONS[page].plan))
    results = [match.play(number, player) for number in range(games)]
    own, other = (sum(result.scores[result.seats[who]] for result in results) for who in (0, 1))
    assert sum(result.share(result.seats[0]) for result in results) > games / 2
    assert own > other
