"""The page and browser around the game. `window.shell` comes from the loader."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

from game.web.bridge import let_be


class Host:
    def __init__(self) -> None:
        self.shell = window.shell
        self.slot: str = self.shell.slot
        parameters = window.URLSearchParams.new(window.location.search)
        self.query: Mapping[str, str] = dict(map(tuple, parameters.entries()))
        self.languages: Sequence[str] = [*window.navigator.languages, window.navigator.language]
        self.can_fill_screen = bool(getattr(document, "fullscreenEnabled", False))
        self._awake = False
        self._lock: Any = None  # the future of a wake lock

    @property
    def update_waiting(self) -> bool:
        return bool(self.shell.updateWaiting)

    def apply_update(self) -> None:
        self.shell.applyUpdate()

    def tell(self, event: str, detail: Mapping[str, object]) -> None:
        self.shell.tellHost(event, json.dumps(detail))

    def keep_awake(self, awake: bool) -> None:
        if awake == self._awake:
            return
        self._awake = awake
        if self._lock is not None:
            self._lock.add_done_callback(_release)
            self._lock = None
        if awake and _is_allowed("screen-wake-lock"):
            with suppress(JsException, AttributeError):  # there is none over plain http
                self._lock = window.navigator.wakeLock.request("screen")
                let_be(self._lock)

    def toggle_full_screen(self) -> None:
        with suppress(JsException):
            if document.fullscreenElement:
                let_be(document.exitFullscreen())
            else:
                let_be(document.documentElement.requestFullscreen())


def _release(request: Any) -> None:
    if request.exception() is None:
        let_be(request.result().release())


def _is_allowed(feature: str) -> bool:
    """Asking for what the embedding page forbids would log an error on its console."""
    policy = getattr(document, "featurePolicy", None)
    return not policy or bool(policy.allowsFeature(feature))
