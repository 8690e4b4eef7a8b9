"""The page and browser around the game. `window.shell` comes from the loader."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

from game.web.bridge import Bridge, ignore_rejection, to_js
from game.web.files import Files


class Host:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self.shell = window.shell
        self.embedded = bool(self.shell.embedded)
        self.home = str(window.URL.new(".", window.location.href).href)
        self.slot: str = self.shell.slot
        self.languages: Sequence[str] = [*window.navigator.languages, window.navigator.language]
        self.can_fill_screen = bool(getattr(document, "fullscreenEnabled", False)) and not _is_ipad()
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
            self._bridge.when_settled(sharing, lambda done: then(done or _was_offered(sharing)))
        else:
            then(False)

    def save_file(self, name: str, text: str) -> None:
        self._files.save(name, text)

    def open_file(self, limit: int, then: Callable[[bytes], None]) -> None:
        self._files.open(limit, then)

    @cached_property
    def _files(self) -> Files:
        return Files(self._bridge)

    def restart(self) -> None:
        window.location.reload()

    def load_pack(self, name: str, then: Callable[[bool], None]) -> None:
        self._bridge.when_settled(self.shell.loadPack(name), then)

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


def _is_ipad() -> bool:
    """It calls itself a Mac. In full screen, its Safari takes quick taps for typing, and shows a warning."""
    navigator = window.navigator
    return bool(re.search("iPad|Macintosh", navigator.userAgent)) and navigator.maxTouchPoints > 1


def _was_offered(sharing: Any) -> bool:
    """The player closed the share sheet, or it is still open from the first half of a double tap."""
    return getattr(sharing.exception(), "name", "") in ("AbortError", "InvalidStateError")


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
