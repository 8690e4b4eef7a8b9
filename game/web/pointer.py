"""Fingers, the mouse and keys, passed on to `Gestures`."""

from collections.abc import Callable
from typing import Any

from pyscript import document, window

from game.present.ui.gestures import Gestures
from game.web.bridge import Bridge
from game.web.display import Display

ECHO = 800  # ms after a pointer lifts in which a click is only its echo


def _key_of(element: Any) -> str:
    found = element.closest("[data-key]") if element else None
    return str(found.dataset.key) if found else ""


def _key_under(event: Any) -> str:
    # Not the event's target: browsers nudge a touch onto a button nearby, and keep it there while it moves.
    return _key_of(document.elementFromPoint(event.clientX, event.clientY))


class Pointer:
    """Taps come from pointer events, since a resting palm makes browsers withhold the click.

    A click counts only where no pointer caused it: from a key or a screen reader.
    """

    def __init__(
        self,
        bridge: Bridge,
        display: Display,
        gestures: Gestures,
        on_press: Callable[[], None],
        on_escape: Callable[[], None],
    ) -> None:
        self._display, self._gestures = display, gestures
        self._on_press, self._on_escape = on_press, on_escape
        self._kinds: dict[int, str] = {}  # of the pointers that are down: touch, pen or mouse
        self._left = self._top = 0.0  # of the stage, which keeps out of a screen's notch
        self._lifted = -float(ECHO)
        self._move = bridge.callback(
            lambda e: gestures.move(e.pointerId, e.clientX - self._left, e.clientY - self._top)
        )
        stage = display.stage
        bridge.listen(stage, "pointerdown", self._down)
        bridge.listen(window, "pointerup", self._up)
        bridge.listen(window, "pointercancel", lambda e: self._cancel(e.pointerId))
        bridge.listen(stage, "touchend", self._no_echo)
        bridge.listen(stage, "click", self._click)
        bridge.listen(stage, "input", lambda e: gestures.type(_key_of(e.target), e.target.value))
        bridge.listen(stage, "contextmenu", self._no_menu)
        bridge.listen(stage, "gesturestart", lambda e: e.preventDefault())  # Safari's pinch
        bridge.listen(window, "keydown", self._key)

    def _down(self, event: Any) -> None:
        self._display.by_keyboard = False
        kind, finger = event.pointerType, event.pointerId
        if event.isPrimary:  # the first of its kind: any other that we still follow was lost
            for lost in [other for other in self._kinds if self._kinds[other] == kind]:
                self._cancel(lost)
        if event.button == 0:
            self._kinds[finger] = kind
            stage = self._display.stage.getBoundingClientRect()
            self._left, self._top = stage.left, stage.top
            x, y = event.clientX - self._left, event.clientY - self._top
            self._gestures.down(finger, _key_under(event), x, y, event.timeStamp, is_pen=kind == "pen")
            self._follow()

    def _up(self, event: Any) -> None:
        finger, self._lifted = event.pointerId, event.timeStamp
        self._on_press()
        self._kinds.pop(finger, None)
        try:
            key = self._gestures.key_at_rest(finger)  # spares a hit test
            self._gestures.up(finger, _key_under(event) if key is None else key, self._lifted)
        finally:
            self._follow()

    def _cancel(self, finger: int) -> None:
        self._kinds.pop(finger, None)
        self._gestures.cancel(finger)
        self._follow()

    def _follow(self) -> None:
        """Listen only during a press, so that a hovering mouse or a resting hand runs no Python."""
        if self._gestures.are_followed:
            window.addEventListener("pointermove", self._move)
        else:
            window.removeEventListener("pointermove", self._move)

    def _no_echo(self, event: Any) -> None:
        """The mouse events that follow a tap hold up its answer. Only a text field needs them, to be left."""
        if event.cancelable and event.target.closest("button") and document.activeElement.tagName != "INPUT":
            event.preventDefault()

    def _click(self, event: Any) -> None:
        if event.detail == 0 or event.timeStamp - self._lifted > ECHO:
            self._display.by_keyboard = True
            self._on_press()
            self._gestures.activate(_key_of(event.target))

    def _key(self, event: Any) -> None:
        self._display.by_keyboard = True
        key = getattr(event, "key", "")  # autofill sends a keydown without one
        if key == "Escape":
            self._on_escape()
        elif key == "Enter" and event.repeat:
            event.preventDefault()  # a held key would play everybody's moves
        elif key == "Enter" and event.target.tagName == "INPUT" and not event.isComposing:
            event.target.blur()  # puts a tablet's keyboard away
            self._gestures.enter(_key_of(event.target))

    def _no_menu(self, event: Any) -> None:
        if not event.target.closest("input, pre"):
            event.preventDefault()
