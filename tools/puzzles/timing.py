"""`python3 -m tools.puzzles.timing` times the slowest hints."""

from datetime import date
from itertools import pairwise
from time import perf_counter

from game.puzzles import PUZZLES, Attempt, daily, find_hint
from game.puzzles.craters import crater
from game.puzzles.notation import read_puzzle, write_puzzle
from tools.puzzles.collection import DAYS
from tools.puzzles.proofs import explore, work

HEAVIEST = 6  # puzzles of which every position is timed
REPEATS = 3


def slices(attempt: Attempt) -> list[float]:
    """How many milliseconds each slice of a hint takes."""
    times = [perf_counter()]
    times += [perf_counter() for _ in find_hint(attempt)]
    times.append(perf_counter())
    return [(end - start) * 1000 for start, end in pairwise(times)]


def cold(attempt: Attempt) -> Attempt:
    """The same attempt, on a crater that the solver has not yet seen."""
    crater.cache_clear()
    puzzle = attempt.puzzle
    return Attempt(read_puzzle(write_puzzle(puzzle), puzzle.name, puzzle.chapter), attempt.position)


def report() -> str:
    days = [daily(date.fromordinal(day + 1)) for day in range(DAYS)]
    puzzles = sorted([*PUZZLES.values(), *days], key=work, reverse=True)
    attempts = [puzzle.start() for puzzle in PUZZLES.values()]
    for puzzle in puzzles[:HEAVIEST]:
        positions = dict.fromkeys([puzzle.opening, *explore(puzzle)])
        attempts.append(max((Attempt(puzzle, p) for p in positions), key=lambda a: len(slices(a))))
    runs = [min((slices(cold(attempt)) for _ in range(REPEATS)), key=sum) for attempt in attempts]
    return f"slowest hint {max(map(sum, runs)):.0f} ms, longest slice {max(map(max, runs)):.0f} ms"


if __name__ == "__main__":
    print(report())
