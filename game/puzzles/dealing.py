"""Random puzzles from a recipe."""

from dataclasses import replace
from typing import NamedTuple

from game.core.chance import Chance
from game.core.thought import Thought
from game.puzzles.attempt import Puzzle
from game.puzzles.code import NO_CHAPTER
from game.puzzles.craters import crater
from game.puzzles.errors import BadPuzzle
from game.puzzles.notation import read_puzzle
from game.puzzles.search import find_solution
from game.puzzles.state import PLAIN

DEALS_IN_SLICE = 8
SURPRISE_BUDGET = 2000  # moves for one deal's search: another deal is quicker than a long search


class Recipe(NamedTuple):
    """What to deal, in the notation of game.puzzles.notation. What it leaves open is dealt at random."""

    crater: str
    chips: str  # those that are not red; or all of them, in reading order
    dragons: str  # a dragon without a channel gets any
    hand: str
    par: int


SURPRISES = (
    Recipe("plus", "yog", "yo", "rrrrr", 4),
    Recipe("dagger", "yg", "y", "rrrr", 3),
    Recipe("kite", "yogg", "y,o", "rrrrr", 4),
    Recipe("sword", "ogg", "o", "rrrrr", 4),
    Recipe("cross", "yogg", "yo*", "rrrr", 4),
    Recipe("fence", "yogg", "y,o", "rrrrr", 4),
    Recipe("fence", "og", "y,o", "yrrrrr", 5),
    Recipe("gate", "yoygg", "yo", "rrrrr", 4),
    Recipe("mast", "yoyog", "y,o,y", "rrrrrr", 5),
    Recipe("hash", "yyoggg", "y,o", "rrrrr", 4),
    Recipe("hook", "yogg", "yo*", "rrrr", 4),
    Recipe("wave", "yyggg", "y", "rrrrr", 4),
    Recipe("leaf", "yoogg", "y,o", "rrrrr", 4),
    Recipe("volcano", "yyggggg", "y", "rrrrr", 4),
)


def deal(recipe: Recipe, chance: Chance) -> str:
    """A line for `read_puzzle`. It may have no solution."""
    shape = crater(recipe.crater)
    chips, spots = recipe.chips, len(shape.spots)
    if len(chips) < spots:
        chips = "".join(chance.draw(chips.ljust(spots, PLAIN), spots)[0])
    dragons = recipe.dragons.split(",")
    if not dragons[0][0].isdigit():
        places, _ = chance.draw(shape.plan.channels, len(dragons))
        dragons = sorted(f"{place}{dragon}" for place, dragon in zip(places, dragons, strict=True))
    return f"{recipe.crater} {chips} {','.join(dragons)} {recipe.hand}"


def surprise(seed: int) -> Thought[Puzzle]:
    """A puzzle with a par of 3 to 5 whose solution uses more than one channel. It pauses between slices."""
    chance = Chance(seed, 0)
    recipe = chance.pick(SURPRISES)
    dealt = 0
    while True:
        puzzle = read_puzzle(deal(recipe, chance), "surprise", NO_CHAPTER)
        try:
            solution = (yield from find_solution(puzzle.start(), SURPRISE_BUDGET)) or ()
        except BadPuzzle:
            solution = ()
        if len(solution) == recipe.par and len({move.channel for move in solution}) > 1:
            return replace(puzzle, solution=solution)
        dealt += 1
        if dealt % DEALS_IN_SLICE == 0:
            yield
