"""The worker that runs the learner's code."""

from collections.abc import Callable
from typing import Any

from pyscript import window

from game.present.school import messages
from game.web.bridge import Bridge


class Worker:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._worker: Any = None
        self._on_message: Callable[[str], None] = lambda text: None
        self._listener = bridge.callback(lambda event: self._on_message(event.data))

    def start(self, on_message: Callable[[str], None]) -> None:
        if self._worker:
            self._worker.onmessage = None
            self._worker.terminate()
        started = window.school.startWorker()
        self._worker = worker = started.worker
        self._on_message = on_message

        def settled(is_up: bool) -> None:
            if self._worker is worker:
                worker.onmessage = self._listener if is_up else None
                on_message(messages.write(messages.Ready() if is_up else messages.Mistake("no_python", {})))

        ready = window.Promise.resolve(started.ready)  # Pyodide makes a future only of what a call returns
        self._bridge.when_settled(ready, settled)

    def send(self, text: str) -> None:
        self._worker.postMessage(text)
