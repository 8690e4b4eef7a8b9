"""Showing where to look, and where to tap."""

from game.present.board.layout import BoardLayout
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node


def ring(around: Box, key: str = "ring") -> Node:
    """Round what is being explained, which nobody need tap."""
    return Node("ring", key=key, at=around.inset(-3))


def pointer(at: Box, screen: Box, target: float) -> Node:
    """A hand at what to tap, from the side where there is room."""
    x, y = at.middle
    size = 1.5 * target
    lean = 75 if y + 1.2 * size > screen.bottom else 25
    turn = lean if x + 1.2 * size > screen.right else -lean
    return Node("pointer", Node("glove"), key="pointer", at=Box.around(x, y, size), style=f"rotate:{turn}deg")


def sliding_pointer(layout: BoardLayout, channel: int, screen: Box) -> Node:
    """A hand that pushes from an arrow into its mouth, again and again."""
    mark = layout.mark(channel)
    (x, y), (goal_x, goal_y) = mark.middle, layout.outside(channel, -0.3).middle
    slide = f"--slide-x:{goal_x - x:.0f}px;--slide-y:{goal_y - y:.0f}px"
    return Node("slides", pointer(mark, screen, layout.target), key="slides", style=slide)
