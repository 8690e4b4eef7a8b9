"""The browser's history entries."""

import json
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from game.web.bridge import to_js


class History:
    """When a host page is reloaded, its frame starts again from the link that the host gave it.

    So an embedded game also keeps its entry in sessionStorage, beside that link.
    """

    def __init__(self, embedded: bool, slot: str) -> None:
        self.is_shared, self._key = embedded, f"lecker-lava:address:{slot}"
        self._link = str(getattr(window.history.state, "link", self.address)) if embedded else ""
        if embedded and not window.history.state:
            with suppress(JsException, AttributeError, TypeError, ValueError):  # denied, or none is kept
                link, address, *state = json.loads(window.sessionStorage.getItem(self._key))
                if link == self._link:
                    self._change(window.history.replaceState, address, "".join(state))

    @property
    def address(self) -> str:
        return str(window.location.search + window.location.hash)

    @property
    def state(self) -> str:
        return str(getattr(window.history.state, "tab", ""))

    @property
    def length(self) -> int:
        return int(window.history.length)

    def push(self, address: str, state: str) -> None:
        self._change(window.history.pushState, address, state)

    def replace(self, address: str, state: str) -> None:
        if not state:  # all was erased, and the link may hold names
            self._link = address
        self._change(window.history.replaceState, address, state)
        if self.is_shared:
            with suppress(JsException, AttributeError):
                window.sessionStorage.setItem(self._key, json.dumps([self._link, address, state]))

    def go(self, steps: int) -> None:
        window.history.go(steps)

    def _change(self, method: Any, address: str, state: str) -> None:
        page = window.location.origin + window.location.pathname
        with suppress(JsException):  # Safari allows only so many in a row
            method(to_js({"link": self._link, "tab": state}), "", page + address)
