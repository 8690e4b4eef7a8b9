"""The small figures that the trail and the score cards share."""

from game.core import Chip
from game.present.boardgame.buddy import Face, buddy, face_for
from game.present.boardgame.flight.flyers import Buddy
from game.present.figures.pictures import Mood
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node

_FLAG = (
    '<svg viewBox="0 0 100 100">'
    '<path class="cloth" d="M16 12q20-10 38 0t38-2L80 34l12 24q-20 12-38 2t-38 0z"/>'
    '<path class="star" d="m48 21 5 9 10 2-7 7 1 11-9-5-9 5 1-11-7-7 10-2z"/>'
    '<path class="pole" d="M14 10v86"/><circle cx="14" cy="8" r="6"/></svg>'
)


def flag(
    colour: str, best: int | None = None, key: str = "", at: Box | None = None, mirrored: bool = False
) -> Node:
    return Node(
        f"best-flag of-{colour}",
        svg=_FLAG,
        style="scale:-1 1" if mirrored else "",
        key=key,
        at=at,
        data_best=best,
    )


def spat_pair(lost: Chip | None, at: Box, key: str = "") -> Node:
    """A grey chip, and the one that it took along."""
    taken = Node(f"chip lost chip-{lost}") if lost else None
    return Node("spat-pair", Node("chip chip-grey"), taken, key=key, at=at)


def buddy_figure(ranks: Buddy, mood: Mood, is_over: bool) -> Node:
    """Its next rank shows when the flight is over: a higher one with pride, a lower one without a sign."""
    face = Face.PROUD if is_over and ranks.has_risen else face_for(mood)
    return buddy(ranks.next_rank if is_over else ranks.rank, face)
