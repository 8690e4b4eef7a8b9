"""Any position on any track plan, as nodes."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple

from game.core import Disc, TrackPlan
from game.core.chips import Chips
from game.core.moves import Places
from game.present.board.arrangement import Arrangement
from game.present.board.discs import Discs
from game.present.board.dragons import BoardDragons
from game.present.board.face import Face
from game.present.board.glow import Glow
from game.present.board.layout import BoardLayout
from game.present.board.scenery import volcano_node
from game.present.board.standing import Who
from game.present.board.strays import Missed, Strays
from game.present.board.things import things_node
from game.present.session.tray import Tray
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node
from game.present.ui.page import Part
from game.present.ui.surface import Surface


class Mark(StrEnum):
    """The move that a channel offers."""

    PLACE = "place"
    PUSH = "push"


class BoardState(NamedTuple):
    """All that a board shows."""

    discs: Sequence[Disc]
    places: Places  # by seat
    tray: Tray
    eaten: Sequence[int]  # by seat, how many chips
    missed: Sequence[Missed] = ()
    bellies: Sequence[Chips] | None = None  # only if they are open
    acting: int | None = None  # the seat that must decide now
    marks: Sequence[Mark | None] = ()  # by channel. With none, the channels have no buttons
    colour: str = ""  # of the marks
    labels: Sequence[str] = ()  # by channel, for a screen reader
    names: Sequence[str] = ()  # by seat, likewise


class BoardPicture:
    """The drawn parts of a board. While a move is animated, they still show the position before it.

    `arrange` is called often, so it should be cached. It must change nothing.
    """

    def __init__(
        self,
        ui: Surface,
        plan: TrackPlan,
        looks: Sequence[Who],
        arrange: Callable[[], Arrangement],
        lid: bool,
        wobbles: bool,
    ) -> None:
        self._page = page = ui.page
        self._arrange, self.lid = arrange, lid
        self._discs = Part(page, lambda: self.discs.node(self.layout))
        self._glow = Part(page, lambda: self.glow.node(self.layout))
        self.discs: Discs = Discs(plan, lid, wobbles, self._discs.invalidate)
        self.glow: Glow = Glow(self._glow.invalidate)
        self.dragons = BoardDragons(looks, ui.animator, page.request_draw, arrange)
        self.strays = Strays(ui.animator, page.request_draw)
        self.face = Face(ui.animator, page.request_draw)
        self._state = BoardState((), (), Tray(), ())

    @property
    def layout(self) -> BoardLayout:
        return self._arrange().layout

    @property
    def slots(self) -> Sequence[Box]:
        return self._arrange().slots

    @property
    def state(self) -> BoardState:
        """As last shown, with the hand as it lies now."""
        return self._state

    @property
    def tray(self) -> Tray:
        return self._state.tray

    def marked(self, mark: Mark) -> list[int]:
        return [channel for channel, shown in enumerate(self._state.marks) if shown is mark]

    def show(self, state: BoardState) -> None:
        """Put everything in its place. A mood or a bite goes on."""
        self._state = state
        self.discs.show(state.discs)
        self.dragons.show(state.places, state.eaten, state.bellies)
        self.dragons.acting = state.acting
        self.strays.show(state.missed)
        self.glow.end_dotted()

    def show_hand(self, tray: Tray) -> None:
        """Change the hand alone, as an animation does."""
        if tray != self.tray:
            self._state = self._state._replace(tray=tray)
            self._page.request_draw()

    def calm(self) -> None:
        """End moods and glow at once."""
        self.dragons.calm()
        self.glow.show()
        self.face.hold()

    def nodes(self) -> list[Node | None]:
        """All but the buttons."""
        arrangement = self._arrange()
        layout = arrangement.layout
        return [
            volcano_node(layout, self.lid),
            things_node(layout) if arrangement.draws_things else None,
            self.face.node(layout, arrangement.face_side),
            self._glow.node(),
            self._discs.node(),
            self.strays.node(layout),
            self.dragons.node(arrangement, self.discs.wobbling),
        ]
