"""A part of the game could not be fetched."""

from collections.abc import Callable

from game.present.dialogs.dialog import Dialog
from game.present.navigator import Ui
from game.present.ui.buttons import button_row, wide_button
from game.present.ui.nodes import Node


class MissingPack(Dialog):
    name = "no_pack"
    first = "retry"

    def __init__(self, ui: Ui, retry: Callable[[], None]) -> None:
        super().__init__(ui)
        self._retry = retry

    def body(self) -> list[Node | None]:
        texts = self.ui.texts
        retry = wide_button("retry", "again", texts("no_pack.retry"), self._try_again, "main")
        return [Node("caption", tag="p", text=texts("no_pack.text"), role="alert"), button_row(retry)]

    def _try_again(self) -> None:
        self.ui.navigator.close()
        self._retry()
