"""The corner for parents."""

from game.present.dialogs.dialog import Dialog
from game.present.family.dragons import Dragons
from game.present.navigator import To, Ui
from game.present.ui.buttons import button_row, wide_button
from game.present.ui.nodes import Node


class Parents(Dialog):
    name = "parents"

    def __init__(self, ui: Ui, dragons: Dragons) -> None:
        super().__init__(ui)
        self._dragons = dragons

    def body(self) -> list[Node | None]:
        texts = self.ui.texts
        # A browser installs the page around a frame, and not the game in it.
        address = [f"{texts('parents.install.embedded')} {self.ui.host.home}"] * self.ui.host.embedded
        return [
            _topic("lock", texts("parents.private"), texts("parents.private.text")),
            _topic("install", texts("parents.install"), *address, texts("parents.install.text")),
            _topic("sound", texts("parents.sound"), texts("parents.sound.text")),
            _topic("robot", texts("parents.buddy"), texts("parents.buddy.text")),
            _topic(
                "volcano",
                texts("parents.credits"),
                f"{texts('rules.credit')} {texts('parents.credits.text')}",
            ),
            button_row(
                self._open_all(),
                self.leads_to(To.LICENCES, "licences", "rules", "licences.title"),
                self.leads_to(To.ERASE, "ask-erase", "erase", "erase.title"),
            ),
        ]

    def _open_all(self) -> Node:
        def switch() -> None:
            self._dragons.open_all(not is_open)
            self.ui.navigator.screen.reset()
            self.ui.page.invalidate()

        is_open = self._dragons.all_open
        button = wide_button(
            "open-all", "yes" if is_open else "lock", self.ui.texts("parents.open_all"), switch
        )
        button.attributes["aria_pressed"], button.toggles = is_open, True
        return button


def _topic(icon: str, title: str, *paragraphs: str) -> Node:
    return Node(
        "topic",
        Node("heading", Node(f"icon icon-{icon}"), Node("", text=title), tag="h3"),
        *(Node("paragraph", tag="p", text=text) for text in paragraphs),
        tag="section",
    )
