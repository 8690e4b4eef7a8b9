"""Calls between Python and JavaScript."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import window

_parse = window.JSON.parse


def to_js(value: object) -> Any:
    """Plain data as JavaScript objects. Going through JSON is quick, and leaves no proxy behind."""
    return _parse(json.dumps(value))


class Bridge:
    """Makes every callback that the browser gets.

    They are made once, at the start, so that none can leak.
    """

    def __init__(self) -> None:
        self._on_error: Callable[[Exception], None] | None = None
        self._on_return: Callable[[], None] = lambda: None
        self._depth = 0  # a call into the browser can raise an event at once

    def started(self, on_error: Callable[[Exception], None], on_return: Callable[[], None]) -> None:
        """`on_return` follows each callback from now on. Until now, an error has gone to the loader."""
        self._on_error, self._on_return = on_error, on_return

    def callback(self, function: Callable[..., object]) -> Any:
        return create_proxy(partial(self._guarded, function))

    def when_settled(self, promise: Any, then: Callable[[bool], object]) -> None:
        """`then` learns whether it was fulfilled. Pyodide hands promises over as futures."""
        promise.add_done_callback(lambda done: self._guarded(then, done.exception() is None))

    def listen(self, target: Any, event: str, handler: Callable[[Any], object]) -> None:
        target.addEventListener(event, self.callback(handler))

    def _guarded(self, function: Callable[..., object], *arguments: object) -> None:
        self._depth += 1
        try:
            function(*arguments)
            if self._depth == 1:
                self._on_return()
        except Exception as error:
            if self._on_error is None:
                raise
            self._on_error(error)
            self._on_return()
        finally:
            self._depth -= 1


def ignore_rejection(promise: Any) -> None:
    """For a request that the browser is free to refuse."""
    promise.add_done_callback(lambda done: done.exception())
