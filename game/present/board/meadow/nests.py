"""Each player's nest, with the name, who plays, and what the belly holds."""

from functools import lru_cache
from typing import NamedTuple

from game.core import Chip
from game.core.chips import Chips
from game.present.board.dragons import Home
from game.present.board.meadow.layout import MeadowLayout
from game.present.session.seats import Seat
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node


class _Parts(NamedTuple):
    """In the nest's own box, before it is turned to its player."""

    figure: Box
    tag: Box
    belly: Box | None


@lru_cache(maxsize=4)
def _parts(width: float, height: float, open_belly: bool) -> _Parts:
    line = max(19, min(width, height) * 0.21)
    tag, room = Box(0, 0, width, height).inset(min(width, height) * 0.03).cut_bottom(line)
    belly = None
    if open_belly:  # beside or below the dragon, and never over it
        belly, room = (
            room.cut_right(1.55 * line) if room.width > 1.25 * room.height else room.cut_bottom(line * 0.85)
        )
    size = min(room.width * 0.9, room.height)
    return _Parts(Box(room.middle[0] - size / 2, room.bottom - size, size, size), tag, belly)


def home(layout: MeadowLayout, seat: int, open_belly: bool) -> Home:
    """Where the dragon sits in its nest."""
    nest, facing = layout.nests[seat], layout.facing(seat)
    figure = _parts(nest.width, nest.height, open_belly).figure
    offset = complex(*figure.middle) - complex(nest.width / 2, nest.height / 2 + figure.height * 0.07)
    middle = complex(*nest.middle) + offset * 1j ** (facing // 90)
    return Home(Box.around(middle.real, middle.imag, figure.width * 0.86), facing)


@lru_cache(maxsize=8)
def nest(
    layout: MeadowLayout,
    seat: int,
    who: Seat,
    name: str,
    eaten: int,
    belly: Chips | None,
    acting: bool,
    away: bool,
) -> Node:
    """`belly` is None while bellies are closed."""
    at = layout.nests[seat]
    parts = _parts(at.width, at.height, belly is not None)
    # In a corner, the name of a dragon that is away would seem to belong to the one that stands nearest.
    named = not (away and layout.nests_in_corners)
    return Node(
        f"nest of-{who.dragon}" + " acting" * acting + " plated" * (not layout.nests_in_corners),
        Node("straw", at=parts.figure),
        Node(f"player player-{who.player}"),
        Node(
            "tags",
            Node(
                "tag",
                Node("name", text=name, dir="auto") if named else None,
                Node("eaten", key=eaten_key(seat), text=str(eaten)),
            ),
            at=parts.tag,
        ),
        _belly(belly, parts.belly) if belly and parts.belly else None,
        key=f"nest{seat}",
        at=at,
        style=f"rotate:{layout.facing(seat)}deg;font-size:{parts.tag.height * 0.6:.1f}px",
        aria_hidden=True,
    )


def eaten_key(seat: int) -> str:
    return f"eaten{seat}"


def _belly(belly: Chips, at: Box) -> Node:
    kinds = (
        Node("kind", Node(f"chip chip-{chip}"), Node("many", text=str(belly.count(chip))))
        for chip in Chip
        if chip in belly
    )
    return Node("belly" + " upright" * (at.height > at.width), *kinds, at=at)
