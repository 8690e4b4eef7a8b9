"""An error that nobody foresaw. It replaces the screen, which may be what is broken."""

from game.present.figures.pictures import picture
from game.present.navigator import Screen, Ui, home_button
from game.present.session.session import Session
from game.present.ui.buttons import button_row, wide_button
from game.present.ui.nodes import Node


class Oops(Screen):
    phase = "failed"
    backdrop = "oops"

    def __init__(self, ui: Ui, session: Session, details: str) -> None:
        super().__init__(ui)
        self._session = session
        self._details = details

    def nodes(self) -> list[Node | None]:
        texts = self.ui.texts
        sheet = Node(
            "sheet oops",
            picture("icon-oops"),
            Node("title", tag="h1", text=texts("oops.title")),
            Node("caption", tag="p", text=texts("oops.text")),
            button_row(
                wide_button("retry", "play", texts("resume"), self._recover, "main"), home_button(self.ui)
            ),
            Node(
                "details",
                Node("summary", tag="summary", text=texts("oops.details")),
                Node("trace", tag="pre", text=self._details, tabindex=0),
                tag="details",
            ),
            tag="div",
        )
        return [Node("veil", sheet, tag="div")]

    def carry_on(self) -> None:
        self.ui.narrator.say(self.ui.texts("oops.text"))
        self.ui.page.focus("retry")

    def _recover(self) -> None:
        self._session.catch_up()
        self.ui.navigator.go_to_address()
