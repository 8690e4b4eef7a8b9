"""The board game at one moment, as nodes."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from game.core import PLANS, Disc, Phase, View
from game.core.chips import Chips
from game.core.options import Options
from game.present.board.board import Arrangement, Board, BoardState, Callbacks, Mark
from game.present.board.dragons import Home, dragon_key
from game.present.board.face import face_box
from game.present.board.labels import channel_labels
from game.present.boardgame.shore.bubble import Cover, Talker, WayOn, bubble
from game.present.boardgame.shore.guide import Guide, Spot
from game.present.boardgame.shore.history import bellies_of, missed_this_turn
from game.present.boardgame.shore.layout import ShoreLayout
from game.present.boardgame.shore.scenery import scenery
from game.present.family.dragons import Look
from game.present.family.seats import Seats
from game.present.session.tray import Tray
from game.present.storage.settings import Settings
from game.present.ui.geometry import Box, hop, target_size
from game.present.ui.nodes import Node, group
from game.present.ui.page import Part
from game.present.ui.surface import Surface

SITTING_UP = 300  # ms
_MARKS = {Phase.PLACE: Mark.PLACE, Phase.PUSH: Mark.PUSH}


@lru_cache(maxsize=1)
def _layout(
    area: Box, screen: Box, plan: str, players: int, lying_flat: bool, least_font: float
) -> ShoreLayout:
    return ShoreLayout(area, PLANS[plan], players, lying_flat, least_font, target_size(screen))


@lru_cache(maxsize=1)
def _arrange(layout: ShoreLayout, acting: int | None, pusher: int) -> Arrangement:
    homes = [Home(layout.home(seat, seat == acting), layout.facing(seat)) for seat in range(layout.players)]
    layout.give_hand_to(pusher)
    return Arrangement(layout.board, layout.slots, homes)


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
    ) -> None:
        self._seats, self._page, self._animator, self._texts = seats, ui.page, ui.animator, ui.texts
        self._looks, self._settings, self._options = looks, settings, options
        self._area = area or (lambda: ui.page.size)
        self.board = Board(ui, options.track_plan, looks, self._arrangement, callbacks, lid=lid)
        self.die = 6
        self.bag_count = 0
        self._acting: int | None = None
        self._pusher = 0  # whose hand it is
        self._guide, self._notice = Guide(), ""
        self._way_on: Callable[[], object] | None = None
        self._keep_clear: Sequence[Spot] = ()
        self._placed_for: tuple[Box, tuple[Box, ...]] | None = None  # the speaker, and the eaters' stages
        self._told = Part(ui.page, self._build_guide)

    @property
    def layout(self) -> ShoreLayout:
        page, plan, flat = self._page, self._options.plan, self._settings.lying_flat
        return _layout(self._area(), page.size, plan, len(self._seats), flat, page.least_font)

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
        """The one who must act sits up in its nest, and the hand lies before the one who pushes."""
        board, acting = self.board, state.acting
        board.show(state)
        before = board.dragons.box(board.layout, acting or 0)
        self._acting, self._pusher = acting, pusher
        if acting is not None and (after := board.dragons.box(board.layout, acting)) != before:
            self._animator.fly(dragon_key(acting), hop(before, after, after.width / 8), SITTING_UP)

    def tell(
        self, guide: Guide, way_on: Callable[[], object] | None = None, keep_clear: Sequence[Spot] = ()
    ) -> None:
        """Show a guide, or with `Guide()` none. With a `way_on`, its bubble is the button `next`."""
        self._guide, self._way_on, self._keep_clear = guide, way_on, keep_clear
        self._told.invalidate()

    def show_notice(self, text: str) -> None:
        """Under whatever else the bubble says."""
        if text != self._notice:
            self._notice = text
            self._told.invalidate()

    def nodes(self) -> list[Node | None]:
        """All but the die, the bag and the hand, which a screen may want to make buttons of."""
        layout = self.layout
        self._follow_dragons()
        slab = "slab upright" if layout.tray.height > layout.tray.width else "slab"
        return [
            scenery(layout, self._seats, tuple(self.names), self._options.team),
            Node(slab, key="slab", at=layout.tray) if self.board.tray.slots else None,
            *self.board.nodes(),
            self._told.node(),
        ]

    def die_face(self) -> Node:
        return Node(f"die die-{self.die}", key="die")

    def bag(self) -> Node:
        """It fills its parent, and gets slimmer as it empties."""
        return Node("bag", key="bag", style=f"--full:{min(1, self.bag_count / 40):.2f}")

    def open_bellies(self, view: View) -> list[Chips] | None:
        """The dragons follow each bite, so the history is read only after a jump."""
        if not self._settings.open_bellies:
            return None
        known = self.board.dragons.bellies
        return known if known and tuple(map(len, known)) == view.belly_counts else bellies_of(view)

    def _arrangement(self) -> Arrangement:
        return _arrange(self.layout, self._acting, self._pusher)

    @property
    def _speaker(self) -> int:
        colour = self._guide.caption.colour
        return [who.dragon for who in self._seats].index(colour) if colour else self.board.dragons.acting or 0

    def _follow_dragons(self) -> None:
        """The bubble goes with its dragon, and makes way for an eater."""
        if self._placed_for:
            (at, stages), dragons = self._placed_for, self.board.dragons
            if at != dragons.drawn(self.board.layout, self._speaker) or not set(dragons.stages()) <= set(
                stages
            ):
                self._told.invalidate()

    def _build_guide(self) -> Node:
        self._placed_for = None
        speaks = self._guide.caption.text or self._notice
        return group("guide", self._bubble() if speaks else None, *self._guide.nodes(self.layout))

    def _bubble(self) -> Node:
        guide, way_on = self._guide, self._way_on
        layout, dragons = self.layout, self.board.dragons
        board, seat = layout.board, self._speaker
        at, stages = self._placed_for = dragons.drawn(board, seat), tuple(dragons.stages())
        others = (dragons.drawn(board, other) for other in range(layout.players) if other != seat)
        bodies = [box.inset(0.08 * box.width) for box in others]
        pointed_at, size = guide.pointed_at(layout), layout.target
        glove = (box.sized(1.5 * size).shifted(size / 4, 0.75 * size) for box in pointed_at)
        never = [spot(layout) for spot in (*self._keep_clear, *guide.look)] + pointed_at
        never += (board.button(channel) for channel, mark in enumerate(self.board.state.marks) if mark)
        if self.board.tray.slots:
            never.append(layout.tray)
        inside = board.rim.inset(board.plan.window_depth * board.unit)
        nests = map(layout.straw_and_name, range(layout.players))
        closed = map(board.button, board.plan.channels) if way_on else ()  # one button over another
        return bubble(
            guide.caption,
            self._notice,
            Talker(self._looks[seat], at, layout.facing(seat)),
            layout,
            self._page.measure,
            never=never,
            covers=(
                Cover([at.inset(-layout.target / 10), *stages], 16),
                Cover([*bodies, layout.bag, *[inside] * (not self.board.lid)], 9),
                Cover([face_box(board), *glove, *nests, *closed], 2),
            ),
            way_on=WayOn(way_on, self._texts("lesson.next")) if way_on else None,
        )
