"""A code from a link, while it is checked. A good one goes on to the puzzle, and a bad one gets a message."""

from functools import partial

from game.present.family.dragons import Look
from game.present.figures.pictures import Mood, dragon
from game.present.navigator import Screen, To, ToPuzzle, Ui
from game.present.ui.buttons import wide_button
from game.present.ui.nodes import Node
from game.present.workshop.workbench import Workbench
from game.puzzles import Flaw, Puzzle
from game.puzzles.code import trim_code

_MESSAGES = {
    Flaw.DAMAGED: "link.damaged",
    Flaw.NEWER: "link.newer",
    Flaw.OVERSIZED: "link.oversized",
    Flaw.UNSOLVABLE: "link.unsolvable",
    Flaw.TOO_DEEP: "link.too_deep",
}


class Opening(Screen):
    def __init__(self, ui: Ui, text: str, workbench: Workbench) -> None:
        super().__init__(ui)
        self._code, self._workbench = trim_code(text), workbench
        self._flaw: Flaw | None = None

    @property
    def phase(self) -> str:
        return "bad-link" if self._flaw else "loading"  # the loader's picture shows meanwhile

    def nodes(self) -> list[Node | None]:
        if not self._flaw:
            return []
        texts, to_map = self.ui.texts, partial(self.ui.navigator.go, To.ISLAND)
        contents = Node(
            "contents sentence",
            Node("puzzled", dragon(Look(self._workbench.whose), Mood.MISS)),
            Node("advice", tag="p", text=texts(_MESSAGES[self._flaw]), role="alert"),
            wide_button("island", "island", texts("puzzle.to_map"), to_map, "main"),
            tag="div",
        )
        return [Node("bad-link", Node("sheet", Node("scrolls", contents, tag="div"), tag="div"), tag="div")]

    def reset(self) -> None:
        if not self._flaw:  # here, so that the search doesn't wait for the pause after a tap
            self.ui.animator.work(self._workbench.check(self._code), self._checked, "search")

    def carry_on(self) -> None:
        if self._flaw:
            self.ui.page.focus("island")
        else:
            self.ui.animator.wait_for_cue()

    def _checked(self, found: Puzzle | Flaw) -> None:
        if isinstance(found, Flaw):
            self._flaw = found
            self.ui.navigator.refresh()
        else:
            self.ui.navigator.redirect(ToPuzzle(self._code))
