"""Whoever is full burps, naps, and wakes up hungry."""

from collections.abc import Callable
from functools import partial

from game.present.board.dragons import BoardDragons
from game.present.board.eating.meals import WHOLE_BITE
from game.present.board.standing import figure_key
from game.present.figures.pictures import Mood
from game.present.playground.feeding import DRAGON, Feeding
from game.present.ui import sounds
from game.present.ui.animator import Animator
from game.present.ui.motions import SQUEEZE
from game.present.ui.sounds import Tone

DIGESTING, BURPING, NAPPING = WHOLE_BITE + 1600, 1300, 7000  # ms, one after another from the last bite
BURP = [Tone("triangle", 150, 85, 0, 0.45, 0.3, 0.05), Tone("noise", 600, 250, 0, 0.4, 0.2, 0.05)]


class Naps:
    """`tell` gets a text's key and a seat, whenever the picture changes."""

    def __init__(
        self, feeding: Feeding, dragons: BoardDragons, animator: Animator, tell: Callable[[str, int], None]
    ) -> None:
        self._feeding, self._dragons, self._animator, self._tell = feeding, dragons, animator, tell

    def after_bite(self, seat: int) -> None:
        if self._feeding.is_full(seat):
            self._later(seat, DIGESTING * max(1, self._animator.pace), self._burp)

    def wake(self, seat: int) -> None:
        self._animator.stop(f"nap{seat}")
        self._feeding.eaten[seat] = self._dragons.eaten[seat] = 0
        self._dragons.hold(seat, None)
        self._dragons.rattle(seat)
        self._tell("playground.wakes", seat)

    def reset(self) -> None:
        """The timers have stopped, so every nap ends."""
        feeding = self._feeding
        feeding.eaten = [0 if feeding.is_full(seat) else count for seat, count in enumerate(feeding.eaten)]

    def _burp(self, seat: int) -> None:
        self._dragons.hold(seat, Mood.SPIT)
        self._animator.sounds.play(BURP, pitch=1 if seat == DRAGON else 1.6 + seat / 10)
        self._animator.motion.react(figure_key(seat), SQUEEZE, 600)
        self._tell("playground.burps", seat)
        self._later(seat, BURPING, self._nap)

    def _nap(self, seat: int) -> None:
        self._dragons.hold(seat, Mood.SLEEP)
        self._animator.sounds.play(sounds.SLEEP)
        self._tell("playground.naps", seat)
        self._later(seat, NAPPING, self.wake)

    def _later(self, seat: int, ms: float, then: Callable[[int], None]) -> None:
        self._animator.later(f"nap{seat}", ms, partial(then, seat))
