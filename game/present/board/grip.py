"""A finger on a chip that it is pushing in. It sets the pace of the animation, and nothing else."""

from game.core.solver import START, STEP, STEPS
from game.present.ui import sounds
from game.present.ui.animator import Animator

DEPTH = STEPS * STEP  # how far a push goes, in chips
SHOVE = 520  # ms for all of it
OFFER = 170  # ms before it, in which a tapped chip gets from the hand to the mouth


class Grip:
    def __init__(self, animator: Animator, outside: float) -> None:
        self._animator = animator
        self.done = _share(outside)  # of the push, from 0 to 1. It never goes back
        self.holds = True

    @property
    def time(self) -> float:
        """The moment of the push's animation that the finger has reached."""
        return OFFER + self.done * SHOVE

    def push_to(self, outside: float) -> None:
        before, self.done = self.done, max(self.done, _share(outside))
        if not self.holds or self.done == before:
            return
        self._animator.motion.seek(self.time)
        if int(self.done * STEPS / 2) > int(before * STEPS / 2):
            self._animator.sounds.play(sounds.RUMBLE, pitch=1 + self.done / 2)
        if self.done == 1:
            self.let_go()

    def let_go(self) -> None:
        """The push finishes by itself."""
        if self.holds:
            self.holds = False
            self._animator.cue()


def _share(outside: float) -> float:
    return min(1.0, max(0.0, (START - outside) / DEPTH))
