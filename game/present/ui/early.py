"""What a player did on the page before Python was there to hear it."""

from typing import NamedTuple

from game.present.ui.nodes import Button, Field, Node


class EarlyInput(NamedTuple):
    key: str  # of a button that was tapped, or of a field
    text: str = ""  # that the field then held

    def repeat_on(self, root: Node) -> None:
        match root.find(self.key):
            case Button() as button:
                button.on_tap()
            case Field() as field:
                field.on_type(self.text)
