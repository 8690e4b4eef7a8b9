"""Why a draft has no solution, and a change that mends it. Each claim is proved by a count or a search."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from game.core.thought import Thought
from game.present.workshop import edits
from game.present.workshop.edits import Wish, every_wish
from game.puzzles import BadPuzzle, Puzzle, find_solution
from game.puzzles.search import Maze
from game.puzzles.state import GREY, MOST_IN_HAND, PLAIN

BUDGET = 2000  # moves for each of many searches. What is solved within it is also solved within a code's
_HARMLESS = "x"  # a chip that no dragon wishes for or minds


class Cause(StrEnum):
    MISSING = "missing"  # there are fewer chips of a colour than wishes for it
    SHORT = "short"  # the hand has fewer chips than the wishes need pushes
    GREY = "grey"  # these grey chips keep a wish from being granted
    UNREACHABLE = "unreachable"  # no chip of that colour gets to its dragon, even with a full hand
    TOO_MANY = "too-many"  # it can be solved without these wishes
    UNKNOWN = "unknown"


class Finding(NamedTuple):
    cause: Cause
    spots: tuple[int, ...] = ()  # the chips that it is about
    wishes: tuple[Wish, ...] = ()  # the wishes that it is about
    lacking: int = 0  # at least this many more chips are needed in the hand
    mended: Puzzle | None = None  # a draft like it that can be solved


def diagnose(draft: Puzzle) -> Thought[Finding]:
    """For a draft that has no solution."""
    finding = _missing(draft) or (yield from _too_few_or_grey(draft)) or _unreachable(draft)
    if finding and finding.mended:
        return finding
    mended = yield from _first_solvable(single_changes(draft))
    if finding or mended:
        return (finding or Finding(Cause.UNKNOWN))._replace(mended=mended)
    return (yield from _too_many(draft))


def single_changes(draft: Puzzle) -> Iterator[Puzzle]:
    """Each differs in one thing. Those that keep the wishes come first."""
    state = draft.opening
    colours = dict.fromkeys(PLAIN + "".join(state.wishes))
    for spot, old in enumerate(state.chips):
        yield from (edits.paint_chip(draft, spot, new) for new in colours if new != old)
    for slot in range(min(len(state.hand) + 1, MOST_IN_HAND)):
        yield from (
            edits.paint_hand(draft, slot, new) for new in colours if new != state.hand[slot : slot + 1]
        )
    for dragon in range(len(state.places)):
        yield from (edits.move_dragon(draft, dragon, channel) for channel in draft.start().free_channels)
        if draft.walker is None:
            yield edits.toggle_walker(draft, dragon)
    for dragon, index in every_wish(draft):
        old = state.wishes[dragon][index]
        yield from (edits.paint_wish(draft, dragon, index, new) for new in "yor" if new != old)


def _missing(draft: Puzzle) -> Finding | None:
    state = draft.opening
    for colour in (wished := "".join(state.wishes)):
        if (count := (state.chips + state.hand).count(colour)) < wished.count(colour):
            wishes = [(d, index) for d, index in every_wish(draft) if state.wishes[d][index] == colour]
            return Finding(Cause.MISSING, wishes=tuple(wishes[count:]))
    return None


def _too_few_or_grey(draft: Puzzle) -> Thought[Finding | None]:
    """Blame grey if this hand would do without it. Otherwise see whether a longer hand would do."""
    state = draft.opening
    if grey := (yield from _grey(draft)):
        return grey
    for count in range(len(state.hand) + 1, MOST_IN_HAND + 1):
        longer = replace(draft, opening=state._replace(hand=state.hand.ljust(count, PLAIN)))
        if (solvable := (yield from _is_solvable(longer))) is None:
            break  # so a longer hand might not be the shortest
        if solvable:
            return Finding(Cause.SHORT, lacking=count - len(state.hand), mended=longer)
    if len(state.hand) < (pushes := Maze(draft).fewest_pushes(state)) <= MOST_IN_HAND:
        return Finding(Cause.SHORT, lacking=pushes - len(state.hand))
    return None


def _grey(draft: Puzzle) -> Thought[Finding | None]:
    spots = [spot for spot, chip in enumerate(draft.opening.chips) if chip == GREY]
    if not (spots and (yield from _is_solvable(_painted(draft, spots, _HARMLESS)))):
        return None
    for spot in list(spots):
        yield
        others = [other for other in spots if other != spot]
        if others and (yield from _is_solvable(_painted(draft, others, _HARMLESS))):
            spots = others
    mended = yield from _first_solvable([_painted(draft, spots, PLAIN)])
    return Finding(Cause.GREY, tuple(spots), mended=mended)


def _unreachable(draft: Puzzle) -> Finding | None:
    state, maze = draft.opening, Maze(draft)
    for dragon, index in every_wish(draft):
        colour = state.wishes[dragon][index]
        alone = tuple(colour if other == dragon else "" for other in range(len(state.places)))
        if maze.fewest_pushes(state._replace(wishes=alone)) > MOST_IN_HAND:
            spots = tuple(spot for spot, chip in enumerate(state.chips) if chip == colour)
            return Finding(Cause.UNREACHABLE, spots, ((dragon, index),))
    return None


def _too_many(draft: Puzzle) -> Thought[Finding]:
    """Keeps each wish that can be granted together with those before it."""
    kept: list[Wish] = []
    for wish in every_wish(draft):
        yield
        if (yield from _is_solvable(edits.keep_wishes(draft, [*kept, wish]))):
            kept.append(wish)
    if kept:
        others = tuple(wish for wish in every_wish(draft) if wish not in kept)
        return Finding(Cause.TOO_MANY, wishes=others, mended=edits.keep_wishes(draft, kept))
    for wish in every_wish(draft):  # not one can be granted, so grey may block them all
        if grey := (yield from _grey(edits.keep_wishes(draft, [wish]))):
            return grey._replace(mended=None)
    return Finding(Cause.UNKNOWN)


def _first_solvable(drafts: Iterable[Puzzle]) -> Thought[Puzzle | None]:
    for draft in drafts:
        if (yield from _is_solvable(draft)):
            return draft
        yield
    return None


def _is_solvable(draft: Puzzle) -> Thought[bool | None]:
    """None if the search gave up."""
    try:
        return (yield from find_solution(draft.start(), BUDGET)) is not None
    except BadPuzzle:
        return None


def _painted(draft: Puzzle, spots: Iterable[int], chip: str) -> Puzzle:
    for spot in spots:
        draft = edits.paint_chip(draft, spot, chip)
    return draft
