"""The big volcano rises from the sea, once, for a family that has played the little one twice."""

from collections.abc import Callable
from functools import partial

from game.present.dialogs.dialog import Dialog
from game.present.family.dragons import Dragons
from game.present.navigator import Ui
from game.present.storage.settings import Settings
from game.present.ui import sounds
from game.present.ui.buttons import button_row, wide_button
from game.present.ui.nodes import Node


class BigOffer(Dialog):
    """`then` follows either answer. Closing the dialog is an answer too, and stays where it is."""

    name = "offer"
    first = "take-big"

    def __init__(
        self, ui: Ui, dragons: Dragons, settings: Settings, then: Callable[[], object] | None = None
    ) -> None:
        super().__init__(ui)
        self._dragons, self._settings, self._then = dragons, settings, then

    def body(self) -> list[Node | None]:
        texts = self.ui.texts
        little = wide_button("keep-little", "little", texts("offer.little"), partial(self._answer, "little"))
        big = wide_button(
            "take-big", "big", texts("offer.big"), partial(self._answer, "classic"), "main next"
        )
        return [
            Node("sunrise", Node("rising-volcano"), tag="div", aria_hidden=True),
            Node("caption", tag="p", text=texts("offer.text")),
            button_row(little, big),
        ]

    def carry_on(self) -> None:
        if self._dragons.offers_big_volcano:
            self._dragons.end_big_offer()
            self.ui.animator.sounds.play(sounds.WIN)
            self.ui.narrator.say(self.ui.texts("offer.text"))
        super().carry_on()

    def _answer(self, volcano: str) -> None:
        self._settings["volcano"] = volcano
        self.ui.navigator.close()
        if self._then:
            self._then()
