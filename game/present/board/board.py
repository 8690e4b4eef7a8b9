"""Any position on any track plan, as nodes."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.core import Disc, TrackPlan
from game.core.chips import Chips
from game.core.moves import Places
from game.present.board.discs import Discs
from game.present.board.dragons import BoardDragons, Home
from game.present.board.drawing import MARGIN, volcano_svg
from game.present.board.face import Face
from game.present.board.glow import Glow
from game.present.board.layout import BoardLayout
from game.present.board.strays import Missed, Strays
from game.present.family.dragons import Look
from game.present.session.tray import Tray
from game.present.ui.animator import Animator
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node
from game.present.ui.page import Page, Part


class BoardState(NamedTuple):
    discs: Sequence[Disc]
    places: Places
    tray: Tray
    eaten: Sequence[int]  # by dragon, how many chips
    missed: Sequence[Missed] = ()
    bellies: Sequence[Chips] | None = None  # only if they are open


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
        page: Page,
        *,
        lid: bool,
        wobbles: bool = True,
    ) -> None:
        self.lid = lid
        self._discs = Part(page, lambda: self.discs.node(self.layout))
        self._glow = Part(page, lambda: self.glow.node(self.layout))
        self.discs: Discs = Discs(plan, lid, wobbles, self._discs.invalidate)
        self.glow: Glow = Glow(self._glow.invalidate)
        self.dragons = BoardDragons(looks, animator, page.request_draw)
        self.strays = Strays(animator, page.request_draw)
        self.face = Face(animator, page.request_draw)
        self.slots: Sequence[Box] = ()
        self._screen: Box | None = None
        self._tray = Tray()
        self.on_tray: Callable[[], None] = page.request_draw

    @property
    def tray(self) -> Tray:
        return self._tray

    @tray.setter
    def tray(self, tray: Tray) -> None:
        if tray != self._tray:
            self._tray = tray
            self.on_tray()

    def arrange(self, layout: BoardLayout, slots: Sequence[Box], homes: Sequence[Home] = ()) -> None:
        if layout.screen != self._screen:  # an eater keeps the place that it was given
            self.dragons.calm()
        self.layout, self._screen, self.slots, self.dragons.homes = layout, layout.screen, slots, homes

    def show(self, state: BoardState) -> None:
        """Put everything in its place. Moods take their own time."""
        self.discs.show(state.discs)
        self.dragons.show(state.places, state.eaten, state.bellies)
        self.strays.show(state.missed)
        self.glow.end_dotted()
        self.tray = state.tray

    def calm(self) -> None:
        """End moods and glow at once."""
        self.dragons.calm()
        self.glow.show()
        self.face.hold()

    def nodes(self) -> list[Node | None]:
        layout = self.layout
        return [
            volcano(layout, self.lid),
            self.face.node(layout),
            self._glow.node(),
            self._discs.node(),
            self.strays.node(layout),
            self.dragons.node(layout, self.discs.wobbling),
        ]


@lru_cache(maxsize=2)
def volcano(layout: BoardLayout, lid: bool, key: str = "volcano") -> Node:
    at = layout.rim.inset(-MARGIN * layout.unit)
    return Node("volcano", svg=_svg(layout.plan, lid), key=key, at=at, aria_hidden=True)


_svg = lru_cache(maxsize=2)(volcano_svg)
