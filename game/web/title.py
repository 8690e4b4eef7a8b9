"""Takes over the title that the loader has shown while Python was loading."""

import json
from typing import Any, NamedTuple

from game.present.ui.early import EarlyInput
from game.present.ui.nodes import Node


class EarlyTitle(NamedTuple):
    root: Node | None = None  # what is on the page
    inputs: list[EarlyInput] | None = None  # None if it was never touched
    waiting: str = ""  # the key of a button that was pressed, and that only Python can answer
    by_keyboard: bool = False


def take_title(shell: Any) -> EarlyTitle:
    if not (text := shell.takeTitle()):
        return EarlyTitle()
    title = json.loads(text)
    inputs = None if title["inputs"] is None else [EarlyInput(*done) for done in title["inputs"]]
    return EarlyTitle(_node(**title["root"]), inputs, title["waiting"], title["byKeyboard"])


def _node(attributes: dict[str, Any], children: list[dict[str, Any]], **fields: Any) -> Node:
    return Node(attributes.pop("class"), *(_node(**child) for child in children), **fields, **attributes)
