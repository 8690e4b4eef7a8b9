"""What can be done to a draft. Each edit returns a puzzle that keeps the rules, or None if it can't."""

from dataclasses import replace

from game.puzzles import Puzzle
from game.puzzles.code import NO_CHAPTER
from game.puzzles.craters import crater
from game.puzzles.notation import read_puzzle
from game.puzzles.state import MOST_DRAGONS, MOST_IN_HAND, MOST_WISHES, PLAIN, State

FIRST_DRAFT = "plus oryrg 1y rrrr"
YELLOW = "y"
_NEXT_CHIP = {"r": "y", "y": "o", "o": "g", "g": "r"}
_NEXT_WISH = {"y": "o", "o": "r", "r": "y"}


def first_draft() -> Puzzle:
    return read_puzzle(FIRST_DRAFT, "", NO_CHAPTER)


def on_crater(name: str) -> Puzzle:
    """A beginning that can be solved: a yellow chip lies two pushes from the dragon."""
    shape = crater(name)
    row = shape.rows[0]
    chips = "".join(YELLOW if spot == row[-2] else PLAIN for spot in shape.spots)
    return read_puzzle(f"{name} {chips} {shape.plan.nearest_channel(*row[-1])}y rrrr", "", NO_CHAPTER)


def recolour_chip(puzzle: Puzzle, spot: int) -> Puzzle:
    return _with(puzzle, puzzle.opening._replace(chips=_cycled(puzzle.opening.chips, spot, _NEXT_CHIP)))


def tap_hand(puzzle: Puzzle, slot: int) -> Puzzle:
    """A chip changes its colour. An empty slot adds one."""
    hand = puzzle.opening.hand
    hand = _cycled(hand, slot, _NEXT_CHIP) if slot < len(hand) else (hand + PLAIN)[:MOST_IN_HAND]
    return _with(puzzle, puzzle.opening._replace(hand=hand))


def shorten_hand(puzzle: Puzzle) -> Puzzle | None:
    hand = puzzle.opening.hand[:-1]
    return _with(puzzle, puzzle.opening._replace(hand=hand)) if hand else None


def tap_wish(puzzle: Puzzle, dragon: int, slot: int) -> Puzzle:
    """A wish changes its colour. An empty slot adds one."""
    wishes = puzzle.opening.wishes[dragon]
    wishes = _cycled(wishes, slot, _NEXT_WISH) if slot < len(wishes) else (wishes + YELLOW)[:MOST_WISHES]
    return _with_wishes(puzzle, dragon, wishes)


def shorten_wishes(puzzle: Puzzle, dragon: int) -> Puzzle | None:
    """A dragon with no wish left goes away, unless it is the only one."""
    state, walker = puzzle.opening, puzzle.walker
    if wishes := state.wishes[dragon][:-1]:
        return _with_wishes(puzzle, dragon, wishes)
    staying = [index for index in range(len(state.places)) if index != dragon]
    if not staying:
        return None
    state = state._replace(
        places=tuple(state.places[i] for i in staying), wishes=tuple(state.wishes[i] for i in staying)
    )
    return replace(puzzle, opening=state, walker=staying.index(walker) if walker in staying else None)


def has_room_for_dragon(puzzle: Puzzle) -> bool:
    """One channel must be left to push into."""
    return len(puzzle.opening.places) < min(MOST_DRAGONS, len(puzzle.crater.plan.channels) - 1)


def add_dragon(puzzle: Puzzle) -> Puzzle | None:
    """It keeps off the others' tracks if it can."""
    state, free = puzzle.opening, puzzle.start().free_channels
    if not has_room_for_dragon(puzzle):
        return None
    place = min(free, key=lambda channel: puzzle.crater.shove(channel).exit in state.places)
    return _with(puzzle, state._replace(places=(*state.places, place), wishes=(*state.wishes, YELLOW)))


def move_dragon(puzzle: Puzzle, dragon: int, channel: int) -> Puzzle:
    """One that stands there changes places with it."""
    state = puzzle.opening
    if channel in state.places:
        state = state.placed(state.places.index(channel), state.places[dragon])
    return _with(puzzle, state.placed(dragon, channel))


def toggle_walker(puzzle: Puzzle, dragon: int) -> Puzzle:
    return replace(puzzle, walker=None if puzzle.walker == dragon else dragon)


def _with(puzzle: Puzzle, state: State) -> Puzzle:
    return replace(puzzle, opening=state)


def _with_wishes(puzzle: Puzzle, dragon: int, wishes: str) -> Puzzle:
    every = puzzle.opening.wishes
    return _with(puzzle, puzzle.opening._replace(wishes=(*every[:dragon], wishes, *every[dragon + 1 :])))


def _cycled(letters: str, index: int, following: dict[str, str]) -> str:
    return letters[:index] + following[letters[index]] + letters[index + 1 :]
