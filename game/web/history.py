"""The browser's Back button. Each screen or dialog with a way back has a history entry of its own."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from game.web.bridge import Bridge, to_js


class History:
    """An embedded game shares its host's history, and so adds nothing to it."""

    def __init__(self, bridge: Bridge, embedded: bool) -> None:
        self.on_back: Callable[[], None] = lambda: None
        self._embedded = embedded
        self._depth = self._wanted = _depth_of(window.history.state)  # a reload keeps its entries
        self._travelling = False
        self._address = str(window.location.href)
        if not embedded:
            bridge.listen(window, "popstate", self._arrived)

    def set_depth(self, depth: int) -> None:
        self._wanted = depth
        if self._embedded or self._travelling:
            return
        with suppress(JsException):  # Safari allows only so many in a row
            while self._depth < depth:
                window.history.pushState(to_js({"depth": self._depth + 1}), "")
                self._depth += 1
            if self._depth > depth:
                window.history.go(depth - self._depth)
                self._travelling = True

    def replace_address(self, address: str) -> None:
        self._address = address
        with suppress(JsException):
            window.history.replaceState(window.history.state, "", address)

    def _arrived(self, event: Any) -> None:
        if not event.state and "#" in window.location.href and "#" not in self._address:
            window.location.reload()  # a link with a fragment, opened in this very tab
            return
        by_player, self._travelling = not self._travelling, False
        before, self._depth = self._depth, _depth_of(event.state)
        if window.location.href != self._address:  # an older entry has missed a change
            self.replace_address(self._address)
        self._travelling = True  # nothing is added until all steps are taken
        for _ in range((before - self._depth) * by_player):
            self.on_back()
        self._travelling = False
        self.set_depth(self._wanted)


def _depth_of(state: Any) -> int:
    return int(getattr(state, "depth", 0))
