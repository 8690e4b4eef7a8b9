"""Each chapter has a landscape. landscapes.css has the colours and pictures."""

from enum import StrEnum

from game.present.ui.geometry import Box
from game.present.ui.nodes import Node

LANDSCAPES = ("meadow", "beach", "snow", "desert", "wood", "volcano")
WORKSHOP = "workshop"  # of a puzzle that is in no chapter


class Prop(StrEnum):
    """Every landscape has one picture of each kind."""

    LANDMARK = "landmark"
    TREE = "tree"
    TRINKET = "trinket"


def landscape_of(chapter: int) -> str:
    return LANDSCAPES[(chapter - 1) % len(LANDSCAPES)] if chapter else WORKSHOP


def prop(kind: Prop, at: Box | None = None) -> Node:
    return Node(f"prop {kind}", at=at)
