"""Marks on the draft that show why it has no solution, or else what to change."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import atan2, dist, pi
from typing import NamedTuple

from game.present.figures.pictures import Picture
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node
from game.present.workshop.causes import Cause, Finding
from game.present.workshop.layout import WorkshopLayout
from game.puzzles import Puzzle
from game.puzzles.attempt import CHIPS


class Change(NamedTuple):
    """The one thing in which a mended draft differs."""

    kind: str  # "spot", "hand", "wish", "place" or "walker"
    which: int  # the index of the spot, the slot or the wish; or the channel
    dragon: int = 0
    before: Picture = "icon-more"
    after: Picture = "icon-footprint"


def chip_picture(letter: str) -> str:
    return f"chip-{CHIPS[letter]}"


def change_between(draft: Puzzle, mended: Puzzle) -> Change:
    old, new = draft.opening, mended.opening
    rows = [("spot", 0, old.chips, new.chips), ("hand", 0, old.hand, new.hand)]
    rows += [("wish", dragon, *pair) for dragon, pair in enumerate(zip(old.wishes, new.wishes, strict=True))]
    for kind, dragon, before, after in rows:
        for index, letter in enumerate(after):
            if index == len(before):
                return Change(kind, index, dragon, after=chip_picture(letter))
            if letter != before[index]:
                return Change(kind, index, dragon, chip_picture(before[index]), chip_picture(letter))
    for dragon, place in enumerate(new.places):
        if place != old.places[dragon]:
            return Change("place", place, dragon)
    return Change("walker", new.places[mended.walker or 0], mended.walker or 0)


def blame(
    draft: Puzzle, finding: Finding, layout: WorkshopLayout, wishes: Sequence[Sequence[Box]]
) -> Iterator[Node]:
    """`wishes` says where each dragon's wishes are drawn."""
    board, state = layout.board, draft.opening
    spots = [board.at(*draft.crater.spots[spot]) for spot in finding.spots]
    wished = [wishes[dragon][index] for dragon, index in finding.wishes]
    by_dragon = groupby(zip(finding.wishes, wished, strict=True), key=lambda pair: pair[0][0])
    together = [
        Box.hull([at for _, at in pairs]) for _, pairs in by_dragon
    ]  # rings of neighbours would cross
    match finding.cause:
        case Cause.GREY:
            yield from (_ring(at, "icon-stop") for at in spots)
        case Cause.SHORT:
            cells = layout.hand_cells[len(state.hand) :][: finding.lacking]
            yield from (Node("lacking chip-red", at=at.inset(at.width * 0.13)) for at in cells)
            yield _ring(Box.hull(cells).inset(cells[0].width * 0.15), "icon-more")
        case Cause.MISSING:
            yield from (_ring(at, "icon-maybe") for at in together)
        case Cause.TOO_MANY:
            yield from (_ring(at, "icon-less") for at in together)
        case Cause.UNREACHABLE:
            mouth = board.outside(state.places[finding.wishes[0][0]], 0.3)
            if spots:
                yield _broken_way(min(spots, key=lambda at: dist(at.middle, mouth.middle)), mouth)
            yield from map(_ring, spots)
            yield _ring(wished[0], "icon-no")
        case Cause.UNKNOWN if finding.mended:
            kind, index, dragon, _, after = change_between(draft, finding.mended)
            match kind:
                case "spot":
                    at = board.at(*draft.crater.spots[index])
                case "hand":
                    at = layout.hand_cells[index].inset(layout.target * 0.1)
                case "wish":
                    at = wishes[dragon][index]
                case _:
                    at = board.mark(index)
            yield _ring(at, str(after), "offer")


def _ring(around: Box, badge: str = "", kind: str = "") -> Node:
    inside = Node(f"badge {badge}") if badge else None
    return Node(f"blame {kind}", inside, at=around.inset(-2), style=f"--size:{min(around[2:]):.0f}px")


def _broken_way(start: Box, end: Box) -> Node:
    """A dotted line with a cross on it."""
    (x0, y0), (x1, y1) = start.middle, end.middle
    turn = atan2(y1 - y0, x1 - x0) * 180 / pi
    at = Box.around((x0 + x1) / 2, (y0 + y1) / 2, dist(start.middle, end.middle), start.height)
    style = f"rotate:{turn:.0f}deg;--turn:{turn:.0f}deg;--size:{start.width:.0f}px"
    return Node("broken-way", Node("icon-no"), at=at, style=style)
