"""The landmarks beside the flight's trail. Home shows those that a child has reached."""

from typing import NamedTuple

from game.present.figures.ground import islet
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node


class Landmark(NamedTuple):
    name: str
    field: int

    @property
    def text_key(self) -> str:
        return f"landmark.{self.name}"


LANDMARKS = (
    Landmark("windmill", 5),
    Landmark("toadstool", 10),
    Landmark("lighthouse", 15),
    Landmark("snowman", 20),
    Landmark("pyramid", 30),
    Landmark("ship", 40),
    Landmark("whale", 50),
    Landmark("rocket", 60),
)


def reached(furthest: int) -> list[Landmark]:
    return [mark for mark in LANDMARKS if mark.field <= furthest]


def landmark(mark: Landmark, at: Box | None = None) -> Node:
    """On its islet. It fills `at`, or else its parent, which should be square."""
    sight = Node(f"sight sight-{mark.name}")
    return Node("landmark", islet(shape=mark.field), sight, at=at, data_landmark=mark.name, aria_hidden=True)
