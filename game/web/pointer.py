"""Fingers, the mouse and keys, passed on to `Hands`."""

from collections.abc import Callable
from typing import Any

from pyscript import document, window

from game.present.app import App
from game.present.hands import Hands
from game.web.bridge import Bridge
from game.web.screen import Screen

ECHO = 800  # ms after a pointer lifts in which a click is only its echo


def _key_of(element: Any) -> str:
    found = element.closest("[data-key]") if element else None
    return str(found.dataset.key) if found else ""


class Pointer:
    """Taps come from pointer events, since a resting palm makes browsers withhold the click.

    A click counts only where no pointer caused it: from a key or a screen reader.
    """

    def __init__(self, bridge: Bridge, screen: Screen, app: App, on_press: Callable[[], None]) -> None:
        self.hands = Hands(app)
        self._screen, self._app, self._on_press = screen, app, on_press
        self._lifted = -float(ECHO)
        self._move = bridge.callback(lambda e: self.hands.move(e.pointerId, e.clientX, e.clientY))
        stage = screen.stage
        bridge.listen(stage, "pointerdown", self._down)
        bridge.listen(window, "pointerup", self._up)
        bridge.listen(window, "pointercancel", self._cancel)
        bridge.listen(stage, "click", self._click)
        bridge.listen(stage, "input", lambda e: self.hands.type(_key_of(e.target), e.target.value))
        bridge.listen(stage, "contextmenu", self._no_menu)
        bridge.listen(stage, "gesturestart", lambda e: e.preventDefault())  # Safari's pinch
        bridge.listen(window, "keydown", self._key)

    def _down(self, event: Any) -> None:
        self._screen.by_keyboard = False
        if event.isPrimary:  # the first finger down: any that we still follow were lost
            self.hands.cancel_all()
        if event.button == 0:
            key = _key_of(event.target)
            self.hands.down(event.pointerId, key, event.clientX, event.clientY, event.timeStamp)
            # Listen only during a press, so that a hovering mouse runs no Python.
            window.addEventListener("pointermove", self._move)

    def _up(self, event: Any) -> None:
        self._lifted = event.timeStamp
        self._on_press()
        # Ask the browser what is there now: remembered bounds go stale on zooming and scrolling.
        key = _key_of(document.elementFromPoint(event.clientX, event.clientY))
        try:
            self.hands.up(event.pointerId, key, event.timeStamp)
        finally:
            self._stop_following()

    def _cancel(self, event: Any) -> None:
        self.hands.cancel(event.pointerId)
        self._stop_following()

    def _stop_following(self) -> None:
        if not self.hands.are_down:
            window.removeEventListener("pointermove", self._move)

    def _click(self, event: Any) -> None:
        if event.detail == 0 or event.timeStamp - self._lifted > ECHO:
            self._screen.by_keyboard = True
            self._on_press()
            self.hands.activate(_key_of(event.target))

    def _key(self, event: Any) -> None:
        self._screen.by_keyboard = True
        key = getattr(event, "key", "")  # autofill sends a keydown without one
        if key == "Escape":
            self._app.close_dialog()
        elif key == "Enter" and event.repeat:
            event.preventDefault()  # a held key would play everybody's moves
        elif key == "Enter" and event.target.tagName == "INPUT" and not event.isComposing:
            event.target.blur()  # puts a tablet's keyboard away

    def _no_menu(self, event: Any) -> None:
        if not event.target.closest("input, pre"):
            event.preventDefault()
