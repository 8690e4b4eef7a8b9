"""A text that the browser wouldn't put on the clipboard."""

from game.present.dialogs.dialog import Dialog
from game.present.navigator import Ui
from game.present.ui.nodes import Node
from game.present.ui.texts import Texts


def to_copy(texts: Texts, text: str) -> list[Node]:
    return [Node("advice", tag="p", text=texts("by_hand.text")), Node("to-copy", tag="pre", text=text)]


class ByHand(Dialog):
    name = "by_hand"

    def __init__(self, ui: Ui, text: str) -> None:
        super().__init__(ui)
        self._text = text

    def body(self) -> list[Node | None]:
        return [*to_copy(self.ui.texts, self._text)]
