"""The board game at one moment, as nodes."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from game.core import PLANS, Disc, Phase, View
from game.core.chips import Chips
from game.core.options import Options
from game.present.board.arrangement import Home
from game.present.board.board import Arrangement, Board, BoardState, Callbacks, Mark
from game.present.board.bubble import WayOn, bubble
from game.present.board.labels import channel_labels
from game.present.board.raft import raft_node
from game.present.boardgame.shore.guide import Guide
from game.present.boardgame.shore.history import bellies_of, missed_this_turn
from game.present.boardgame.shore.layout import ShoreLayout
from game.present.boardgame.shore.nests import Companion, nests
from game.present.family.dragons import Look
from game.present.family.seats import Seats
from game.present.session.tray import Tray
from game.present.storage.settings import Settings
from game.present.ui.geometry import Box, target_size
from game.present.ui.nodes import Node, group
from game.present.ui.page import Part
from game.present.ui.surface import Surface

_MARKS = {Phase.PLACE: Mark.PLACE, Phase.PUSH: Mark.PUSH}


@lru_cache(maxsize=1)
def _layout(
    area: Box, screen: Box, plan: str, players: int, lying_flat: bool, least_font: float, pusher: int
) -> ShoreLayout:
    return ShoreLayout(area, PLANS[plan], players, lying_flat, least_font, target_size(screen), pusher)


@lru_cache(maxsize=1)
def _arrange(layout: ShoreLayout, companions: tuple[Companion, ...], face_side: int) -> Arrangement:
    homes = [
        Home(layout.home(seat, it is not None), layout.facing(seat)) for seat, it in enumerate(companions)
    ]
    return Arrangement(layout.board, layout.slots, homes, face_side)


class Shore:
    def __init__(
        self,
        ui: Surface,
        seats: Seats,
        looks: Sequence[Look],
        settings: Settings,
        callbacks: Callbacks,
        *,
        options: Options,
        lid: bool,
        area: Callable[[], Box] | None = None,  # where it is not the whole page
        companions: Sequence[Companion] = (),  # by seat
    ) -> None:
        self._seats, self._page, self._texts = seats, ui.page, ui.texts
        self._companions = tuple(companions) or (None,) * len(seats)
        self._looks, self._settings, self._options = looks, settings, options
        self._area = area or (lambda: ui.page.size)
        self.board = Board(ui, options.track_plan, looks, self._arrangement, callbacks, lid=lid)
        self.die = 6
        self.bag_count = 0
        self._acting: int | None = None
        self._pusher = 0  # whose hand it is
        self._guide, self._notice = Guide(), ""
        self._way_on: Callable[[], object] | None = None
        self._told = Part(ui.page, self._build_guide)

    @property
    def layout(self) -> ShoreLayout:
        page, plan, flat = self._page, self._options.plan, self._settings.lying_flat
        pusher = self._pusher if flat else 0
        return _layout(self._area(), page.size, plan, len(self._seats), flat, page.least_font, pusher)

    @property
    def names(self) -> list[str]:
        return [seat.called(self._texts) for seat in self._seats]

    def show(
        self, view: View, tray: Tray | None = None, discs: Sequence[Disc] | None = None, offers: bool = False
    ) -> None:
        """Put everything in its place. With `offers`, the free channels are marked for a move."""
        if discs is None:
            discs = view.inside or [disc for window in view.windows for disc in window]
        mark, names = _MARKS.get(view.phase) if offers else None, self.names
        state = BoardState(
            discs,
            view.places,
            Tray(view.hand) if tray is None else tray,
            view.belly_counts,
            missed_this_turn(view),
            self.open_bellies(view),
            acting=None if view.is_over else view.to_move,
            marks=[mark if channel in view.free_channels else None for channel in view.plan.channels],
            colour=self._looks[view.to_move].colour,
            labels=channel_labels(self._texts, view.plan, view.windows, view.places, names),
            names=names,
        )
        self.die, self.bag_count = view.die or self.die, view.bag_count
        self.show_state(state, view.active)

    def show_state(self, state: BoardState, pusher: int) -> None:
        """In table mode, the raft goes to the one who pushes."""
        self._acting, self._pusher = state.acting, pusher
        self.board.show(state)

    def tell(self, guide: Guide, way_on: Callable[[], object] | None = None) -> None:
        """Show a guide, or with `Guide()` none. With a `way_on`, its bubble is the button `next`."""
        self._guide, self._way_on = guide, way_on
        self._told.invalidate()

    def show_notice(self, text: str) -> None:
        """Under whatever else the bubble says."""
        if text != self._notice:
            self._notice = text
            self._told.invalidate()

    def nodes(self) -> list[Node | None]:
        """All but the die, the bag and the hand, which a screen may want to make buttons of."""
        layout = self.layout
        return [
            nests(
                layout,
                self._seats,
                self.board.state.names,
                self._companions,
                self.board.dragons,
                self._options.team,
            ),
            raft_node(layout.raft, layout.target, self._looks[self._pusher].colour, layout.slots),
            *self.board.nodes(),
            self._told.node(),
        ]

    def die_face(self) -> Node:
        return Node(f"die die-{self.die}", key="die")

    def bag(self) -> Node:
        """It fills its parent, and gets slimmer as it empties."""
        return Node(
            "bag",
            key="bag",
            style=f"--full:{min(1, self.bag_count / 40):.2f};--facing:{self.layout.facing(self._pusher)}deg",
        )

    def open_bellies(self, view: View) -> list[Chips] | None:
        """The dragons follow each bite, so the history is read only after a jump."""
        if not self._settings.open_bellies:
            return None
        known = self.board.dragons.bellies
        return known if known and tuple(map(len, known)) == view.belly_counts else bellies_of(view)

    def _arrangement(self) -> Arrangement:
        layout = self.layout
        return _arrange(layout, self._companions, layout.side(self._acting))

    @property
    def _speaker(self) -> int:
        colour = self._guide.caption.colour
        return [who.dragon for who in self._seats].index(colour) if colour else self.board.dragons.acting or 0

    def _build_guide(self) -> Node:
        speaks = self._guide.caption.text or self._notice
        pointers = self._guide.nodes(self.layout, self.layout.facing(self._speaker))
        return group("guide", self._bubble() if speaks else None, *pointers)

    def _bubble(self) -> Node:
        caption, layout, seat = self._guide.caption, self.layout, self._speaker
        room, facing = layout.bubble(seat)
        speaker = self._looks[seat] if caption.colour else None
        way_on = WayOn(self._way_on, self._texts("lesson.next")) if self._way_on else None
        return bubble(caption, room, self._page, layout.target, speaker, facing, self._notice, way_on)
