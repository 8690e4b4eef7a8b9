"""localStorage, where even looking at it may throw."""

from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from game.present.ui.device import StorageError


class Store:
    def get(self, key: str) -> str | None:
        text = _call("getItem", key)
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str) -> None:
        _call("setItem", key, text)

    def remove(self, key: str) -> None:
        _call("removeItem", key)

    def names(self) -> list[str]:
        names: list[str] = []
        while isinstance(name := _call("key", len(names)), str):
            names.append(name)
        return names


def _call(method: str, *arguments: str | int) -> Any:
    try:
        return getattr(window.localStorage, method)(*arguments)
    except (JsException, AttributeError) as error:  # some web views have null here
        raise StorageError(str(error)) from None
