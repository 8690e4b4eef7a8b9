"""Hints against a search that tries every move."""

import pytest

from game.core.thought import finish
from game.puzzles import PUZZLES, Attempt, BadPuzzle, Flaw, check_solvable, find_hint, find_solution, solve
from game.puzzles.search import SLICE, Maze
from tests.puzzles.attempts import DEEP, after, fewest_moves, random_attempts, start


def moves_to_go(puzzle):
    """For every position that `play` can reach, the fewest moves that solve it, if any do."""
    parents, queue = {puzzle.opening: []}, [puzzle.start()]
    for attempt in queue:
        for move in attempt.legal_moves():
            child, _ = attempt.play(move)
            if child.position not in parents:
                queue.append(child)
            parents.setdefault(child.position, []).append(attempt.position)
    solvable = [position for position in parents if position.is_solved]
    to_go = dict.fromkeys(solvable, 0)
    for position in solvable:
        for parent in parents[position]:
            if parent not in to_go:
                to_go[parent] = to_go[position] + 1
                solvable.append(parent)
    return {position: to_go.get(position) for position in parents}, parents


@pytest.mark.parametrize("name", ["1-8", "2-7", "2-10", "3-4", "4-3", "4-7", "5-6", "5-7", "6-4", "6-7"])
def test_from_every_reachable_position_a_hint_is_the_start_of_a_shortest_solution(name):
    puzzle = PUZZLES[name]
    maze = Maze(puzzle)
    to_go, parents = moves_to_go(puzzle)
    for position, moves in to_go.items():
        attempt = Attempt(puzzle, position)
        hint = finish(find_hint(attempt))
        assert finish(check_solvable(attempt)) == (moves is not None)
        assert to_go[after(attempt, [hint]).position] == moves - 1 if moves else hint is None
        # What bounds a hint's work: no move leads out of a hopeless position.
        if not maze.is_hopeless(position):
            assert not any(map(maze.is_hopeless, parents[position]))


def test_every_puzzle_is_solved_shortest_from_where_random_moves_lead():
    for puzzle in PUZZLES.values():
        for attempt in random_attempts(puzzle, seed=1):
            if len(attempt.hand) <= 3:
                solution = solve(attempt)
                assert fewest_moves(attempt, 8) == (None if solution is None else len(solution))
                assert solution is None or after(attempt, solution).is_solved


def test_a_long_search_pauses_between_slices_and_ends_with_its_budget():
    attempt = start(DEEP)
    list(attempt.puzzle.crater.prepare())
    pauses = 0
    with pytest.raises(BadPuzzle) as refusal:
        for _ in find_solution(attempt, budget=5 * SLICE):
            pauses += 1
    assert (refusal.value.reason, pauses) == (Flaw.TOO_DEEP, 5)
