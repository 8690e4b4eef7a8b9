"""The volcano's face."""

from collections.abc import Callable
from enum import StrEnum
from functools import lru_cache

from game.present.board.drawing import face_spots
from game.present.board.layout import BoardLayout
from game.present.figures.pictures import drawing
from game.present.ui.animator import Animator
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node
from game.present.ui.timeline import Script

LASTS = 1300  # ms
_PARTS = ("left", "eye"), ("right", "eye"), ("middle", "mouth")
_LANE = "face"


class Expression(StrEnum):
    """face.css has a pose for each."""

    IDLE = "idle"
    STRAIN = "strain"
    PUFF = "puff"
    GRIN = "grin"
    OOPS = "oops"
    GIGGLE = "giggle"


class Face:
    def __init__(self, animator: Animator, draw: Callable[[], None]) -> None:
        self._animator, self._draw = animator, draw
        self.expression = Expression.IDLE

    def hold(self, expression: Expression = Expression.IDLE) -> None:
        self._animator.stop(_LANE)
        self.expression = expression

    def flash(self, expression: Expression) -> None:
        """Show it with the next draw, and for a moment."""

        def script() -> Script:
            self.expression = expression
            yield LASTS
            self.expression = Expression.IDLE
            self._draw()

        self._animator.aside(_LANE, script())

    def node(self, layout: BoardLayout) -> Node | None:
        return _node(layout, self.expression)


@lru_cache(maxsize=1)
def _node(layout: BoardLayout, expression: Expression) -> Node | None:
    parts = [
        Node(name, svg=drawing(f"inline/{art}"), at=layout.at(x, y, 2 * radius))
        for (name, art), (x, y, radius) in zip(_PARTS, face_spots(layout.plan), strict=False)
    ]
    face = Node("face volcano-face", *parts, key="face", data_mood=expression.value, aria_hidden=True)
    return face if parts else None


def face_box(layout: BoardLayout) -> Box:
    """Around the mouth. It is empty on a volcano that has no face."""
    x, y, radius = (face_spots(layout.plan) or [(0, 0, 0)])[-1]
    return layout.at(x, y, 2 * radius)
