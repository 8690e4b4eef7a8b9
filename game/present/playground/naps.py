"""Whoever is full burps, naps, and wakes up hungry. These are the playground's only long timers."""

from collections.abc import Callable
from functools import partial

from game.present.board.board import Board
from game.present.board.dragons import dragon_key
from game.present.figures.babies import Pose
from game.present.figures.pictures import Mood
from game.present.playground.feeding import DRAGON, Feeding
from game.present.playground.nursery import Nursery
from game.present.ui import sounds
from game.present.ui.animator import SQUEEZE, Animator
from game.present.ui.sounds import Tone

DIGESTING, BURPING, NAPPING = 2900, 1300, 7000  # ms, one after another from the last bite
BURP = [Tone("triangle", 150, 85, 0, 0.45, 0.3, 0.05), Tone("noise", 600, 250, 0, 0.4, 0.2, 0.05)]


class Naps:
    def __init__(
        self,
        feeding: Feeding,
        nursery: Nursery,
        board: Board,
        animator: Animator,
        tell: Callable[[str, int], None],  # gets a text's key and a seat, whenever the picture changes
    ) -> None:
        self._feeding, self._nursery, self._dragons = feeding, nursery, board.dragons
        self._animator, self._tell = animator, tell
        self.dragon_burps = False

    def after_bite(self, seat: int) -> None:
        if self._feeding.is_full(seat):
            self._later(seat, DIGESTING * max(1, self._animator.pace), self._burp)

    def wake(self, seat: int) -> None:
        self._animator.stop(f"nap{seat}")
        self._feeding.eaten[seat] = 0
        self._pose(seat, None, Pose.IDLE)
        if seat == DRAGON:
            self._dragons.eaten[DRAGON] = 0
            self._animator.sound(sounds.WAKE)
        else:
            self._nursery.wake(seat)
        self._tell("playground.wakes", seat)

    def reset(self) -> None:
        """The timers have stopped, so every nap ends."""
        feeding, self.dragon_burps = self._feeding, False
        feeding.eaten = [0 if feeding.is_full(seat) else count for seat, count in enumerate(feeding.eaten)]

    def _burp(self, seat: int) -> None:
        self._pose(seat, Mood.CHEER, Pose.BURP)
        self._animator.sound(BURP, pitch=1 if seat == DRAGON else 1.6 + self._nursery.numbers[seat] / 10)
        if seat == DRAGON:
            self._animator.react(f"figure-of-{dragon_key(DRAGON)}", SQUEEZE, 600)
        self._tell("playground.burps", seat)
        self._later(seat, BURPING, self._nap)

    def _nap(self, seat: int) -> None:
        self._pose(seat, Mood.SLEEP, Pose.SLEEP)
        self._animator.sound(sounds.SLEEP)
        self._tell("playground.naps", seat)
        self._later(seat, NAPPING, self.wake)

    def _pose(self, seat: int, mood: Mood | None, pose: Pose) -> None:
        if seat == DRAGON:
            self._dragons.hold(DRAGON, mood)
            self.dragon_burps = pose is Pose.BURP
        else:
            self._nursery.act(seat, (pose, 0))

    def _later(self, seat: int, ms: float, then: Callable[[int], None]) -> None:
        self._animator.later(f"nap{seat}", ms, partial(then, seat))
