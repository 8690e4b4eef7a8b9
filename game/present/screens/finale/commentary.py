"""What is spoken during the count. No line cuts another off, and none holds the count up."""

from functools import partial

from game.present.screens.finale.count import Act, Beat
from game.present.ui.animator import Animator
from game.present.ui.narrator import Narrator

COUNTS_ALOUD = 700  # ms that a chip must take for its number to be spoken
LISTENS_EVERY = 100
PATIENCE = 6000  # a browser may report a voice as speaking for ever
_LANE = "commentary"


class Commentary:
    def __init__(self, narrator: Narrator, animator: Animator) -> None:
        self._narrator, self._animator = narrator, animator

    def on(self, beat: Beat, caption: str, is_new: bool) -> None:
        """`is_new` says whether the caption has changed with this beat."""
        if is_new:
            self._animator.stop(_LANE)  # a line that is still waiting has left the screen
            self._narrator.announce(caption)
        points = str(beat.lane.points)
        if beat.act in (Act.OPEN, Act.CALL):
            if beat.lane.inside or beat.act is Act.OPEN:
                self.say(caption)
        elif beat.act is Act.LAND:
            self.say(points)
        elif beat.act is Act.CLIMB and beat.lane.inside and self._has_time_for(beat):
            self._narrator.speak(points)  # but for the last number, which comes with the landing

    def say(self, line: str, waited: float = 0) -> None:
        """As soon as the voice is free, unless another line has taken its place by then."""
        if self._narrator.speaking and waited < PATIENCE:
            self._animator.later(_LANE, LISTENS_EVERY, partial(self.say, line, waited + LISTENS_EVERY))
        else:
            self._animator.stop(_LANE)
            self._narrator.speak(line)

    def _has_time_for(self, beat: Beat) -> bool:
        return beat.ms * self._animator.pace >= COUNTS_ALOUD and not self._narrator.speaking
