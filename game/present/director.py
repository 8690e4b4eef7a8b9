"""Runs scripts: generators that change the picture and yield the milliseconds to wait."""

from collections.abc import Callable, Generator, Iterator
from typing import TypeVar

from game.present.device import Clock

T = TypeVar("T")
Script = Iterator[float]

MAIN = "main"  # while a script runs on this track, the game is busy


class Director:
    def __init__(self, clock: Clock, on_busy: Callable[[bool], None]) -> None:
        self._clock, self._on_busy = clock, on_busy
        self._scripts: dict[str, Script] = {}
        self.takes = 0  # counts main scripts, so that a press from before one is known as stale

    @property
    def busy(self) -> bool:
        return MAIN in self._scripts

    def is_playing(self, track: str) -> bool:
        return track in self._scripts

    def play(self, script: Script, track: str = MAIN) -> None:
        """Start a script at once, in place of the one on its track."""
        self._clock.cancel(track)
        self._scripts[track] = script
        self.takes += track == MAIN
        self._step(track, script)

    def stop(self, track: str) -> None:
        self._clock.cancel(track)
        self._scripts.pop(track, None)

    def stop_all(self) -> None:
        for track in list(self._scripts):
            self.stop(track)
        self._on_busy(False)

    def _step(self, track: str, script: Script) -> None:
        wait = next(script, None)
        if self._scripts.get(track) is script:  # or else the step began another script
            if wait is None:
                del self._scripts[track]
            else:
                self._clock.after(track, wait, lambda: self._step(track, script))
        self._on_busy(self.busy)


def in_slices(work: Generator[None, None, T]) -> Generator[float, None, T]:
    """Let the screen draw between the slices of a long computation."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        yield 0
