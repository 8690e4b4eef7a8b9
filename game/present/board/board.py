"""Any position on any track plan, as nodes."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.core import Disc, TrackPlan
from game.core.moves import Places
from game.present.board.discs import Discs
from game.present.board.dragons import Dragons, Home
from game.present.board.drawing import MARGIN, volcano_svg
from game.present.board.face import Face
from game.present.board.glow import Glowing
from game.present.board.layout import BoardLayout
from game.present.board.strays import Missed, Strays
from game.present.session.tray import Tray
from game.present.session.wardrobe import Look
from game.present.ui.animator import Animator
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node


class Position(NamedTuple):
    discs: Sequence[Disc]
    places: Places
    tray: Tray
    eaten: Sequence[int]  # by dragon, how many chips
    missed: Sequence[Missed] = ()


class Board:
    """What is shown trails the game while a move is animated. Each part keeps its own share of that.

    Call `arrange` and `show` before the first `nodes`. The hand is drawn by `Controls`.
    """

    layout: BoardLayout

    def __init__(
        self,
        plan: TrackPlan,
        looks: Sequence[Look],
        animator: Animator,
        draw: Callable[[], None],
        *,
        lid: bool,
        wobbles: bool = True,
    ) -> None:
        self._lid = lid
        self.discs = Discs(plan, lid, animator, wobbles)
        self.dragons = Dragons(looks, animator, draw)
        self.strays = Strays(animator)
        self.glow = Glowing(animator, draw)
        self.face = Face(animator, draw)
        self.tray = Tray()
        self.slots: Sequence[Box] = ()

    def arrange(self, layout: BoardLayout, slots: Sequence[Box], homes: Sequence[Home] = ()) -> None:
        self.layout, self.slots, self.dragons.homes = layout, slots, homes

    def show(self, position: Position) -> None:
        """Put everything in its place. Moods and the route's glow take their own time."""
        self.discs.show(position.discs)
        self.dragons.show(position.places, position.eaten)
        self.strays.show(position.missed)
        self.glow.end_dotted()
        self.tray = position.tray

    def calm(self) -> None:
        """End moods and glow at once."""
        self.dragons.calm()
        self.glow.show()
        self.face.hold()

    def nodes(self) -> list[Node | None]:
        layout = self.layout
        return [
            volcano(layout, self._lid),
            self.face.node(layout),
            self.glow.node(layout),
            self.discs.node(layout),
            self.strays.node(layout),
            self.dragons.node(layout, self.discs.wobbling()),
        ]


@lru_cache(maxsize=2)
def volcano(layout: BoardLayout, lid: bool, key: str = "volcano") -> Node:
    at = layout.rim.inset(-MARGIN * layout.unit)
    return Node("volcano", svg=_svg(layout.plan, lid), key=key, at=at, aria_hidden=True)


_svg = lru_cache(maxsize=2)(volcano_svg)
