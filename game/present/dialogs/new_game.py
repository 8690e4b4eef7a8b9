"""The question before a new game ends one that is running."""

from collections.abc import Callable

from game.present.dialogs.dialog import Dialog
from game.present.navigator import Ui
from game.present.ui.buttons import button_row, wide_button
from game.present.ui.nodes import Node


class NewGame(Dialog):
    name = "abandon"
    first = "keep"

    def __init__(self, ui: Ui, on_keep: Callable[[], None], on_abandon: Callable[[], None]) -> None:
        super().__init__(ui)
        self._on_keep, self._on_abandon = on_keep, on_abandon

    def body(self) -> list[Node | None]:
        texts = self.ui.texts
        keep = wide_button("keep", "play", texts("resume"), self._on_keep, "main")
        abandon = wide_button("abandon", "again", texts("new_game"), self._abandon)
        return [Node("caption", tag="p", text=texts("abandon.text")), button_row(keep, abandon)]

    def carry_on(self) -> None:
        self.ui.narrator.speak(self.ui.texts("abandon.text"))
        super().carry_on()

    def _abandon(self) -> None:
        self.ui.navigator.close()
        self._on_abandon()
