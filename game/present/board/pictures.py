"""A dragon in any mood, and the small pictures that stand in for words."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from game.present.session.wardrobe import Look
from game.present.ui.nodes import Node
from game.present.ui.texts import ASSETS

_OUTFIT = '<g class="d-outfit"/>'
FULL_BELLY = 14  # chips


class Mood(StrEnum):
    """dragons.css has a pose for each."""

    IDLE = "idle"
    SLEEP = "sleep"
    READY = "ready"
    THINK = "think"
    FLY = "fly"
    WAIT = "wait"
    LEAN = "lean"
    OPEN = "open"
    GULP = "gulp"
    BEAM = "beam"
    SHUDDER = "shudder"
    MISS = "miss"
    STROKED = "stroked"
    SPIT = "spit"
    CHEER = "cheer"
    CLAP = "clap"


class Figure(NamedTuple):
    look: Look
    mood: Mood = Mood.IDLE


Picture = str | Figure  # a class of art.css such as `chip-red`, or a dragon

PIPS = ("chip-red", "chip-orange", "chip-yellow")
GREY_COSTS = ("chip-grey", "icon-arrow", "lost chip-yellow")


@cache
def drawing(name: str) -> str:
    """One of the files in assets/art that go into the page itself, so that styles can reach their parts."""
    return (ASSETS / "art" / f"{name}.svg").read_text("utf-8")


@cache
def _dressed(look: Look) -> str:
    bare = drawing(f"dragons/{look.colour}")
    if not look.outfit:
        return bare
    inside = drawing(f"outfits/{look.outfit}").partition(">")[2].rpartition("</svg>")[0]
    return bare.replace(_OUTFIT, f'<g class="d-outfit">{inside}</g>')


def dragon(
    look: Look, mood: Mood = Mood.IDLE, eaten: int = 0, style: str = "", turn: str | None = None
) -> Node:
    return Node(
        "dragon",
        svg=_dressed(look),
        style=f"--fat:{min(1, eaten / FULL_BELLY):.2f};{style}",
        data_colour=look.colour,
        data_mood=mood.value,
        data_turn=turn,
        aria_hidden=True,
    )


def picture(shown: Picture) -> Node:
    return Node("picture figure", dragon(*shown)) if isinstance(shown, Figure) else Node(f"picture {shown}")


def pictures(shown: Iterable[Picture]) -> Node:
    return Node("pictures", *map(picture, shown), aria_hidden=True)
