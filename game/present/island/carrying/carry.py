"""Copy the link that carries the stars, or paste one: no link opens a Home Screen app on iOS."""

from game.present.dialogs.by_hand import to_copy
from game.present.dialogs.dialog import Dialog
from game.present.family.joining import Fault
from game.present.island.carrying.progress_link import read_link, write_link
from game.present.island.progress import Progress
from game.present.navigator import ToArrival, ToPuzzle, Ui
from game.present.session.address import Address, plain
from game.present.session.location import ISLAND
from game.present.ui.buttons import wide_button
from game.present.ui.nodes import Field, Node


class CarryProgress(Dialog):
    name = "carry"
    first = "copy"

    def __init__(self, ui: Ui, progress: Progress) -> None:
        super().__init__(ui)
        self._progress = progress
        self._is_copied: bool | None = None
        self._pasted = self._complaint = ""

    def body(self) -> list[Node | None]:
        texts = self.ui.texts
        label = texts("copied" if self._is_copied else "carry.copy")
        field = Field(
            "paste", key="paste", on_type=self._type, on_enter=self._read, aria_labelledby="paste-advice"
        )
        field.attributes.update(
            inputmode="url", enterkeyhint="go", autocomplete="off", autocapitalize="off", spellcheck=False
        )
        return [
            Node(
                "part",
                Node("advice", tag="p", text=texts("carry.holds")),
                wide_button("copy", "yes" if self._is_copied else "copy", label, self._copy),
                *(to_copy(texts, self._link) if self._is_copied is False else ()),
                tag="div",
            ),
            Node(
                "part",
                Node("advice", tag="p", text=texts("carry.paste"), id="paste-advice"),
                field,
                wide_button("read", "carry", texts("carry.read"), self._read),
                Node("complaint", tag="p", text=self._complaint) if self._complaint else None,
                tag="div",
            ),
        ]

    @property
    def _link(self) -> str:
        return write_link(self.ui.host.home, self._progress.everyone)

    def _copy(self) -> None:
        def copied(allowed: bool) -> None:
            self._is_copied = allowed
            self.ui.page.invalidate()
            self.ui.narrator.announce(self.ui.texts("copied" if allowed else "by_hand.text"))

        self._progress.dragons.catch_up()
        self.ui.host.copy(self._link, copied)

    def _type(self, text: str) -> None:
        self._pasted = text

    def _read(self) -> None:
        if name := _puzzle_in(self._pasted):
            self.ui.navigator.go(ToPuzzle(name))
            return
        carried = read_link(self._pasted)
        if not isinstance(carried, Fault):
            self.ui.navigator.open(ToArrival(self._pasted), "read")
            return
        self._complaint = self.ui.texts(f"link.{carried}" if self._pasted.strip() else "carry.empty")
        self.ui.page.invalidate()
        self.ui.narrator.announce(self._complaint)


def _puzzle_in(pasted: str) -> str:
    """The name, date or code of the puzzle that a pasted link leads to."""
    links = (word for word in pasted.split() if "puzzle" in word.lower() and "=" in plain(word))
    link = next(links, "")
    location = Address(pasted[pasted.index(link) :]).location  # the words before it may hold a ? or a #
    return "" if location.puzzle == ISLAND else location.puzzle
