"""Short messages for the grown-ups, which show for a while and stop nobody."""

from collections.abc import Callable

from game.present.ui.device import Clock, Display
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node
from game.present.ui.texts import Texts

SHOWN = 9000  # ms
_TIMER = "notices"

_Notice = tuple[str, dict[str, str | int]]


class Notices:
    def __init__(self, clock: Clock, display: Display, draw: Callable[[], None]) -> None:
        self._clock, self._display, self._draw = clock, display, draw
        self._open: list[_Notice] = []
        self._shown: list[_Notice] = []
        self._for_screen = ""

    def add(self, key: str, **values: str | int) -> None:
        """It appears with the next draw."""
        if (key, values) not in self._open:
            self._open.append((key, values))

    def add_for_screen(self, key: str) -> None:
        """One that is too long for the rooms of other screens, and so ends with this one."""
        self.add(key)
        self._for_screen = key

    def leave_screen(self) -> None:
        self._open = [notice for notice in self._open if notice[0] != self._for_screen]

    def text(self, texts: Texts) -> str:
        """All open notices. Their time begins with the first call that returns them."""
        if fresh := [notice for notice in self._open if notice not in self._shown]:
            self._shown += fresh
            self._display.announce(" ".join(texts(key, **values) for key, values in fresh))
            self._clock.after(_TIMER, SHOWN, self._expire)
        return " ".join(texts(key, **values) for key, values in self._open)

    def node(self, texts: Texts, at: Box | None) -> Node | None:
        """In the room `at`, or else at the top edge, between the buttons in the corners."""
        if text := self.text(texts):
            return Node("notices", Node("notice", tag="p", text=text), tag="div", key="notices", at=at)
        return None

    def _expire(self) -> None:
        self._open = [notice for notice in self._open if notice not in self._shown]
        self._shown = []
        self._draw()
