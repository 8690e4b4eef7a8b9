"""What a screen is drawn on."""

from collections.abc import Callable

from game.present.ui.device import Display
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node


class Page:
    def __init__(self, display: Display, size: Box) -> None:
        self._display = display
        self.size = size
        self.root = Node("")  # as last drawn
        self.compose: Callable[[], Node] = lambda: self.root
        self.focus, self.carry, self.measure = display.focus, display.carry, display.measure

    def draw(self) -> None:
        """Show things as they are now."""
        self.root = self.compose()
        self._display.draw(self.root)
