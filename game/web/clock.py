"""Named timers, all on one callback."""

from collections.abc import Callable
from time import monotonic

from pyscript import window

from game.web.bridge import Bridge


class Clock:
    def __init__(self, bridge: Bridge) -> None:
        self._timers: dict[str, tuple[int, Callable[[], None]]] = {}
        self._ring = bridge.callback(lambda name: self._timers.pop(name)[1]())

    def now(self) -> float:
        return monotonic() * 1000

    def after(self, name: str, ms: float, then: Callable[[], None]) -> None:
        self.cancel(name)
        self._timers[name] = window.setTimeout(self._ring, ms, name), then

    def cancel(self, name: str) -> None:
        if timer := self._timers.pop(name, None):
            window.clearTimeout(timer[0])
