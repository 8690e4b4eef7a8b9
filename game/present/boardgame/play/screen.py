"""A running game: the board, with the die, the seats' controllers, hints and lessons."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.core import Ended, Event, Move, Phase, Place, Push, Reason, Roll, Shoved, Stuck
from game.present.board.board import Callbacks
from game.present.board.card import Caption
from game.present.board.controls import channel_key
from game.present.board.route import Route, route_of
from game.present.boardgame.controllers import Controllers
from game.present.boardgame.host_events import tell_turn
from game.present.boardgame.play.advisor import Advisor, next_key
from game.present.boardgame.play.buttons import Buttons
from game.present.boardgame.play.captions import last_words, tell_drops
from game.present.boardgame.play.pokes import Pokes
from game.present.boardgame.shore.animation import ShoreAnimation
from game.present.boardgame.shore.guide import Guide
from game.present.boardgame.shore.narration import describe_move
from game.present.boardgame.shore.nests import companions_of
from game.present.boardgame.shore.shore import Shore
from game.present.family.dragons import Dragons
from game.present.family.lessons import Lessons
from game.present.figures.pictures import Mood
from game.present.navigator import Screen, Ui
from game.present.session.address import Address
from game.present.session.looking_back import LookingBack
from game.present.session.recording import RecordedMove
from game.present.session.session import Session
from game.present.storage.settings import Settings
from game.present.ui import sounds
from game.present.ui.animator import SHORT_GUARD
from game.present.ui.nodes import Node
from game.present.ui.timeline import Script, pause

if TYPE_CHECKING:
    from game.bots.hints import Hint

SECOND_THOUGHTS = 1200  # ms that a computer's first push waits while a person may take a dragon back
LAST_WORD = 2200  # ms to hear that the game is over
SLOW_MOTION = 3.5
_REFUSALS = {Reason.CHANNEL_TAKEN: "refuse.taken", Reason.STREAM_TAKEN: "refuse.stream_taken"}


class Play(Screen):
    shows_match = keeps_awake = True

    def __init__(
        self,
        ui: Ui,
        address: Address,
        session: Session,
        looking_back: LookingBack,
        controllers: Controllers,
        lessons: Lessons,
        dragons: Dragons,
        settings: Settings,
        after_practice: bool = False,
        rolls_at_once: bool = False,
    ) -> None:
        super().__init__(ui)
        self._session, self._looking_back, self._controllers = session, looking_back, controllers
        seats, options = session.seats, session.view.options
        self._looks = looks = dragons.looks(seats)
        callbacks = Callbacks(
            self._offer,
            self._show,
            self.carry_on,
            on_choose=self._choose,
            foresee=session.foresee,
            work_ahead=session.work_ahead,
            describe=self._describe,
            own_button=lambda channel, label: self._buttons.at_channel(channel, label),
        )
        self._shore = shore = Shore(
            ui,
            seats,
            looks,
            settings,
            callbacks,
            options=options,
            lid=not options.glass,
            companions=companions_of(seats, dragons, session.strength),
        )
        self.board = shore.board
        self._shore_animation = ShoreAnimation(shore, ui.animator, ui.page.invalidate)
        self._buttons: Buttons = Buttons(ui, self, session, controllers, shore)
        self._advisor = Advisor(ui, session, controllers, shore, lessons)
        self._pokes = Pokes(ui, shore, self._advisor.remark)
        self._address, self._rolls_at_once = address, rolls_at_once
        self._untold: Sequence[Event] = ()  # of the move that is being shown
        self._watched: Route = ()  # of a push that was watched again. It stays lit until the next move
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
        self.board.calm()
        self._show()
        self._advisor.reset()

    def carry_on(self) -> None:
        view, controllers = self._session.view, self._controllers
        if view.is_over:
            self.ui.navigator.go_to_match()
            return
        if view.phase is not Phase.ROLL and controllers[view.active].uses_board:
            self.board.prepare_pushes(view.push_channels)  # also while the dragons are placed
        self._tell_turn()
        rolls, self._rolls_at_once = self._rolls_at_once, False
        if not controllers.await_touch(view):
            self._wait_then_ask()
            return
        controllers.ask(view, self._play)
        if rolls:
            self.roll()
        else:
            self._advisor.ask()
            in_mid_hand = view.phase is Phase.PUSH and len(view.hand) < (view.die or 0)
            self.ui.page.focus(next_key(view), only_if_lost=in_mid_hand)

    # A move

    def _wait_then_ask(self) -> None:
        view, controllers = self._session.view, self._controllers
        if view.phase is Phase.PLACE:
            self.board.dragons.hold(view.to_move, Mood.THINK)
            self.ui.page.invalidate()
        wait = SECOND_THOUGHTS if view.phase is Phase.PUSH and controllers.last_placing(view) else 0
        wait += self._advisor.teach_before_bot()
        self.ui.animator.play(pause(wait), partial(controllers.ask, view, self._play))

    def _offer(self, move: Move) -> None:
        """A move that was made on the board goes to the controller whose turn it is."""
        session, view = self._session, self._session.view
        if reason := session.why_not(move):
            why = self.ui.texts(
                _REFUSALS.get(reason, f"refuse.{view.phase}"), name=self._shore.names[view.to_move]
            )
            self._advisor.refuse(why, "roll" if isinstance(move, Roll) else channel_key(move.channel))
        elif session.choose(self.board.tray.chosen):
            self._controllers[view.to_move].offer(move)

    def _play(self, move: Move) -> None:
        view = self._session.view
        by_touch = self._controllers.await_touch(view)
        self.board.dragons.stop_thinking()
        if not (events := self._session.play(move)):
            return
        self._advisor.count(view.phase, events, by_touch)
        self._watched = ()
        self.board.glow.show()
        if isinstance(events[0], Stuck):
            self._advisor.remark(Caption(self.ui.texts("event.stuck"), ("icon-oops",)))
        self._untold = events
        self.board.play(events, self._animate(events), guard=SHORT_GUARD if by_touch else 0)

    def _animate(self, events: Sequence[Event]) -> Script:
        yield from self.board.animation(events)
        for event in events:
            if isinstance(event, Ended):
                caption = last_words(self.ui.texts, self._shore.die)
                self._advisor.show(Guide(caption))
                self.ui.narrator.speak(caption.text)
            yield from self._shore_animation.of(event)
        if isinstance(events[-1], Ended):
            yield LAST_WORD

    def _show(self) -> None:
        session = self._session
        self._shore.show(session.view, session.tray, offers=self._controllers.await_touch(session.view))
        if self._watched:
            self.board.glow.show(self._watched)
        events, self._untold = self._untold, ()
        self._advisor.prompt(events)
        if told := tell_drops(self.ui.texts, events, session.seats, self._looks):
            self._advisor.remark(told)

    def _describe(self, events: Sequence[Event]) -> str:
        return describe_move(self.ui.texts, events, self._shore.names)

    def _choose(self, slot: int) -> None:
        if self._session.choose(slot):
            self.board.glow.end_dotted()
            self._advisor.chose_a_chip()

    # The buttons

    def roll(self) -> None:
        self._offer(Roll())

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
            self.board.move_at(place)

    def take_back(self) -> None:
        session, board = self._session, self.board
        if (placed := self._controllers.last_placing(session.view)) is None:
            return
        self._interrupt()
        if session.take_back(placed.seat):
            lifted = [
                seat for seat, place in enumerate(board.state.places) if place != session.view.places[seat]
            ]
            self._advisor.moved_on()
            self.ui.animator.sounds.play(sounds.BACK)
            self.ui.animator.play(board.dragons.fly(board.layout, dict.fromkeys(lifted)), board.settle)

    def hint(self) -> None:
        from game.bots.hints import hint  # not needed for the start

        view = self._session.view
        self.board.dragons.hold(view.to_move, Mood.THINK)
        self.ui.page.invalidate()
        self.ui.animator.sounds.play(sounds.HINT)
        self.ui.animator.work(hint(view), self._show_hint)

    def watch(self) -> None:
        self._interrupt()
        self.ui.animator.work(self._looking_back.last_push(), self._show_again)

    def _interrupt(self) -> None:
        self.ui.animator.stop_all()
        self.reset()

    def _tell_turn(self) -> None:
        """When a turn begins, and once for a game that is opened in the middle of one."""
        view = self._session.view
        if self._told_turn is None or (view.phase is Phase.ROLL and self._told_turn != view.moves):
            self._told_turn = view.moves
            self.ui.animator.sounds.play(sounds.TURN)
            tell_turn(self.ui, self._address, view, self._session.seats)

    # Looking ahead, and looking back

    def _show_hint(self, hint: "Hint") -> None:
        from game.present.boardgame.play.hints import guide_to, likely_route

        session, board, move = self._session, self.board, hint.move
        if isinstance(move, Push) and not session.choose(session.tray.choosing(move.chip).chosen):
            return
        board.show_hand(session.tray)
        board.dragons.stop_thinking()

        def build() -> tuple[Guide, Route]:
            view, slot = session.view, session.tray.chosen
            guide = guide_to(self.ui.texts, hint, view, slot, self._looks, self._shore.names)
            return guide, likely_route(hint, view)

        self._advisor.hint(build)
        self.ui.page.invalidate()
        if isinstance(move, Place | Push):
            self.ui.narrator.announce(self.ui.texts("hint.channel", channel=move.channel + 1))
        self.ui.page.focus(channel_key(move.channel) if isinstance(move, Place | Push) else "roll")

    def _show_again(self, step: RecordedMove | None) -> None:
        def script(step: RecordedMove) -> Script:
            self._shore.show(step.before.view)
            self._advisor.show(Guide(Caption(self.ui.texts("watch.caption"), ("icon-watch",))))
            self.ui.page.invalidate()
            yield 150
            yield from self.board.animation(step.events, keeps_route=True)
            yield from self.board.dragons.until_eaten()

        if step is None:
            self._advisor.refuse(self.ui.texts("watch.nothing"), "watch")
            self.carry_on()
            return
        shoved = next(event for event in step.events if isinstance(event, Shoved))
        self._watched = route_of(step.before.view.plan, shoved)
        self.ui.narrator.announce(self._describe(step.events))
        self.ui.animator.play(script(step), self.ui.navigator.refresh, SLOW_MOTION)
