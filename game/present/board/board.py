"""The board that a screen owns: the one way from a touch to a move and its animation."""

from collections.abc import Callable, Generator, Sequence
from functools import partial

from game.core import Event, Place, Push, TrackPlan
from game.present.board.animation import Animation, Finger, Offer
from game.present.board.arrangement import Arrangement
from game.present.board.callbacks import Callbacks
from game.present.board.controls import Controls
from game.present.board.grip import Grip
from game.present.board.labels import describe
from game.present.board.picture import BoardPicture, BoardState, Mark
from game.present.board.standing import Who
from game.present.ui import sounds
from game.present.ui.animator import SHORT_GUARD
from game.present.ui.geometry import Box
from game.present.ui.surface import Surface
from game.present.ui.timeline import MAIN, Script

__all__ = ["Arrangement", "Board", "BoardState", "Callbacks", "Mark"]

LONG_PRESS = 180  # ms. A finger that stays on an arrow for longer is probably about to slide
_AHEAD = "ahead"  # the lane that prepares pushes


class Board(BoardPicture):
    """Call `show` before the first draw. A screen's nodes include `nodes()` and `controls.nodes()`.

    A move takes this way: `move_at`, `on_move`, `play`, `on_played`, `show`, `on_ready`.
    """

    def __init__(
        self,
        ui: Surface,
        plan: TrackPlan,
        looks: Sequence[Who],
        arrange: Callable[[], Arrangement],
        callbacks: Callbacks,
        *,
        lid: bool = False,
        wobbles: bool = True,
    ) -> None:
        super().__init__(ui, plan, looks, arrange, lid, wobbles)
        self._ui, self._animator, self._callbacks = ui, ui.animator, callbacks
        self._animation = Animation(self, ui.animator, callbacks)
        self.controls = Controls(ui, self, self, callbacks.own_button)
        self._finger: Finger = None  # that asked for the move which is being played
        self._unannounced: Sequence[Event] = ()

    # From the screen

    def play(
        self,
        events: Sequence[Event],
        script: Script | None = None,
        *,
        guard: float = SHORT_GUARD,
        slowed: float = 1,
    ) -> None:
        """Animate a move that has been made. A `script` adds the screen's own motion to `animation`."""
        self._animator.stop(_AHEAD)
        if not isinstance(self._finger, Grip | Offer):  # those are moving already
            self._animator.answer_first()
        self._unannounced = events
        self._page.request_draw()  # for data-moves
        self._animator.play(script or self.animation(events), partial(self.settle, guard), slowed)

    def animation(self, events: Sequence[Event], keeps_route: bool = False) -> Script:
        """The motion of a placing, a push or a jam. Other events are passed over."""
        return self._animation.of(events, self._finger, keeps_route)

    @property
    def let_go_at(self) -> Box | None:
        """Where a finger dropped the chip or the dragon of the move that is being played."""
        return self._finger if isinstance(self._finger, Box) else None

    def settle(self, guard: float = SHORT_GUARD) -> None:
        """An animation has ended. Taps are ignored for `guard` ms more. A dragon may still be chewing."""
        if guard and self._animator.pace:  # the picture is right, so one draw after the guard will do
            self._animator.guard(partial(self.settle, 0), guard)
            return
        self._end_move()
        self._animator.stop(_AHEAD)
        self._callbacks.on_played()
        self._page.invalidate()
        if guard:
            self._animator.guard(self._callbacks.on_ready, guard)
        else:
            self._callbacks.on_ready()

    def calm(self) -> None:
        """For a screen's `reset`."""
        self._end_move()
        super().calm()

    def prepare_pushes(self, channels: Sequence[int] | None = None) -> None:
        """Work out the pushes' key frames while a player thinks. By default, those of the marked channels."""

        def work() -> Generator[None, None, None]:
            for channel in self.marked(Mark.PUSH) if channels is None else channels:
                yield from self._callbacks.work_ahead(channel)
                if shoved := self._callbacks.foresee(channel):
                    yield
                    self._animation.prepare(shoved)
                yield

        if self._animator.pace:
            self._animator.work(work(), lambda _: None, _AHEAD)

    # From the controls

    def expect_push(self, channel: int) -> None:
        """After a long press, set up this channel's push animation."""
        if self._animates_push(channel):
            self._animator.later(_AHEAD, LONG_PRESS, partial(self._hold_push, channel))

    def choose(self, slot: int) -> None:
        self.show_hand(tray := self.tray._replace(chosen=slot))
        self._animator.sounds.play(sounds.TAP, pitch=1 + (tray.chip.worth if tray.chip else 0) / 4)
        self._callbacks.on_choose(slot)

    def move_at(self, channel: int, slot: int | None = None, finger: Finger = None) -> None:
        """Ask for a move. With a `slot`, that chip of the hand is meant, and `tray` has it chosen."""
        if slot is not None:
            self.show_hand(self.tray._replace(chosen=slot))
        chip, places = self.tray.chip, slot is None and self.marked(Mark.PLACE)
        if places or not chip:
            self._ask(Place(channel), finger)
        elif self._animates_push(channel):
            self._begin_push(Push(chip, channel), finger)
        else:
            self._ask(Push(chip, channel), finger)

    def _ask(self, move: Place | Push, finger: Finger) -> None:
        self._finger = finger
        self._callbacks.on_move(move)
        if not self._unannounced:  # it was refused
            self._finger = None

    def _animates_push(self, channel: int) -> bool:
        return bool(self._animator.pace) and channel in self.marked(Mark.PUSH)

    def _begin_push(self, move: Push, finger: Finger) -> None:
        """A push takes the most work, so it is made after the frame that moves its chip."""
        self._animator.stop(_AHEAD)
        if isinstance(finger, Grip):
            self._hold_push(move.channel)
            self._animator.motion.seek(finger.time)
        else:
            finger = self._animation.offer(move.chip, move.channel, finger)
        self._animator.next_frame(MAIN, partial(self._ask, move, finger))

    def _hold_push(self, channel: int) -> None:
        if not self._animator.busy and (shoved := self._callbacks.foresee(channel)):
            self._animation.hold_push(shoved)

    def _end_move(self) -> None:
        """The screen reader is told only now, because that would delay the move's first frame."""
        events, self._unannounced, self._finger = self._unannounced, (), None
        if events and (own := self._callbacks.describe):
            self._ui.narrator.announce(own(events))
        elif events:
            self._ui.narrator.announce(
                " ".join(describe(self._ui.texts, events, self.state.names, self.layout.plan))
            )
