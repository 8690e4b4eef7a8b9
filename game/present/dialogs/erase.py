"""The question before everything is erased. The answer is a word, so no amount of tapping gives it."""

from game.present.dialogs.dialog import Dialog
from game.present.navigator import Ui
from game.present.storage.documents import Documents
from game.present.ui.buttons import button_row, wide_button
from game.present.ui.motions import SHAKE
from game.present.ui.nodes import Field, Node

_FIELD = "erase-word"


class Erase(Dialog):
    name = "erase"
    first = _FIELD

    def __init__(self, ui: Ui, documents: Documents) -> None:
        super().__init__(ui)
        self._documents = documents
        self._is_confirmed = False

    def body(self) -> list[Node | None]:
        texts = self.ui.texts
        erase = wide_button("erase", "erase", texts("erase.title"), self._erase)
        erase.attributes["aria_disabled"] = not self._is_confirmed
        field = Field("answer", key=_FIELD, on_type=self._type, on_enter=self._erase)
        field.attributes.update(autocomplete="off", autocapitalize="none", spellcheck=False)
        ask = Node("", text=texts("erase.ask", word=texts("erase.word")))
        return [
            Node("paragraph", tag="p", text=texts("erase.text")),
            Node("question", ask, field, tag="label"),
            button_row(wide_button("keep", "undo", texts("erase.keep"), self.ui.navigator.close), erase),
        ]

    def _type(self, answer: str) -> None:
        self._is_confirmed = answer.strip().lower() == self.ui.texts("erase.word")
        self.ui.page.invalidate()

    def _erase(self) -> None:
        if self._is_confirmed:
            self._documents.erase_all()
        else:
            self.ui.animator.motion.react(_FIELD, SHAKE)
            self.ui.page.focus(_FIELD)
