"""One game on the game's own board, which the learner can pause and step through."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.core import Event, Move, Phase, Roll
from game.present.board.board import Callbacks
from game.present.boardgame.controllers import Controller, Controllers
from game.present.boardgame.play.captions import prompt
from game.present.boardgame.shore.animation import ShoreAnimation
from game.present.boardgame.shore.guide import Guide
from game.present.boardgame.shore.narration import describe_move
from game.present.boardgame.shore.shore import Shore
from game.present.family.dragons import Look
from game.present.family.seats import Seat
from game.present.figures.pictures import Mood
from game.present.school.journal import Journal
from game.present.school.overlays import CountingFromZero, channel_numbers, outcome, outcome_words
from game.present.session.tray import Tray
from game.present.storage.settings import Settings
from game.present.ui import sounds
from game.present.ui.animator import SHORT_GUARD
from game.present.ui.buttons import picture_button
from game.present.ui.nodes import Node
from game.present.ui.surface import Surface
from game.present.ui.timeline import Script

FAST = 0.25  # of the usual time for a move


class Sitter(NamedTuple):
    look: Look
    name: str  # empty for the dragon's own
    controller: Controller


class Bout:
    """It stands still until `begin`. `on_change` follows what the desk shows, and `on_over` the last move."""

    def __init__(
        self,
        ui: Surface,
        settings: Settings,
        journal: Journal,
        sitters: Sequence[Sitter],
        on_change: Callable[[], None],
        on_over: Callable[[], None],
    ) -> None:
        self._ui = ui = CountingFromZero(ui)
        self._settings, self._on_change, self._on_over = settings, on_change, on_over
        self.journal = journal
        self._seats = tuple(Seat(sitter.look.colour, name=sitter.name) for sitter in sitters)
        self._looks = [sitter.look for sitter in sitters]
        self._controllers = Controllers([sitter.controller for sitter in sitters], ui.animator)
        self._has_person = any(sitter.controller.uses_board for sitter in sitters)
        callbacks = Callbacks(
            self._offer,
            self._show,
            self._carry_on,
            on_choose=self._choose,
            foresee=lambda channel: journal.game.foresee(channel),
            work_ahead=lambda channel: journal.game.work_ahead(channel),
            describe=lambda events: describe_move(ui.texts, events, self._shore.names),
        )
        options = journal.view.options
        self._shore: Shore = Shore(
            ui, self._seats, self._looks, settings, callbacks, options=options, lid=not options.glass
        )
        self._shore_animation = ShoreAnimation(self._shore, ui.animator, ui.page.invalidate)
        self._tray = Tray()
        self._is_running = self.is_paused = self.is_fast = False
        self._steps = 0  # moves that are due in spite of the pause
        self.refresh()

    @property
    def can_pause(self) -> bool:
        return self._is_running and not self._has_person

    def nodes(self) -> list[Node | None]:
        shore, view, texts = self._shore, self.journal.view, self._ui.texts
        label = texts("die.shows", die=view.die) if view.die else texts("die.roll")
        is_due = self._awaits_touch and view.phase is Phase.ROLL
        classes, roll = "crater next" if is_due else "crater", partial(self._offer, Roll())
        is_decided = view.is_over and not self._is_running
        return [
            *shore.nodes(),
            channel_numbers(shore.board.layout),
            Node("", shore.bag(), key="bag-spot", at=shore.layout.bag),
            picture_button(
                "roll", classes, label, roll, shore.die_face(), at=shore.layout.die, aria_disabled=not is_due
            ),
            *shore.board.controls.nodes(),
            outcome(texts, self.journal.game, shore.names, self._looks) if is_decided else None,
        ]

    # From the desk

    def begin(self) -> None:
        self._is_running = True
        self.refresh()

    def stop(self) -> None:
        self._is_running = False
        self.refresh()

    def refresh(self) -> None:
        """Cut off all motion, show the game as it stands, and go on."""
        animator = self._ui.animator
        animator.stop_all()
        self._set_pace()
        self._shore.board.calm()
        self._show()
        self._ui.page.invalidate()
        self._carry_on()

    def toggle_pause(self) -> None:
        self.is_paused, self._steps = not self.is_paused, 0
        self._wake()

    def step(self) -> None:
        """One more move, then a pause. While the game runs, it only pauses."""
        self._steps += self.is_paused
        self.is_paused = True
        self._ui.animator.hurry()
        self._wake()

    def toggle_fast(self) -> None:
        self.is_fast = not self.is_fast
        self._set_pace()
        self._on_change()

    def leaf(self, by: int) -> None:
        self.journal.leaf(by)
        self._on_change()

    def _wake(self) -> None:
        if not self._ui.animator.busy:
            self._carry_on()
        self._on_change()

    def _set_pace(self) -> None:
        self._ui.animator.pace = self._settings.pace * (FAST if self.is_fast else 1)

    # A move

    @property
    def _awaits_touch(self) -> bool:
        return self._is_running and self._controllers.await_touch(self.journal.view)

    def _carry_on(self) -> None:
        view, board = self.journal.view, self._shore.board
        if not self._is_running:
            return
        if view.is_over:
            self._finish()
        elif self._awaits_touch:
            board.prepare_pushes()
            self._controllers.ask(view, self._play)
            self._ui.narrator.announce(
                prompt(self._ui.texts, view, self._seats, self._tray.chip).caption.text
            )
        elif self._steps or not self.is_paused:
            if view.phase is Phase.PLACE:
                board.dragons.hold(view.to_move, Mood.THINK)
                self._ui.page.invalidate()
            self._controllers.ask(view, self._play)

    def _choose(self, slot: int) -> None:
        self._tray = self._tray._replace(chosen=slot)

    def _offer(self, move: Move) -> None:
        """A move that was made on the board."""
        if self._awaits_touch and not self.journal.game.why_not(move):
            self._tray = self._shore.board.tray
            self._controllers[self.journal.view.to_move].offer(move)
        else:
            self._ui.animator.sounds.play(sounds.NO)

    def _play(self, move: Move) -> None:
        board, guard = self._shore.board, SHORT_GUARD if self._awaits_touch else 0
        board.dragons.stop_thinking()
        events = self.journal.play(move)
        self._tray, self._steps = self._tray.after(events), max(0, self._steps - 1)
        self._on_change()
        board.play(events, self._animate(events), guard=guard)

    def _animate(self, events: Sequence[Event]) -> Script:
        yield from self._shore.board.animation(events)
        for event in events:
            yield from self._shore_animation.of(event)

    def _show(self) -> None:
        view, offers = self.journal.view, self._awaits_touch
        self._shore.show(view, self._tray, offers=offers)
        self._shore.tell(prompt(self._ui.texts, view, self._seats, self._tray.chip) if offers else Guide())

    def _finish(self) -> None:
        self._is_running = False
        self._ui.animator.sounds.play(sounds.WIN)
        self._ui.narrator.announce(outcome_words(self._ui.texts, self.journal.game, self._shore.names))
        self._ui.page.invalidate()
        self._on_over()
