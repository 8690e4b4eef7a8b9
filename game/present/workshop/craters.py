"""Every crater as a picture. Picking one begins a new draft on it."""

from functools import partial

from game.present.dialogs.dialog import Dialog
from game.present.navigator import Ui
from game.present.ui.nodes import Button, Node
from game.present.workshop.edits import on_crater
from game.present.workshop.miniature import crater_picture
from game.present.workshop.workbench import Workbench
from game.puzzles.craters import NAMES, crater


class Craters(Dialog):
    name = "craters"

    def __init__(self, ui: Ui, workbench: Workbench) -> None:
        super().__init__(ui)
        self._workbench = workbench
        self._current = workbench.draft.crater.name.partition("-")[0]
        self.first = f"crater-{self._current}"

    def body(self) -> list[Node | None]:
        names = sorted(NAMES, key=lambda name: len(crater(name).spots))
        return [Node("gallery", *map(self._tile, names), tag="div")]

    def _tile(self, name: str) -> Node:
        shape = crater(name)
        tracks, crossings, chips = len(shape.rows), len(shape.plan.crossings), len(shape.spots)
        return Button(
            "tile",
            crater_picture(shape),
            key=f"crater-{name}",
            on_tap=partial(self._pick, name),
            data_crater=name,
            aria_pressed=name == self._current,
            aria_label=self.ui.texts("craters.one_of", tracks=tracks, crossings=crossings, chips=chips),
        )

    def _pick(self, name: str) -> None:
        if name != self._current:
            self._workbench.edit(on_crater(name))
        self.ui.navigator.close()
