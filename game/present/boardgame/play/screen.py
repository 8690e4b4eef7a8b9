"""A running game: the table, with the die, bots, hints and lessons."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from game.core import Ended, Event, Move, Phase, Place, Push, Reason, Roll, Stuck
from game.present.board.animation import Finger
from game.present.board.card import Caption
from game.present.board.controls import Mark, channel_key
from game.present.board.labels import channel_labels
from game.present.boardgame.play.advisor import Advisor, next_key
from game.present.boardgame.play.buttons import Buttons
from game.present.boardgame.play.captions import last_words, tell_drops
from game.present.boardgame.play.pokes import Pokes
from game.present.boardgame.shore.animation import ShoreAnimation
from game.present.boardgame.shore.guide import Guide
from game.present.boardgame.shore.narration import describe_move
from game.present.boardgame.shore.shore import Shore
from game.present.boardgame.turns import tell_turn
from game.present.family.dragons import Dragons
from game.present.family.lessons import Lessons
from game.present.figures.pictures import Mood
from game.present.navigator import Ui
from game.present.session.recording import RecordedMove
from game.present.session.session import Session
from game.present.storage.settings import Settings
from game.present.table import Table
from game.present.ui import sounds
from game.present.ui.nodes import Node
from game.present.ui.timeline import Script, pause

if TYPE_CHECKING:
    from game.bots.hints import Hint

THINKING = {Phase.ROLL: 120, Phase.PLACE: 140, Phase.PUSH: 0}  # ms that a bot seems to need
SECOND_THOUGHTS = 900  # and how much longer, while a person may take a dragon back
LAST_WORD = 2200  # ms to hear that the game is over
SLOW_MOTION = 3.5
_MARKS = {Phase.PLACE: Mark.PLACE, Phase.PUSH: Mark.PUSH}
_REFUSALS: dict[object, str] = {
    Reason.CHANNEL_TAKEN: "refuse.taken",
    Reason.STREAM_TAKEN: "refuse.stream_taken",
}


class Play(Table):
    backdrop = "meadow"
    shows_match = True

    def __init__(
        self,
        ui: Ui,
        session: Session,
        lessons: Lessons,
        dragons: Dragons,
        settings: Settings,
        after_practice: bool = False,
        rolls_at_once: bool = False,
    ) -> None:
        self._session = session
        seats, options = session.seats, session.view.options
        self._looks = looks = dragons.looks(seats)
        self._shore = shore = Shore(
            seats, looks, ui.page, ui.animator, ui.texts, settings, options=options, lid=not options.glass
        )
        super().__init__(ui, session, shore.board)
        shore.marks = self.marks
        self._shore_animation = ShoreAnimation(shore, ui.animator, ui.page.invalidate)
        self._buttons = Buttons(ui, self, session, shore, self.controls)
        self._advisor = Advisor(ui, session, shore, lessons)
        self._pokes = Pokes(ui, shore, self._advisor.remark)
        self._rolls_at_once = rolls_at_once
        self._untold: Sequence[Event] = ()  # of the move that is being shown
        self._told_turn = 0 if after_practice else None

    @property
    def phase(self) -> str:
        view = self._session.view
        return "scoring" if view.is_over else view.phase.value

    def takes_notice(self, text: str) -> bool:
        self._shore.show_notice(text)
        return True

    def nodes(self) -> list[Node | None]:
        return [*self._shore.nodes(), *self._buttons.nodes(), self._pokes.node()]

    def reset(self) -> None:
        self.animation.keeps_route = False
        super().reset()
        self._advisor.reset()

    # The table

    @property
    def names(self) -> list[str]:
        return self._shore.names

    @property
    def colour(self) -> str:
        return self._looks[self._session.view.to_move].colour

    def marks(self) -> list[Mark | None]:
        view = self._session.view
        mark = _MARKS.get(view.phase) if self._session.persons_move else None
        return [mark if channel in view.free_channels else None for channel in view.plan.channels]

    def labels(self) -> Sequence[str]:
        view = self._session.view
        return channel_labels(self.ui.texts, view.plan, view.windows, view.places, self.names)

    def own_button(self, channel: int, label: str) -> Node | None:
        return self._buttons.at_channel(channel, label)

    def coming_pushes(self) -> Sequence[int]:
        """Also while the dragons are placed."""
        view = self._session.view
        is_due = view.phase in _MARKS and not self._session.seats[view.active].is_bot
        return view.push_channels if is_due else ()

    def describe(self, events: Sequence[Event]) -> str:
        return describe_move(self.ui.texts, events, self.names)

    def on_refused(self, move: Move, reason: object) -> None:
        view = self._session.view
        why = _REFUSALS.get(reason, f"refuse.{view.phase}")
        key = "roll" if isinstance(move, Roll) else channel_key(move.channel)
        self._advisor.refuse(self.ui.texts(why, name=self.names[view.to_move]), key)

    def on_choice(self) -> None:
        self.board.glow.end_dotted()
        self._advisor.chose_a_chip()

    def work_ahead(self, channel: int) -> Iterable[None]:
        return self._session.work_ahead(channel)

    def on_move(self, events: Sequence[Event]) -> None:
        """A remark outlasts a computer's next move."""
        if not self._session.seats[self.board.dragons.acting or 0].is_bot:
            self._advisor.moved_on()
        if isinstance(events[0], Stuck):
            self._advisor.remark(Caption(self.ui.texts("event.stuck"), ("icon-oops",)))
        self._untold = events

    def animate(self, events: Sequence[Event], finger: Finger) -> Script:
        yield from super().animate(events, finger)
        for event in events:
            if isinstance(event, Ended):
                caption = last_words(self.ui.texts, self._shore.die)
                self._advisor.show(Guide(caption))
                self.ui.narrator.speak(caption.text)
            yield from self._shore_animation.of(event)
        if isinstance(events[-1], Ended):
            yield LAST_WORD

    def show_position(self) -> None:
        self._shore.show(self._session.view, self._session.tray)
        events, self._untold = self._untold, ()
        self._advisor.prompt(events)
        if told := tell_drops(self.ui.texts, events, self._session.seats, self._looks):
            self._advisor.remark(told)

    def prompt(self) -> None:
        session, view = self._session, self._session.view
        if view.is_over:
            self.ui.navigator.go_to_match()
            return
        self._tell_turn()
        rolls, self._rolls_at_once = self._rolls_at_once, False
        if not session.persons_move:
            self._ponder()
        elif rolls:
            self.roll()
        else:
            self._advisor.ask()
            in_mid_hand = view.phase is Phase.PUSH and len(view.hand) < (view.die or 0)
            self.ui.page.focus(next_key(view), only_if_lost=in_mid_hand)

    # What a person does

    def roll(self) -> None:
        if reason := self._session.why_not(Roll()):
            self.on_refused(Roll(), reason)
        else:
            self.show_move(self._session.play(Roll()))

    def poke(self, seat: int) -> None:
        """While a spot is being picked, a tap on a dragon may also mean its spot."""
        view, dragons = self._session.view, self.board.dragons
        dragons.rattle(seat)
        if seat == dragons.acting:
            self._advisor.repeat()
        elif (
            view.phase is Phase.PLACE
            and (place := view.places[seat]) is not None
            and not self.ui.animator.busy
        ):
            self.use(place)

    def take_back(self) -> None:
        placed = self._session.just_placed
        if placed is None:
            return
        self._interrupt()
        if self._session.take_back():
            board = self.board
            self._advisor.moved_on()
            self.ui.animator.sound(sounds.BACK)
            self.ui.animator.play(board.dragons.fly(board.layout, {placed.seat: None}), self.settle)

    def hint(self) -> None:
        from game.bots.hints import hint  # not needed for the start

        view = self._session.view
        self.board.dragons.hold(view.to_move, Mood.THINK)
        self.ui.page.invalidate()
        self.ui.animator.sound(sounds.HINT)
        self.ui.animator.work(hint(view), self._show_hint)

    def watch(self) -> None:
        self._interrupt()
        self.ui.animator.work(self._session.last_push(), self._show_again)

    # Bots, and turns

    def _ponder(self) -> None:
        session, dragons = self._session, self.board.dragons
        seat, phase = session.view.to_move, session.view.phase
        if phase is Phase.PLACE:
            dragons.hold(seat, Mood.THINK)
            self.ui.page.invalidate()
        wait = THINKING[phase] + SECOND_THOUGHTS * (session.just_placed is not None)
        wait += self._advisor.teach_before_bot()
        self.ui.animator.play(pause(wait), lambda: self.ui.animator.work(session.think(), self._play_for_bot))

    def _play_for_bot(self, move: Move) -> None:
        self.board.dragons.stop_thinking()
        self.show_move(self._session.play(move), guard=0)

    def _interrupt(self) -> None:
        self.ui.animator.stop_all()
        self.reset()

    def _tell_turn(self) -> None:
        """When a turn begins, and once for a game that is opened in the middle of one."""
        view = self._session.view
        if self._told_turn is None or (view.phase is Phase.ROLL and self._told_turn != view.moves):
            self._told_turn = view.moves
            self.ui.animator.sound(sounds.TURN)
            tell_turn(self.ui.host, view, self._session.seats, self.ui.texts)

    # Looking ahead, and looking back

    def _show_hint(self, hint: "Hint") -> None:
        from game.present.boardgame.play.hints import guide_to, likely_route

        session, board, move = self._session, self.board, hint.move
        if isinstance(move, Push) and not session.choose(session.tray.choosing(move.chip).chosen):
            return
        board.tray = session.tray
        board.dragons.stop_thinking()
        board.glow.show(likely_route(hint, session.view), dotted=True)
        guide = guide_to(self.ui.texts, hint, session.view, self._looks, self._shore.names)
        self._advisor.show(guide)
        self.ui.page.invalidate()
        self.ui.narrator.say(guide.caption.text)
        if isinstance(move, Place | Push):
            self.ui.narrator.announce(self.ui.texts("hint.channel", channel=move.channel + 1))
        self.ui.page.focus(channel_key(move.channel) if isinstance(move, Place | Push) else "roll")

    def _show_again(self, step: RecordedMove | None) -> None:
        def script(step: RecordedMove) -> Script:
            self._shore.show(step.before.view)
            self.animation.keeps_route = True
            self._advisor.show(Guide(Caption(self.ui.texts("watch.caption"), ("icon-watch",))))
            self.ui.page.invalidate()
            yield 150
            yield from self.animation.of(step.events)
            yield 400

        if step is None:
            self._advisor.refuse(self.ui.texts("watch.nothing"), "watch")
            if not self._session.persons_move:
                self.carry_on()
            return
        self.ui.narrator.announce(self.describe(step.events))
        self.ui.animator.play(script(step), self.ui.navigator.refresh, SLOW_MOTION)
