"""The page and browser around the game. `window.shell` comes from the loader."""

import json
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

from game.web.bridge import Bridge, ignore_rejection, to_js


class Host:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self.shell = window.shell
        self.embedded = bool(self.shell.embedded)
        self.home = str(window.URL.new(".", window.location.href).href)
        self.slot: str = self.shell.slot
        self.languages: Sequence[str] = [*window.navigator.languages, window.navigator.language]
        self.can_fill_screen = bool(getattr(document, "fullscreenEnabled", False))
        self._awake = False
        self._lock: Any = None  # the future of a wake lock

    @property
    def update_waiting(self) -> bool:
        return bool(self.shell.updateWaiting)

    @property
    def offline_ready(self) -> bool:
        return bool(self.shell.offlineReady)

    def apply_update(self) -> None:
        self.shell.applyUpdate()

    def ask_for_lasting_storage(self, may_prompt: bool, then: Callable[[bool], None]) -> None:
        storage = getattr(window.navigator, "storage", None)  # there is none over plain http
        if not hasattr(storage, "persist"):
            then(False)
            return
        prompts = "Firefox/" in window.navigator.userAgent
        manager = window.navigator.storage
        asking = manager.persisted() if prompts and not may_prompt else manager.persist()
        self._bridge.when_settled(asking, lambda done: then(done and bool(asking.result())))

    def copy(self, text: str, then: Callable[[bool], None]) -> None:
        clipboard = getattr(window.navigator, "clipboard", None)  # there is none over plain http
        if clipboard and _is_allowed("clipboard-write"):
            self._bridge.when_settled(clipboard.writeText(text), then)
        else:
            then(False)

    def share(self, link: str, then: Callable[[bool], None]) -> None:
        if hasattr(window.navigator, "share") and _is_allowed("web-share"):
            sharing = window.navigator.share(to_js({"url": link}))
            self._bridge.when_settled(sharing, lambda done: then(done or _was_cancelled(sharing)))
        else:
            then(False)

    def restart(self) -> None:
        window.location.reload()

    def load_pack(self, name: str, then: Callable[[bool], None]) -> None:
        def arrived(whole: bool) -> None:
            sys.path_importer_cache.clear()  # it remembers the folders' contents from before the pack
            then(whole)

        self._bridge.when_settled(self.shell.loadPack(name), arrived)

    def tell(self, event: str, detail: Mapping[str, object]) -> None:
        self.shell.tellHost(event, json.dumps(detail))

    def keep_awake(self, awake: bool) -> None:
        if awake == self._awake:
            return
        self._awake = awake
        if self._lock is not None:
            self._lock.add_done_callback(_release)
            self._lock = None
        self.renew_wake_lock()

    def renew_wake_lock(self) -> None:
        """Call on a tap too: Safari can refuse a lock before the first, and a system may take one back."""
        if self._awake and not _holds(self._lock) and _is_allowed("screen-wake-lock"):
            with suppress(JsException, AttributeError):  # there is none over plain http
                self._lock = window.navigator.wakeLock.request("screen")
                ignore_rejection(self._lock)

    def toggle_full_screen(self) -> None:
        with suppress(JsException):
            if document.fullscreenElement:
                ignore_rejection(document.exitFullscreen())
            else:
                ignore_rejection(document.documentElement.requestFullscreen())


def _was_cancelled(sharing: Any) -> bool:
    return getattr(sharing.exception(), "name", "") == "AbortError"


def _holds(request: Any) -> bool:
    if request is None or not request.done():
        return request is not None
    return request.exception() is None and not getattr(request.result(), "released", False)


def _release(request: Any) -> None:
    if request.exception() is None:
        ignore_rejection(request.result().release())


def _is_allowed(feature: str) -> bool:
    """Asking for what the embedding page forbids would log an error on its console."""
    policy = getattr(document, "featurePolicy", None)
    return not policy or bool(policy.allowsFeature(feature))
