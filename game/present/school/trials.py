"""Watch, Play and Test: runs the learner's code in one of the three ways, and keeps what came of it."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import lru_cache, partial
from typing import NamedTuple

from game.bots.arena.match import Start
from game.present.boardgame.controllers import Computer, Controller, Person
from game.present.school.bout import Bout, Sitter
from game.present.school.cast import LEARNER, PERSON, RIVALS
from game.present.school.controllers import Learner, Recorded
from game.present.school.exam import LADDER, LENGTHS, Exam
from game.present.school.journal import Journal
from game.present.school.messages import Load, Loaded, Mistake, Played, match_against
from game.present.school.notebook import Notebook
from game.present.school.runner import Runner, Worker
from game.present.storage.settings import Settings
from game.present.ui.device import Clock
from game.present.ui.surface import Surface


class Run(StrEnum):
    WATCH = "watch"
    PLAY = "play"
    TEST = "test"


class Choices(NamedTuple):
    plan: str = "classic"
    rival: str = LADDER[0]
    games: int = LENGTHS[0]


@lru_cache(maxsize=2)
def _start(plan: str, number: int) -> Start:
    """The games that are watched are those of a test, in their order. The rival doesn't change them."""
    return match_against(LADDER[0], plan).start(number)


class Trials:
    """`on_change` follows every change. `on_end` follows it when a run has come to an end by itself."""

    def __init__(
        self,
        ui: Surface,
        settings: Settings,
        notebook: Notebook,
        worker: Worker,
        clock: Clock,
        on_change: Callable[[], None],
        on_end: Callable[[], None],
    ) -> None:
        self._ui, self._settings, self._notebook = ui, settings, notebook
        self._on_change, self._on_end = on_change, on_end
        self.runner = Runner(worker, clock, self._fail)
        self.choices = Choices()
        self.running: Run | None = None
        self.is_loading = False  # a run waits for Python, or for the code's first lines
        self.mistake: Mistake | None = None
        self.loaded = Loaded("MyDragon", "")  # the lessons' name, until some code has run
        self.bout: Bout | None = None  # on the board. Without a run it stands still
        self.shows_bout = False  # the report is about the bout, and not about the exam
        self.exam: Exam | None = None
        self._number = 0  # of the game to watch or play. It stays until one is played to its end

    def choose(self, choices: Choices) -> None:
        self.stop()
        self.choices, self.exam, self.mistake, self.shows_bout = choices, None, None, False

    def set_table(self) -> None:
        """Show the game that a tap on Watch would begin."""
        self._seat(
            self._journal(),
            Sitter(LEARNER, self.loaded.name, Person()),
            self._rival(self.choices.rival, Person()),
        )

    def begin(self, run: Run, code: str) -> None:
        if self.is_loading and run is self.running:  # the second half of a double tap
            return
        self.choose(self.choices)
        self.running, self.is_loading = run, True
        self.runner.ask(Load(code), partial(self._go_on, run))

    def stop(self) -> None:
        self.runner.cancel()
        if self.bout and self.running is not None:
            self.bout.stop()
        self.running, self.is_loading = None, False
        self._on_change()

    def watch_worst(self) -> None:
        """It repeats the recorded moves, so it is the same game even if the code has changed."""
        if not (self.exam and self.exam.worst):
            return
        self.stop()
        (number, played), animator = self.exam.worst, self._ui.animator
        journal = Journal(_start(self.exam.plan, number).game)
        learner = Sitter(LEARNER, self.exam.name, Recorded(played.moves, animator, journal))
        rival = self._rival(self.exam.rival, Recorded(played.moves, animator))
        self.running, self.shows_bout = Run.WATCH, True
        self._seat(journal, learner, rival, number).begin()

    def back_to_exam(self) -> None:
        self.stop()
        self.shows_bout = False

    def _go_on(self, run: Run, loaded: Loaded) -> None:
        self.loaded, self.is_loading = loaded, False
        plan, rival, games = self.choices
        if run is Run.TEST:
            self.exam = Exam(loaded.name, rival, plan, games)
            self.runner.ask(self.exam.next_game, partial(self._count, self.exam))
        else:
            journal, own_seed = self._journal(), _start(plan, self._number).seeds[0]
            learner = Sitter(LEARNER, loaded.name, Learner(journal, self.runner, own_seed))
            if run is Run.PLAY:
                other = Sitter(PERSON, "", Person())
            else:
                other = self._rival(rival, Computer(self._ui.animator, rival))
            self.shows_bout = True
            self._seat(journal, learner, other).begin()
        self._on_change()

    def _count(self, exam: Exam, played: Played) -> None:
        exam.add(played)
        if exam.is_over:
            if exam.figures.verdict == "won":
                self._notebook.win(exam.plan, exam.rival)
            self._end()
        else:
            self.runner.ask(exam.next_game, partial(self._count, exam))
            self._on_change()

    def _fail(self, mistake: Mistake) -> None:
        if self.bout and self.shows_bout:
            self.bout.journal.note(None, mistake.printed)
        self.stop()
        self.mistake = mistake
        self._end()

    def _on_game_over(self) -> None:
        if not self.exam:
            self._number += 1
        self._end()

    def _end(self) -> None:
        self.running = None
        self._on_change()
        self._on_end()

    def _journal(self) -> Journal:
        return Journal(_start(self.choices.plan, self._number).game)

    def _rival(self, level: str, controller: Controller) -> Sitter:
        return Sitter(RIVALS[level], level, controller)

    def _seat(self, journal: Journal, learner: Sitter, other: Sitter, number: int | None = None) -> Bout:
        seats = _start(journal.game.options.plan, self._number if number is None else number).seats
        sitters: Sequence[Sitter] = (learner, other) if seats[0] == 0 else (other, learner)
        self.bout = Bout(self._ui, self._settings, journal, sitters, self._on_change, self._on_game_over)
        return self.bout
