"""A team's goals: easy to begin with, and the last one takes care."""

from statistics import median

import pytest

from game.bots.arena.match import Match
from game.core import Options
from game.core.goals import goals_for
from tools.goals import goals_between


def test_the_goals_lie_between_the_two_kinds_of_team():
    assert goals_between(range(100), range(100, 200)) == [11, 65, 119]


def test_no_goals_are_made_up_where_skill_does_not_help():
    with pytest.raises(ValueError, match="no third goal"):
        goals_between(range(100), range(100))


@pytest.mark.parametrize(("plan", "players"), [("classic", 2), ("little", 4)])
def test_a_hard_team_reaches_the_third_goal_and_a_random_one_the_first(plan, players):
    options = Options(players, plan=plan, team=True)
    first, _, third = goals_for(options)
    random, hard = (
        median(sum(Match((level,) * players, games, 1, options).play(n).scores) for n in range(games))
        for level, games in (("random", 3), ("hard", 1))
    )
    assert first <= random < third <= hard
