"""A chapter's egg, in its landscape's colour."""

from game.present.ui.geometry import Box
from game.present.ui.nodes import Node

CRACKS = 3


def egg(cracks: int = 0, key: str = "", at: Box | None = None) -> Node:
    return Node("egg", Node("shell", data_cracks=cracks), key=key, at=at)


def half_egg(upper: bool, key: str = "", at: Box | None = None) -> Node:
    return Node("egg " + ("upper" if upper else "lower"), Node("shell"), key=key, at=at)
