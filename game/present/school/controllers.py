"""The school's two kinds of seat: the learner's code in its worker, and a test's game that is shown again."""

from collections.abc import Sequence
from functools import partial

from game.core import Move, View
from game.present.boardgame.controllers import THINKING, Answer, Controller
from game.present.school.journal import Journal
from game.present.school.messages import Choose, Chosen, Written, read_move
from game.present.school.runner import Runner
from game.present.ui.animator import Animator
from game.present.ui.timeline import MAIN


class Learner(Controller):
    """A resize asks for the same move again. The bot may have a memory, so it is asked only once."""

    def __init__(self, journal: Journal, runner: Runner, seed: int) -> None:
        self._journal, self._runner, self._seed = journal, runner, seed
        self._asked = -1  # the number of the move
        self._move: Move | None = None
        self._answer: Answer = lambda move: None

    def ask(self, view: View, answer: Answer) -> None:
        self._answer = answer
        if self._asked != view.moves:
            self._asked, self._move = view.moves, None
            self._runner.ask(Choose(self._journal.game.to_json(), self._seed), self._hear)
        elif self._move:
            answer(self._move)

    def _hear(self, chosen: Chosen) -> None:
        self._move = read_move(chosen.move)
        self._journal.note(self._move, chosen.printed)
        self._answer(self._move)


class Recorded(Controller):
    """Repeats the moves of a game. A `journal` gets a note of each."""

    def __init__(
        self, moves: Sequence[tuple[Written, str]], animator: Animator, journal: Journal | None = None
    ) -> None:
        self._moves, self._animator, self._journal = moves, animator, journal

    def ask(self, view: View, answer: Answer) -> None:
        wait = THINKING[view.phase] * self._animator.pace
        self._animator.later(MAIN, wait, partial(self._repeat, view.moves, answer))

    def _repeat(self, number: int, answer: Answer) -> None:
        written, printed = self._moves[number]
        if self._journal:
            self._journal.note(read_move(written), printed)
        answer(read_move(written))
