"""The question before a new game ends one that is running."""

from collections.abc import Callable

from game.present.navigator import Navigator
from game.present.screens.dialogs.dialog import Dialog
from game.present.ui.buttons import wide_button
from game.present.ui.narrator import Narrator
from game.present.ui.nodes import Node
from game.present.ui.page import Page
from game.present.ui.texts import Texts


class NewGame(Dialog):
    name = "abandon"
    first = "keep"

    def __init__(
        self,
        navigator: Navigator,
        page: Page,
        texts: Texts,
        narrator: Narrator,
        on_keep: Callable[[], None],
        on_abandon: Callable[[], None],
    ) -> None:
        super().__init__(navigator, page, texts)
        self._narrator, self._on_keep, self._on_abandon = narrator, on_keep, on_abandon

    def body(self) -> list[Node | None]:
        texts = self._texts
        return [
            Node("caption", tag="p", text=texts("abandon.text")),
            Node(
                "actions",
                wide_button("keep", "play", texts("resume"), self._on_keep, "main"),
                wide_button("abandon", "again", texts("new_game"), self._abandon),
                tag="div",
            ),
        ]

    def carry_on(self) -> None:
        self._narrator.speak(self._texts("abandon.text"))
        super().carry_on()

    def _abandon(self) -> None:
        self._navigator.close()
        self._on_abandon()
