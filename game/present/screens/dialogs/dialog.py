"""The sheet that every dialog is written on."""

from abc import abstractmethod

from game.present.navigator import Navigator, Screen
from game.present.ui.buttons import round_button
from game.present.ui.nodes import Node
from game.present.ui.page import Page
from game.present.ui.texts import Texts


class Dialog(Screen):
    name: str  # of its class in the style sheet, and of its texts
    first = "close"  # the key that gets the focus

    def __init__(self, navigator: Navigator, page: Page, texts: Texts) -> None:
        self._navigator, self._page, self._texts = navigator, page, texts

    def nodes(self) -> list[Node | None]:
        title = Node("title", tag="h2", text=self._texts(f"{self.name}.title"), id="dialog-title")
        close = round_button("close", "close", self._texts("close"), self._navigator.close)
        sheet = Node(
            f"sheet {self.name}",
            Node("head", title, close, tag="div"),
            Node("body scrolls", Node("contents", *self.body(), tag="div"), tag="div"),
            tag="div",
            role="dialog",
            aria_modal=True,
            aria_labelledby="dialog-title",
        )
        return [Node("veil", sheet, tag="div", key=f"dialog-{self.name}")]

    @abstractmethod
    def body(self) -> list[Node | None]: ...

    def carry_on(self) -> None:
        self._page.focus(self.first)
