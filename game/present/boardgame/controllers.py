"""Where each seat's moves come from. A controller is asked for a move, and answers when it is ready."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from game.core import Move, Phase, Placed, View
from game.present.family.seats import BUDDY
from game.present.session.session import Session
from game.present.ui.animator import Animator
from game.present.ui.timeline import UNTIL_CUED, pause

Answer = Callable[[Move], None]

THINKING = {Phase.ROLL: 120, Phase.PLACE: 140, Phase.PUSH: 0}  # ms that a computer seems to need
_ASKING = "asking"  # a lane that runs while a question is open, so whatever stops all scripts closes it


class Controller(ABC):
    uses_board = False  # it gets its moves through `offer`, so the board must take touches

    @abstractmethod
    def ask(self, view: View, answer: Answer) -> None:
        """Call `answer` with a legal move, at any later time."""

    def offer(self, move: Move) -> None:  # noqa: B027 (only a person's has a use for it)
        """A legal move was made on the board."""


class Person(Controller):
    uses_board = True

    def __init__(self) -> None:
        self._answer: Answer = lambda move: None

    def ask(self, view: View, answer: Answer) -> None:
        self._answer = answer

    def offer(self, move: Move) -> None:
        self._answer(move)


class Computer(Controller):
    """One of `game.bots`. It thinks in slices, between frames."""

    def __init__(self, animator: Animator, level: str, strength: float | None = None) -> None:
        self._animator, self._level, self._strength = animator, level, strength

    def ask(self, view: View, answer: Answer) -> None:
        def think() -> None:
            from game.bots import make_bot  # not needed for the start

            # The bot's seed is its seat: it must learn nothing of the game's.
            self._animator.work(make_bot(self._level, view.to_move, self._strength).think(view), answer)

        self._animator.play(pause(THINKING[view.phase]), think)


class Controllers:
    """One for each seat. An answer is dropped if it comes after an undo, a dialog or a change of screen."""

    def __init__(self, controllers: Sequence[Controller], animator: Animator) -> None:
        self._controllers, self._animator = controllers, animator
        self._question: Answer | None = None

    def __getitem__(self, seat: int) -> Controller:
        return self._controllers[seat]

    def await_touch(self, view: View) -> bool:
        """Whether the next move is to be made on the board."""
        return not view.is_over and self[view.to_move].uses_board

    def last_placing(self, view: View) -> Placed | None:
        """The one that can be taken back: the last made on the board, until the turn's first push."""
        for event in reversed(view.history):
            if not isinstance(event, Placed):
                break
            if self[event.seat].uses_board:
                return event
        return None

    def ask(self, view: View, on_move: Answer) -> None:
        def answer(move: Move) -> None:
            if self._question is answer and self._animator.is_playing(_ASKING):
                self._animator.stop(_ASKING)
                on_move(move)

        self._question = answer
        self._animator.later(_ASKING, UNTIL_CUED, lambda: None)
        if not self.await_touch(view):
            self._animator.wait_for_cue()
        self[view.to_move].ask(view, answer)


def controllers_for(session: Session, animator: Animator) -> Controllers:
    def controller(player: str) -> Controller:
        return Computer(animator, player, session.strength if player == BUDDY else None)

    return Controllers([controller(s.player) if s.is_bot else Person() for s in session.seats], animator)
