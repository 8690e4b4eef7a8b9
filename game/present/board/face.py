"""The volcano's face."""

from collections.abc import Callable
from enum import StrEnum

from game.present.board.drawing import face_spot
from game.present.board.layout import BoardLayout
from game.present.board.pictures import drawing
from game.present.ui.animator import Animator
from game.present.ui.geometry import Box
from game.present.ui.nodes import Memo, Node
from game.present.ui.timeline import Script

LASTS = 1300  # ms
NARROWEST = 1.1  # chips: on a plan with less bare rock, the volcano has no face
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
        self._memo = Memo[Node]()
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
        def build() -> Node:
            face = Node("face", svg=drawing("inline/face"), data_mood=self.expression.value)
            return Node("volcano-face", face, key="face", at=face_box(layout), aria_hidden=True)

        has_room = face_spot(layout.plan)[2] >= NARROWEST
        return self._memo((layout, self.expression), build) if has_room else None


def face_box(layout: BoardLayout) -> Box:
    x, y, width = face_spot(layout.plan)
    return Box.around(*layout.at(x, y).middle, width * layout.unit, width * layout.unit * 0.65)
