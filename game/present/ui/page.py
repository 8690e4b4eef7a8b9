"""What a screen is drawn on. A change only marks it, and one draw follows for all changes of an event."""

from collections.abc import Callable
from functools import partial

from game.present.ui.device import Display
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node


class Page:
    def __init__(self, display: Display, size: Box, compose: Callable[[], Node]) -> None:
        self._display, self._compose = display, compose
        self.size = size
        self.root = Node("")  # as last drawn
        self.carry, self.measure = display.carry, display.measure
        self.version = 0  # a part that was built for an earlier one is out of date
        self._needs_draw = self._is_paused = False
        self._after_draw: list[Callable[[], object]] = []

    @property
    def least_font(self) -> float:
        """In px. The browser sets smaller text at this size."""
        return self._display.least_font

    def invalidate(self) -> None:
        """Anything may have changed, so the next draw builds every part again."""
        self.version += 1
        self._needs_draw, self._is_paused = True, False

    def request_draw(self) -> None:
        """The next draw builds what is in no part, and the parts that were invalidated."""
        self._needs_draw = True

    def pause(self) -> None:
        """Put off drawing until `resume` or `invalidate`. Motion still starts, on what is drawn already."""
        self._is_paused = True

    def resume(self) -> None:
        self._is_paused = False

    def after_draw(self, action: Callable[[], object]) -> None:
        """For what needs the elements to be up to date: motion, focus and speech."""
        self._after_draw.append(action)

    def cancel_after_draw(self) -> None:
        self._after_draw, self._is_paused = [], False

    def focus(self, key: str, only_if_lost: bool = False) -> None:
        self.after_draw(partial(self._display.focus, key, only_if_lost))

    def flush(self) -> None:
        """The device calls this once it has reported an event, so the next frame shows the result."""
        while self._is_due or self._after_draw:
            actions, self._after_draw = self._after_draw, []
            if self._is_due:
                self.root = self._compose()
                self._needs_draw = False
                self._display.draw(self.root)
            for action in actions:
                action()

    @property
    def _is_due(self) -> bool:
        return self._needs_draw and not self._is_paused


class Part:
    """Nodes that are kept from draw to draw.

    They are built again after `invalidate`, here or on the page, and when the value of `shows` changes.
    """

    def __init__(
        self, page: Page, build: Callable[[], Node | None], shows: Callable[[], object] = lambda: None
    ) -> None:
        self._page, self._build, self._shows = page, build, shows
        self._node: Node | None = None
        self._built_for: tuple[int, object] | None = None

    def invalidate(self) -> None:
        self._built_for = None
        self._page.request_draw()

    def node(self) -> Node | None:
        if self._built_for != (now := (self._page.version, self._shows())):
            self._node, self._built_for = self._build(), now
        return self._node
