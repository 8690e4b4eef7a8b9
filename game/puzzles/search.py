"""Shortest solutions, by an A* search that skips what is out of the hand's reach."""

from collections.abc import Iterator
from heapq import heappop, heappush

from game.core import Place, Push
from game.core.thought import Thought, finish
from game.puzzles.attempt import CHIPS, Attempt, Puzzle, PuzzleMove
from game.puzzles.errors import BadPuzzle, Flaw
from game.puzzles.state import State

Solution = tuple[PuzzleMove, ...]

SLICE = 300  # moves tried between two pauses
BUDGET = 10_000  # moves tried for a code. It may grow but never shrink, or old links would stop working
FAR = 99  # more pushes than any hand holds


class Maze:
    """A puzzle's positions, and the moves between them."""

    def __init__(self, puzzle: Puzzle) -> None:
        channels = puzzle.crater.plan.channels
        nests = [place for i, place in enumerate(puzzle.opening.places) if i != puzzle.walker]
        self._walker = puzzle.walker
        self._shoves = {channel: puzzle.crater.shove(channel) for channel in channels if channel not in nests}
        self._pushes = {letter: [Push(chip, c) for c in channels] for letter, chip in CHIPS.items()}
        self._places = [Place(channel) for channel in channels]
        self._distances = [
            self._distances_to(
                list(self._shoves) if i == puzzle.walker else [place], len(puzzle.crater.spots)
            )
            for i, place in enumerate(puzzle.opening.places)
        ]

    def _distances_to(self, exits: list[int], spots: int) -> list[int]:
        """By spot, the fewest pushes that drop its chip at one of the exits. Then the same for the hand."""
        distances = [FAR] * (spots + 1)
        queue = [shove.dropped for shove in self._shoves.values() if shove.exit in exits]
        for spot in queue:
            distances[spot] = 1
        for spot in queue:  # the queue grows as we go
            for shove in self._shoves.values():
                if spot < spots and distances[source := shove.sources[spot]] == FAR:
                    distances[source] = distances[spot] + 1
                    queue.append(source)
        return distances

    def fewest_pushes(self, position: State) -> int:
        """No solution has fewer pushes: each wish needs a chip brought to it, and a push drops only one."""
        chips, hand, _, wishes, ate_grey = position
        if ate_grey:
            return FAR
        needs = []
        for wished, distances in zip(wishes, self._distances, strict=True):
            for chip in wished:
                least = distances[-1] if chip in hand else FAR
                spot = chips.find(chip)
                while spot >= 0:
                    if distances[spot] < least:
                        least = distances[spot]
                    spot = chips.find(chip, spot + 1)
                needs.append(least)
        pushes = 0
        for need in sorted(needs):
            pushes = need if need > pushes else pushes + 1
        return pushes

    def is_hopeless(self, position: State) -> bool:
        """True is certain. False only means that the search has to look."""
        return self.fewest_pushes(position) > len(position.hand) or position.spoilt is not None

    def steps(self, position: State) -> Iterator[tuple[PuzzleMove, State]]:
        """The legal moves of a position that is not over, and where they lead."""
        free = [channel for channel in self._shoves if channel not in position.places]
        for chip in dict.fromkeys(position.hand):
            for channel in free:
                yield self._pushes[chip][channel], position.pushed(chip, self._shoves[channel])
        if self._walker is not None:
            for channel in free:
                yield self._places[channel], position.placed(self._walker, channel)


def find_solution(attempt: Attempt, budget: int | None = None) -> Thought[Solution | None]:
    """A shortest way from here, or None if there is none. Raises `BadPuzzle` after trying `budget` moves."""
    if attempt.is_over:
        return () if attempt.is_solved else None
    yield from attempt.puzzle.crater.prepare()
    maze = Maze(attempt.puzzle)
    # A path is the index of each move among its `steps`. Of two solutions, the one with the lower path wins.
    paths: dict[State, tuple[int, ...]] = {attempt.position: ()}
    heap: list[tuple[int, tuple[int, ...], State, Solution]] = [(0, (), attempt.position, ())]
    tried = 0
    while heap:
        _, path, position, moves = heappop(heap)
        if paths[position] != path or position.spoilt:  # a better path to it may have been found since
            continue
        for index, (move, after) in enumerate(maze.steps(position)):
            if tried == budget:
                raise BadPuzzle(Flaw.TOO_DEEP, f"{budget} moves were tried without an answer")
            tried += 1
            if tried % SLICE == 0:
                yield
            longer, known = (*path, index), paths.get(after)
            if known is not None and (len(known), known) < (len(longer), longer):
                continue
            if after.is_solved:
                return (*moves, move)
            paths[after] = longer
            if (pushes := maze.fewest_pushes(after)) <= len(after.hand):
                heappush(heap, (len(longer) + pushes, longer, after, (*moves, move)))
    return None


def find_hint(attempt: Attempt) -> Thought[PuzzleMove | None]:
    """The next move of a shortest solution. None if it is solved, or no longer can be."""
    solution = yield from find_solution(attempt)
    return solution[0] if solution else None


def check_solvable(attempt: Attempt) -> Thought[bool]:
    """Whether it is solved, or still can be."""
    return (yield from find_solution(attempt)) is not None


def solve(attempt: Attempt, budget: int | None = None) -> Solution | None:
    """`find_solution` without a pause."""
    return finish(find_solution(attempt, budget))
