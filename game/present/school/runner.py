"""The page's side of the worker: asks one thing at a time, and replaces a worker that doesn't answer."""

from collections.abc import Callable
from typing import Any, Protocol

from game.present.school import messages
from game.present.school.messages import SECONDS, Alive, Mistake, Ready, Request
from game.present.ui.device import Clock

# The worker's own alarm comes first, and can name the line. But code can catch it, or hang inside C.
PATIENCE = (SECONDS + 1) * 1000  # ms
_TIMER = "worker"
# After these a worker is broken, or holds memory that only its end gives back.
_FATAL = ("memory", "recursion", "crashed", "no_python")


class Worker(Protocol):
    def start(self, on_message: Callable[[str], None]) -> None:
        """End the running worker, of which nothing more is heard, and start a new one."""

    def send(self, text: str) -> None: ...


class Runner:
    def __init__(self, worker: Worker, clock: Clock, on_mistake: Callable[[Mistake], None]) -> None:
        self._worker, self._clock, self._on_mistake = worker, clock, on_mistake
        self._is_started = self.is_ready = False
        self._waiting: tuple[Request, Callable[[Any], None]] | None = None

    def warm_up(self) -> None:
        """Start Python before it is needed."""
        if not self._is_started:
            self._restart()

    def ask(self, request: Request, then: Callable[[Any], None]) -> None:
        """`then` gets the reply, unless that is a mistake. An earlier request is cancelled."""
        self.cancel()
        self._waiting = request, then
        self.warm_up()
        if self.is_ready:
            self._send(request)

    def cancel(self) -> None:
        """Without SharedArrayBuffer, the page can stop Python only by ending its worker."""
        was_sent, self._waiting = self._waiting and self.is_ready, None
        if was_sent:
            self._restart()

    def _restart(self) -> None:
        self._clock.cancel(_TIMER)
        self._is_started, self.is_ready = True, False
        self._worker.start(self._hear)

    def _send(self, request: Request) -> None:
        self._clock.after(_TIMER, PATIENCE, self._give_up)
        self._worker.send(messages.write(request))

    def _give_up(self) -> None:
        self.cancel()
        self._on_mistake(Mistake("slow", {}))

    def _hear(self, text: str) -> None:
        message, waiting = messages.read(text), self._waiting
        if isinstance(message, Ready):
            self.is_ready = True
            if waiting:
                self._send(waiting[0])
        elif isinstance(message, Alive):
            self._clock.after(_TIMER, PATIENCE, self._give_up)
        else:
            self._clock.cancel(_TIMER)
            self._waiting = None
            if isinstance(message, Mistake):
                self._recover(message)
            if waiting:
                self._on_mistake(message) if isinstance(message, Mistake) else waiting[1](message)

    def _recover(self, mistake: Mistake) -> None:
        if not self.is_ready:  # it never started, so try again only when it is next needed
            self._is_started = False
        elif mistake.kind in _FATAL:
            self._restart()
