"""Moves nodes. A motion starts after the next draw, when the elements that it moves are there."""

from collections.abc import Callable, Sequence
from functools import partial

from game.present.ui.device import Held, Keyframes, Motion
from game.present.ui.geometry import Box
from game.present.ui.pace import Pace
from game.present.ui.page import Page

SHAKE: Keyframes = [{"translate": f"{x}px 0"} for x in (0, -7, 6, -5, 3, 0)]
SQUEEZE: Keyframes = [{"scale": size} for size in ("1", "1.12 0.88", "0.94 1.08", "1")]


class Motions:
    def __init__(self, page: Page, motion: Motion, pace: Pace) -> None:
        self._page, self._motion, self._pace, self._after_draw = page, motion, pace, page.after_draw

    def animate(
        self, key: str, frames: Keyframes, ms: float, delay: float = 0, easing: str = "linear"
    ) -> None:
        if scale := self._pace.scale:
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
        if scale := self._pace.scale:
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

    def catch_up(self, ms: Callable[[], float]) -> None:
        """Like `seek`, but the moment is read after the draw, so a slow draw doesn't delay what is held."""
        self._after_draw(lambda: self._motion.seek(ms()))

    def release(self) -> None:
        self._after_draw(partial(self._motion.release, 1 / self._pace.scale))

    def react(self, key: str, frames: Keyframes, ms: float = 400) -> None:
        """An answer to a touch, which is the same at any pace."""
        self._after_draw(partial(self._motion.animate, key, frames, ms, 0, "ease-out"))

    def speed_up(self, factor: float) -> None:
        self._after_draw(partial(self._motion.speed_up, factor))

    def stop(self) -> None:
        self._page.cancel_after_draw()
        self._motion.still()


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
