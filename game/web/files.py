"""Saving a file to the device, and opening one that the player picks. Both need a tap."""

from collections.abc import Callable
from typing import Any

from pyscript import document, window

from game.web.bridge import Bridge, to_js


class Files:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._url = ""  # of the file saved last. It stays valid, since Safari asks before it downloads
        self._limit = 0
        self._then: Callable[[bytes], None] = lambda _: None
        self._picker = document.createElement("input")
        self._picker.type, self._picker.hidden = "file", True
        # Safari reports no choice for an input outside the page.
        (document.querySelector("main") or document.body).append(self._picker)
        bridge.listen(self._picker, "change", self._picked)

    def save(self, name: str, text: str) -> None:
        window.URL.revokeObjectURL(self._url)
        # With a more exact type, some browsers add an ending to the name.
        blob = window.Blob.new(to_js([text]), to_js({"type": "application/octet-stream"}))
        link = document.createElement("a")
        link.href = self._url = window.URL.createObjectURL(blob)
        link.download = name
        link.click()

    def expect(self, limit: int, then: Callable[[bytes], None]) -> None:
        """`then` gets the first `limit` bytes of each file that is picked."""
        self._limit, self._then = limit, then

    def open(self, limit: int, then: Callable[[bytes], None]) -> None:
        self.expect(limit, then)
        self._picker.click()

    def _picked(self, _: Any) -> None:
        if self._picker.files.length:
            reading = self._picker.files.item(0).slice(0, self._limit).arrayBuffer()
            self._picker.value = ""  # or picking the same file again is no change
            self._bridge.when_settled(
                reading, lambda ok: self._then(reading.result().to_bytes() if ok else b"")
            )
