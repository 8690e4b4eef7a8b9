"""The page around the board. It scrolls like any page, so its buttons take plain clicks."""

from pyscript import document, window

from game.present.ui.nodes import Node
from game.web.bridge import to_js
from game.web.elements import Element


class Desk:
    def __init__(self) -> None:
        self.element = document.getElementById("school")
        self._regions: dict[str, Element] = {}

    def draw(self, root: Node, state: str, title: str) -> None:
        for node in root.children:
            if node.key in self._regions:
                self._regions[node.key].update(node)
            else:
                self._regions[node.key] = Element(node, {})
                document.getElementById(node.key).append(self._regions[node.key].dom)
        self.element.dataset.state, document.title = state, f"{title} · Lecker Lava"

    def reveal(self, *regions: str) -> None:
        for name in regions:
            document.getElementById(name).scrollIntoView(to_js({"block": "nearest"}))

    def go_home(self) -> None:
        window.location.assign("./")
