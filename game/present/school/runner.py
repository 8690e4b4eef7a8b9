"""The page's side of the worker: asks one thing at a time, and replaces a worker that doesn't answer."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from game.present.school import messages
from game.present.school.messages import SECONDS, Alive, Mistake, Request
from game.present.ui.device import Clock

# The worker's own alarm comes first, and can name the line. But code can catch it, or hang inside C.
PATIENCE = (SECONDS + 1) * 1000  # ms
GRACE = 1500  # ms in which a cancelled request may still end by itself. A new worker takes longer
_TIMER = "worker"
# After these a worker is broken, or holds memory that only its end gives back.
_FATAL = ("memory", "recursion", "crashed")


class Worker(Protocol):
    def start(self, on_message: Callable[[str], None]) -> None:
        """End the running worker, of which nothing more is heard, and start a new one."""

    def send(self, text: str) -> None: ...


class _Question(NamedTuple):
    request: Request
    then: Callable[[Any], None]


class Runner:
    def __init__(self, worker: Worker, clock: Clock, on_mistake: Callable[[Mistake], None]) -> None:
        self._worker, self._clock, self._on_mistake = worker, clock, on_mistake
        self._is_started = False
        self._is_free = False  # it has started, and works on nothing
        self._queued: _Question | None = None
        self._sent: _Question | None = None  # None again once it is cancelled

    def warm_up(self) -> None:
        """Start Python before it is needed."""
        if not self._is_started:
            self._restart()

    def ask(self, request: Request, then: Callable[[Any], None]) -> None:
        """`then` gets the reply, unless that is a mistake. An earlier request is cancelled."""
        self.cancel()
        self._queued = _Question(request, then)
        self.warm_up()
        self._send_queued()

    def cancel(self) -> None:
        """Its reply is dropped. The page can stop running code only by ending its worker."""
        if self._sent:
            self._clock.after(_TIMER, GRACE, self._restart)
        self._queued = self._sent = None

    def _restart(self) -> None:
        self._is_started, self._is_free, self._sent = True, False, None
        self._worker.start(self._hear)

    def _send_queued(self) -> None:
        if self._is_free and self._queued:
            self._sent, self._queued, self._is_free = self._queued, None, False
            self._clock.after(_TIMER, PATIENCE, self._give_up)
            self._worker.send(messages.write(self._sent.request))

    def _give_up(self) -> None:
        self._restart()
        self._on_mistake(Mistake("slow", {}))

    def _hear(self, text: str) -> None:
        message, asked = messages.read(text), self._sent
        if isinstance(message, Alive):
            if asked:
                self._clock.after(_TIMER, PATIENCE, self._give_up)
            return
        self._clock.cancel(_TIMER)
        self._sent, self._is_free = None, True
        kind = message.kind if isinstance(message, Mistake) else ""
        if kind == "no_python":  # try again only when it is next needed
            asked, self._queued, self._is_started, self._is_free = self._queued, None, False, False
        elif kind in _FATAL:
            self._restart()
        self._send_queued()
        if asked and isinstance(message, Mistake):
            self._on_mistake(message)
        elif asked:
            asked.then(message)
