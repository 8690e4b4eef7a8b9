"""The sheet that every dialog is written on."""

from abc import abstractmethod

from game.present.navigator import Screen, To
from game.present.ui.buttons import round_button, wide_button
from game.present.ui.nodes import Node


class Dialog(Screen):
    name: str  # of its class in the style sheet, and of its texts
    first = "close"  # the key that gets the focus

    def nodes(self) -> list[Node | None]:
        title = Node("title", tag="h2", text=self.title(), id="dialog-title")
        sheet = Node(
            f"sheet {self.name}",
            Node("head", title, self.close_button(), tag="div"),
            Node("body scrolls", Node("contents", *self.body(), tag="div"), tag="div"),
            tag="div",
            role="dialog",
            aria_modal=True,
            aria_labelledby="dialog-title",
        )
        return [Node("veil", sheet, tag="div", key=f"dialog-{self.name}")]

    @abstractmethod
    def body(self) -> list[Node | None]: ...

    def title(self) -> str:
        return self.ui.texts(f"{self.name}.title")

    def close_button(self) -> Node:
        return round_button("close", "close", self.ui.texts("close"), self.ui.navigator.close)

    def footer(self, *buttons: Node) -> Node:
        """A quiet row for what is seldom needed."""
        return Node("actions footer", *buttons, tag="div")

    def leads_to(self, dialog: To, action: str, icon: str, text: str) -> Node:
        """The button for another dialog."""
        return wide_button(action, icon, self.ui.texts(text), lambda: self.ui.navigator.open(dialog, action))

    def carry_on(self) -> None:
        self.ui.page.focus(self.first)
