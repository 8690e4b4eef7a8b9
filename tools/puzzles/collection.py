"""The island and the daily pool, in the order in which they are found. No two puzzles are alike."""

from collections.abc import Iterator

from game.puzzles import CHAPTERS, Puzzle
from game.puzzles.craters import FLIPS, crater
from tools.puzzles.dealing import find
from tools.puzzles.proofs import likeness
from tools.puzzles.recipes import CHOICES, DAILY_CHOICE, ISLAND, WEEK, WEEKS

WIDEST = 3.2  # half a crater's width, if chips are to be 40 px across on a 360 px phone
DAYS = WEEKS * len(WEEK)


def find_island(taken: set[str]) -> Iterator[Puzzle]:
    """Adds each puzzle's likeness to `taken`."""
    for number, idea, names in CHAPTERS:
        for name, recipe, choice in zip(names, ISLAND[idea], CHOICES, strict=True):
            puzzle = find(recipe, name, number, taken, choice)
            taken.add(likeness(puzzle))
            yield puzzle


def find_days(taken: set[str]) -> Iterator[Puzzle]:
    """Adds each puzzle's likeness to `taken`."""
    numbers = {chapter.idea: chapter.number for chapter in CHAPTERS}
    for week in range(WEEKS):
        for weekday, (idea, recipes) in enumerate(WEEK):
            recipe = recipes[week % len(recipes)]
            names = [f"{recipe.crater}-{flips}".rstrip("-") for flips in FLIPS]
            names = [name for name in names if crater(name).plan.rim[0] <= WIDEST]
            recipe = recipe._replace(crater=names[(week + weekday) % len(names)])
            puzzle = find(recipe, f"week {week}", numbers[idea], taken, DAILY_CHOICE)
            taken.add(likeness(puzzle))
            yield puzzle
