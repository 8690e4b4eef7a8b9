"""licences.txt in a frame: a sandboxed game may open no tab, and leaving the page could lose a game."""

from game.present.navigator import Navigator
from game.present.screens.dialogs.dialog import Dialog
from game.present.ui.device import Host
from game.present.ui.nodes import Node
from game.present.ui.page import Page
from game.present.ui.texts import Texts


class Licences(Dialog):
    name = "licences"

    def __init__(self, navigator: Navigator, page: Page, texts: Texts, host: Host) -> None:
        super().__init__(navigator, page, texts)
        self._host = host

    def body(self) -> list[Node | None]:
        texts, address = self._texts, f"{self._host.home}licences.txt"
        link = Node(
            "link", tag="a", text=texts("licences.open"), href=address, target="_blank", rel="noopener"
        )
        return [
            Node("document", tag="iframe", src=address, title=texts("licences.title")),
            None if self._host.embedded else link,
        ]
