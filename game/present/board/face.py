"""The volcano's face."""

from collections.abc import Callable
from enum import StrEnum
from functools import lru_cache

from game.present.board.drawing.features import FACE
from game.present.board.drawing.shape import NEAR, face_spot
from game.present.board.layout import BoardLayout
from game.present.ui.animator import Animator
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node
from game.present.ui.timeline import Script

LASTS = 1300  # ms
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

    def node(self, layout: BoardLayout, side: int = NEAR) -> Node:
        """The face is on the flank at `side`, and is upright for whoever sits there."""
        return _node(layout, self.expression, side)


@lru_cache(maxsize=1)
def _node(layout: BoardLayout, expression: Expression, side: int) -> Node:
    return Node(
        "face volcano-face",
        svg=FACE,
        key="face",
        at=face_box(layout, side),
        style=f"rotate:{(side - NEAR) * 90}deg",
        data_mood=expression.value,
        aria_hidden=True,
    )


def face_box(layout: BoardLayout, side: int = NEAR) -> Box:
    middle, width = face_spot(layout.plan, side)
    return layout.at(middle.real, middle.imag, width)
