"""Motion and sound, at the pace that the family has chosen."""

from collections.abc import Callable, Generator, Sequence
from functools import partial
from typing import TypeVar

from game.present.ui.device import Held, Keyframes, Motion, Speaker
from game.present.ui.geometry import Box
from game.present.ui.page import Page
from game.present.ui.sounds import Sound
from game.present.ui.timeline import MAIN, NEXT_FRAME, UNTIL_CUED, Script, Timeline, pause

T = TypeVar("T")

GUARD = 400  # ms in which the second half of a double tap is ignored
SHORT_GUARD = 120
HURRY = 3.5

SHAKE: Keyframes = [{"translate": f"{x}px 0"} for x in (0, -7, 6, -5, 3, 0)]
SQUEEZE: Keyframes = [{"scale": size} for size in ("1", "1.12 0.88", "0.94 1.08", "1")]


class Animator:
    def __init__(self, timeline: Timeline, page: Page, motion: Motion, speaker: Speaker) -> None:
        self._timeline, self._page, self._motion, self._speaker = timeline, page, motion, speaker
        self._after_draw = page.after_draw  # all motion waits for the elements that it moves
        self.pace = 1.0  # how long things take. At 0, animations never run
        self.muted = False
        self._stretch = 1.0  # of the main animation alone: slow motion, or hurry
        self._can_hurry = False

    @property
    def busy(self) -> bool:
        return self._timeline.busy

    @property
    def now(self) -> float:
        return self._timeline.clock.now()

    # Scripts

    def play(self, animation: Script, then: Callable[[], object], slowed: float = 1) -> None:
        """Keep the game busy with an animation. `then` is not called if it is cut off."""

        def done(_: object) -> None:
            self._stretch, self._can_hurry = 1.0, False
            then()

        self._stretch, self._can_hurry = slowed, True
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
        self._page.cancel_after_draw()
        self._motion.still()
        self._timeline.stop_all()
        self._stretch, self._can_hurry = 1.0, False

    def hurry(self) -> None:
        """Finish the running animation quickly."""
        if self._can_hurry:
            self._can_hurry = False
            self._stretch /= HURRY
            self._after_draw(partial(self._motion.speed_up, HURRY))
            self._timeline.shorten(HURRY)
            self.cue()

    # Motion

    @property
    def scale(self) -> float:
        """How many times longer than usual things take now."""
        return self.pace * self._stretch

    def animate(
        self, key: str, frames: Keyframes, ms: float, delay: float = 0, easing: str = "linear"
    ) -> None:
        if scale := self.scale:
            self._after_draw(partial(self._motion.animate, key, frames, ms * scale, delay * scale, easing))

    def fly(
        self,
        key: str,
        way: Sequence[Box],
        ms: float,
        delay: float = 0,
        easing: str = "ease-in-out",
        opacity: Sequence[float] = (),
        turn: Sequence[float] = (),
    ) -> None:
        """Bring a node along a way to where it is already drawn: the way's last box.

        `opacity` and `turn`, in degrees, have a value for each box of the way.
        """
        self._page.resume()
        frames = _frames_along(way, way[-1], turn)
        for frame, value in zip(frames, opacity, strict=False):
            frame["opacity"] = value
        self.animate(key, frames, ms, delay, easing)

    def send(
        self,
        key: str,
        drawn: Box,
        way: Sequence[Box],
        ms: float,
        easing: str = "ease-in-out",
    ) -> None:
        """Send a node away from where it is drawn, and leave it at the way's end until `land`.

        Unlike `fly`, this needs no draw first, so it begins in the very next frame.
        """
        if scale := self.scale:
            self._after_draw(partial(self._motion.send, key, _frames_along(way, drawn), ms * scale, easing))

    def land(self) -> None:
        """What was sent has been drawn anew."""
        self._after_draw(self._motion.land)

    def hold(self, moves: Sequence[Held], delay: float) -> None:
        """Set up animations that `seek` and `release` then drive. Their times don't depend on the pace."""
        self._page.resume()  # they may need new elements
        self._after_draw(partial(self._motion.hold, moves, delay))

    def seek(self, ms: float) -> None:
        self._after_draw(partial(self._motion.seek, ms))

    def release(self) -> None:
        self._after_draw(partial(self._motion.release, 1 / self.scale))

    def cue(self) -> None:
        """Go on with a script that waits `UNTIL_CUED`."""
        self._timeline.cue()

    def react(self, key: str, frames: Keyframes, ms: float = 400) -> None:
        """An answer to a touch, which is the same at any pace."""
        self._after_draw(partial(self._motion.animate, key, frames, ms, 0, "ease-out"))

    def sound(self, sound: Sound, pitch: float = 1, delay: float = 0) -> None:
        if not self.muted:
            self._speaker.play(sound, pitch, delay * self.scale / 1000)

    def _paced(self, animation: Script) -> Script:
        if self.pace:
            for wait in animation:
                yield wait * self.scale


def _frames_along(way: Sequence[Box], drawn: Box, turn: Sequence[float] = ()) -> list[dict[str, str | float]]:
    """As one `transform`, which every engine leaves to its compositor. Not all do so for `translate`."""
    x, y = drawn.middle
    grows = any(box.width != drawn.width for box in way)
    frames: list[dict[str, str | float]] = []
    for step, (left, top, width, height) in enumerate(way):
        dx, dy = left + width / 2 - x, top + height / 2 - y
        move = f"translate({dx:.1f}px,{dy:.1f}px)" + (f" scale({width / drawn.width:.3f})" if grows else "")
        frames.append({"transform": f"{move} rotate({turn[step]:.0f}deg)" if turn else move})
    return frames
