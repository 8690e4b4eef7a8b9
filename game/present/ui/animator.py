"""Runs scripts at the pace that the family has chosen. They use its `motion` and `sounds`."""

from collections.abc import Callable, Generator
from typing import TypeVar

from game.present.ui.motions import Motions
from game.present.ui.pace import Pace
from game.present.ui.page import Page
from game.present.ui.sound_player import SoundPlayer
from game.present.ui.timeline import MAIN, NEXT_FRAME, UNTIL_CUED, Script, Timeline, pause

T = TypeVar("T")

GUARD = 400  # ms in which the second half of a double tap is ignored
SHORT_GUARD = 120
HURRY = 3.5


class Animator:
    def __init__(
        self, timeline: Timeline, page: Page, pace: Pace, motion: Motions, sounds: SoundPlayer
    ) -> None:
        self._timeline, self._page, self._pace = timeline, page, pace
        self.motion, self.sounds = motion, sounds
        self._can_hurry = False

    @property
    def pace(self) -> float:
        return self._pace.chosen

    @pace.setter
    def pace(self, pace: float) -> None:
        self._pace.chosen = pace

    @property
    def scale(self) -> float:
        return self._pace.scale

    @property
    def busy(self) -> bool:
        return self._timeline.busy

    @property
    def now(self) -> float:
        return self._timeline.clock.now()

    def play(self, animation: Script, then: Callable[[], object], slowed: float = 1) -> None:
        """Keep the game busy with an animation. `then` is not called if it is cut off."""

        def done(_: object) -> None:
            self._pace.stretch, self._can_hurry = 1.0, False
            then()

        self._pace.stretch, self._can_hurry = slowed, True
        self._timeline.play(self._paced(animation), then=done)

    def aside(self, lane: str, animation: Script) -> None:
        """An animation that holds nobody up."""
        self._timeline.play(self._paced(animation), lane)

    def later(self, lane: str, ms: float, then: Callable[[], object]) -> None:
        """After a time that doesn't depend on the pace, such as the time to hear a line out."""
        self._timeline.play(pause(ms), lane, lambda _: then())

    def next_frame(self, lane: str, then: Callable[[], object]) -> None:
        """For work that would hold up the frame that answers a finger."""
        self.later(lane, NEXT_FRAME, then)

    def answer_first(self) -> None:
        """The next frame only starts motion, so that it answers a finger at once. The draw follows it."""
        self._page.pause()
        self.next_frame("draw", self._page.resume)

    def guard(self, then: Callable[[], object], ms: float = GUARD) -> None:
        """Stay busy for a moment, so that a double tap counts once."""
        self._timeline.play(pause(ms if self.pace else SHORT_GUARD), then=lambda _: then())

    def wait_for_cue(self) -> None:
        """Stay busy until something else is played."""
        self._timeline.play(pause(UNTIL_CUED))

    def work(self, slices: Generator[None, None, T], then: Callable[[T], object], lane: str = MAIN) -> None:
        """Do a long computation, and let the page draw before each of its slices."""

        def script() -> Script:
            while True:
                yield 0
                try:
                    next(slices)
                except StopIteration as done:
                    return done.value

        self._timeline.play(script(), lane, then)

    def is_playing(self, lane: str) -> bool:
        return self._timeline.is_playing(lane)

    def stop(self, lane: str) -> None:
        self._timeline.stop(lane)

    def stop_all(self) -> None:
        self.motion.stop()
        self._timeline.stop_all()
        self._pace.stretch, self._can_hurry = 1.0, False

    def hurry(self) -> None:
        """Finish the running animation quickly."""
        if self._can_hurry:
            self._can_hurry = False
            self._pace.stretch /= HURRY
            self.motion.speed_up(HURRY)
            self._timeline.shorten(HURRY)
            self.cue()

    def cue(self) -> None:
        """Go on with a script that waits `UNTIL_CUED`."""
        self._timeline.cue()

    def _paced(self, animation: Script) -> Script:
        if self.pace:
            for wait in animation:
                yield wait * self.scale
