"""What can be done to a draft. Each edit returns a puzzle that keeps the rules, or None if it can't."""

from collections.abc import Sequence
from dataclasses import replace

from game.puzzles import Puzzle
from game.puzzles.code import NO_CHAPTER
from game.puzzles.craters import crater
from game.puzzles.notation import read_puzzle
from game.puzzles.state import MOST_DRAGONS, PLAIN, State

FIRST_DRAFT = "plus oryrg 1y rrrr"
YELLOW = "y"
_NEXT_CHIP = {"r": "y", "y": "o", "o": "g", "g": "r"}
_NEXT_WISH = {"y": "o", "o": "r", "r": "y"}

Wish = tuple[int, int]  # a dragon, and the index of one of its wishes


def first_draft() -> Puzzle:
    return read_puzzle(FIRST_DRAFT, "", NO_CHAPTER)


def on_crater(name: str) -> Puzzle:
    """A beginning that can be solved: a yellow chip lies two pushes from the dragon."""
    shape = crater(name)
    row = shape.rows[0]
    chips = "".join(YELLOW if spot == row[-2] else PLAIN for spot in shape.spots)
    return read_puzzle(f"{name} {chips} {shape.plan.nearest_channel(*row[-1])}y rrrr", "", NO_CHAPTER)


def paint_chip(puzzle: Puzzle, spot: int, chip: str) -> Puzzle:
    return _with(puzzle, puzzle.opening._replace(chips=_put(puzzle.opening.chips, spot, chip)))


def paint_hand(puzzle: Puzzle, slot: int, chip: str) -> Puzzle:
    return _with(puzzle, puzzle.opening._replace(hand=_put(puzzle.opening.hand, slot, chip)))


def paint_wish(puzzle: Puzzle, dragon: int, slot: int, chip: str) -> Puzzle:
    wishes = list(puzzle.opening.wishes)
    wishes[dragon] = _put(wishes[dragon], slot, chip)
    return _with(puzzle, puzzle.opening._replace(wishes=tuple(wishes)))


def recolour_chip(puzzle: Puzzle, spot: int) -> Puzzle:
    return paint_chip(puzzle, spot, _NEXT_CHIP[puzzle.opening.chips[spot]])


def tap_hand(puzzle: Puzzle, slot: int) -> Puzzle:
    """A chip changes its colour. An empty slot adds one."""
    hand = puzzle.opening.hand
    return paint_hand(puzzle, slot, _NEXT_CHIP[hand[slot]] if slot < len(hand) else PLAIN)


def shorten_hand(puzzle: Puzzle) -> Puzzle | None:
    hand = puzzle.opening.hand[:-1]
    return _with(puzzle, puzzle.opening._replace(hand=hand)) if hand else None


def tap_wish(puzzle: Puzzle, dragon: int, slot: int) -> Puzzle:
    """A wish changes its colour. An empty slot adds one."""
    wishes = puzzle.opening.wishes[dragon]
    return paint_wish(puzzle, dragon, slot, _NEXT_WISH[wishes[slot]] if slot < len(wishes) else YELLOW)


def shorten_wishes(puzzle: Puzzle, dragon: int) -> Puzzle | None:
    """The puzzle's only wish stays."""
    last = dragon, len(puzzle.opening.wishes[dragon]) - 1
    kept = [wish for wish in every_wish(puzzle) if wish != last]
    return keep_wishes(puzzle, kept) if kept else None


def every_wish(puzzle: Puzzle) -> list[Wish]:
    return [(dragon, i) for dragon, wished in enumerate(puzzle.opening.wishes) for i in range(len(wished))]


def keep_wishes(puzzle: Puzzle, kept: Sequence[Wish]) -> Puzzle:
    """A dragon with no wish left goes away."""
    state, walker = puzzle.opening, puzzle.walker
    staying = sorted({dragon for dragon, _ in kept})
    wishes = ("".join(state.wishes[dragon][i] for d, i in kept if d == dragon) for dragon in staying)
    state = state._replace(places=tuple(state.places[dragon] for dragon in staying), wishes=tuple(wishes))
    return replace(puzzle, opening=state, walker=staying.index(walker) if walker in staying else None)


def has_room_for_dragon(puzzle: Puzzle) -> bool:
    """One channel must stay free to push into."""
    return len(puzzle.opening.places) < min(MOST_DRAGONS, len(puzzle.crater.plan.channels) - 1)


def add_dragon(puzzle: Puzzle) -> Puzzle | None:
    """The new dragon gets a track of its own, if one is free."""
    state, free = puzzle.opening, puzzle.start().free_channels
    if not has_room_for_dragon(puzzle):
        return None
    place = min(free, key=lambda channel: puzzle.crater.shove(channel).exit in state.places)
    return _with(puzzle, state._replace(places=(*state.places, place), wishes=(*state.wishes, YELLOW)))


def move_dragon(puzzle: Puzzle, dragon: int, channel: int) -> Puzzle:
    """A dragon that stands at that channel swaps places with it."""
    state = puzzle.opening
    if channel in state.places:
        state = state.placed(state.places.index(channel), state.places[dragon])
    return _with(puzzle, state.placed(dragon, channel))


def toggle_walker(puzzle: Puzzle, dragon: int) -> Puzzle:
    return replace(puzzle, walker=None if puzzle.walker == dragon else dragon)


def _with(puzzle: Puzzle, state: State) -> Puzzle:
    return replace(puzzle, opening=state)


def _put(letters: str, index: int, letter: str) -> str:
    """An index at the end adds the letter."""
    return letters[:index] + letter + letters[index + 1 :]
