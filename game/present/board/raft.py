"""The raft, which carries the bag and the hand."""

from functools import lru_cache
from typing import NamedTuple

from game.present.ui.geometry import Box
from game.present.ui.nodes import Node

PLACES = 7  # the bag, and the most chips that a roll can draw
EDGE = 0.1  # buttons' widths of timber around them


class Raft(NamedTuple):
    box: Box
    bag: Box
    slots: tuple[Box, ...]


def breadth(length: float, target: float, largest: float = 1) -> float:
    """How broad a raft must be that may be so long. Its places are up to `largest` buttons wide."""
    place = min(largest * target, (length - 2 * EDGE * target) / PLACES)
    return (place if place >= target else 2 * target) + 2 * EDGE * target


def raft_in(room: Box, target: float, facing: int = 0) -> Raft:
    """In the middle of the room. The bag comes first, as a player sees it who is `facing` it."""
    seen = room.turned(-facing, *room.middle).inset(EDGE * target)
    cells = seen.grid(PLACES, 1.2 * target)
    deck = Box.hull(cells)
    ends = 0.4 * target  # where the ropes are, if there is room for them
    if deck.width >= deck.height:
        deck = Box.around(*deck.middle, min(seen.width, deck.width + ends), deck.height)
    else:
        deck = Box.around(*deck.middle, deck.width, min(seen.height, deck.height + ends))
    box, bag, *slots = (box.turned(facing, *room.middle) for box in (deck.inset(-EDGE * target), *cells))
    return Raft(box, bag, tuple(slots))


@lru_cache(maxsize=1)
def raft_node(at: Box, target: float, colour: str, sockets: tuple[Box, ...] = ()) -> Node:
    """Logs tied with ropes in the colour of the player who pushes, and a hollow for each chip."""
    across, along = sorted(at[2:])
    count = round(across / target * 2.2)
    thick = across / count
    logs = ""
    for log in range(count):
        start, end = (0, 0.12 * thick) if log % 2 else (0.15 * thick, 0)
        y = log * thick
        logs += (
            f'<rect x="{start:.0f}" y="{y:.1f}" width="{along - start - end:.0f}" height="{thick:.1f}" '
            f'rx="{0.4 * thick:.0f}"/><path class="grain" d="M{0.6 * thick:.0f} {y + 0.3 * thick:.0f}'
            f'H{along - 0.7 * thick:.0f}"/>'
        )
    ropes = f"M{0.2 * target:.0f} 0V{across:.0f}M{along - 0.2 * target:.0f} 0V{across:.0f}"
    upright = ' transform="matrix(0 1 1 0 0 0)"' if at.height > at.width else ""
    hollows = "".join(
        f'<circle cx="{x - at.left:.0f}" cy="{y - at.top:.0f}" r="{0.33 * target:.0f}"/>'
        for x, y in (socket.middle for socket in sockets)
    )
    tied = f'<path class="rope-edge" d="{ropes}"/><path class="rope" d="{ropes}"/>'
    svg = f"<svg><g{upright}>{logs}{tied}</g>{hollows}</svg>"
    return Node(f"raft of-{colour}", svg=svg, key="raft", at=at, aria_hidden=True)
