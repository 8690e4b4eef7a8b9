"""licences.txt in a frame: a sandboxed game may open no tab, and leaving the page could lose a game."""

from game.present.dialogs.dialog import Dialog
from game.present.ui.nodes import Node


class Licences(Dialog):
    name = "licences"

    def body(self) -> list[Node | None]:
        texts, address = self.ui.texts, f"{self.ui.host.home}licences.txt"
        link = Node(
            "link", tag="a", text=texts("licences.open"), href=address, target="_blank", rel="noopener"
        )
        return [
            Node("document", tag="iframe", src=address, title=texts("licences.title")),
            None if self.ui.host.embedded else link,
        ]
