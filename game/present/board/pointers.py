"""Showing where to look, and where to tap."""

from cmath import rect
from collections.abc import Sequence
from math import radians

from game.present.board.layout import BoardLayout
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node

_TURNS = (-25, 25, -75, 75, -110, 110)  # degrees from pointing straight up, the most natural first


def ring(around: Box, key: str = "ring") -> Node:
    """Round what is being explained, which nobody need tap."""
    return Node("ring", key=key, at=around.inset(-3))


def pointer(at: Box, screen: Box, target: float, keep_clear: Sequence[Box] = ()) -> Node:
    """A hand at what to tap. It stays on screen, and hides as few of `keep_clear` as it can."""
    x, y = at.middle
    size = 1.5 * target

    def faults(turn: int) -> tuple[bool, int]:
        towards = rect(size, radians(90 + turn))
        wrist, palm = complex(x, y) + 1.1 * towards, complex(x, y) + 0.6 * towards
        hand = Box.around(palm.real, palm.imag, 0.7 * size)
        return not screen.holds(wrist.real, wrist.imag), sum(map(hand.overlaps, keep_clear))

    turn = min(_TURNS, key=faults)
    return Node("pointer", Node("glove"), key="pointer", at=Box.around(x, y, size), style=f"rotate:{turn}deg")


def sliding_pointer(layout: BoardLayout, channel: int, screen: Box) -> Node:
    """A hand that pushes from an arrow into its mouth, again and again."""
    mark = layout.mark(channel)
    (x, y), (goal_x, goal_y) = mark.middle, layout.outside(channel, -0.3).middle
    slide = f"--slide-x:{goal_x - x:.0f}px;--slide-y:{goal_y - y:.0f}px"
    return Node(
        "slides",
        pointer(mark, screen, layout.target, [*layout.things, *layout.windows]),
        key="slides",
        style=slide,
    )
