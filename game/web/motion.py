"""Motion is left to Web Animations, so no Python runs for a frame."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from pyscript import window

from game.present.ui.device import Keyframes
from game.web.bridge import to_js
from game.web.elements import Element

_KEPT = 48  # animations, before those that have finished are sorted out


@lru_cache(maxsize=16)  # all that moves in a push shares one
def _timing(ms: float, delay: float, easing: str, fill: str) -> Any:
    return to_js({"id": "game", "duration": ms, "delay": delay, "easing": easing, "fill": fill})


class Motion:
    def __init__(self, keyed: Mapping[str, Element]) -> None:
        self._keyed = keyed
        self._calm = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._begun: list[Any] = []
        self._held: list[Any] = []
        self._sent: list[Any] = []

    def animate(self, key: str, frames: Keyframes, ms: float, delay: float, easing: str, held: bool) -> None:
        # What moves only as far as a finger moves it is no bother to someone who asked for less motion.
        if (element := self._keyed.get(key)) and (held or not self._calm.matches):
            animation = element.dom.animate(to_js(frames), _timing(ms, delay, easing, "backwards"))
            if len(self._begun) >= _KEPT and not self._held:
                self._begun = self._unfinished()
            self._begun.append(animation)
            if held:
                animation.pause()
                self._held.append(animation)

    def send(self, key: str, frames: Keyframes, ms: float, easing: str) -> None:
        if element := self._keyed.get(key):
            timing = _timing(0 if self._calm.matches else ms, 0, easing, "both")
            self._sent.append(element.dom.animate(to_js(frames), timing))

    def land(self) -> None:
        while self._sent:
            self._sent.pop().cancel()

    def seek(self, ms: float) -> None:
        for animation in self._held:
            animation.currentTime = ms

    def release(self) -> None:
        held, self._held = self._held, []
        for animation in held:
            # Played from its end, an animation would begin again.
            if self._calm.matches or animation.currentTime >= animation.effect.getComputedTiming().endTime:
                animation.finish()
            else:
                animation.play()

    def speed_up(self, factor: float) -> None:
        for animation in (*self._unfinished(), *self._sent):
            animation.playbackRate *= factor

    def still(self) -> None:
        for animation in self._begun:
            animation.cancel()
        self._begun, self._held = [], []
        self.land()

    def _unfinished(self) -> list[Any]:
        return [animation for animation in self._begun if animation.playState != "finished"]
