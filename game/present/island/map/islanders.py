"""Whose island it is."""

from functools import partial

from game.present.dialogs.dialog import Dialog
from game.present.family.seats import DRAGONS
from game.present.figures.pictures import Mood, dragon
from game.present.island.progress import Progress
from game.present.island.stars import total
from game.present.navigator import Ui
from game.present.ui import sounds
from game.present.ui.buttons import button_row, wide_button
from game.present.ui.nodes import Button, Node


class Islanders(Dialog):
    name = "islanders"

    def __init__(self, ui: Ui, progress: Progress) -> None:
        super().__init__(ui)
        self._progress, self._dragons = progress, progress.dragons
        self.first = f"islander-{self._progress.dragon}"

    def body(self) -> list[Node | None]:
        done = wide_button("done", "play", self.ui.texts("resume"), self.ui.navigator.close, "main")
        return [Node("choices", *map(self._dragon, DRAGONS), tag="div"), button_row(done)]

    def _dragon(self, colour: str) -> Node:
        own, is_chosen = self._dragons[colour], colour == self._progress.dragon
        name, stars = self._dragons.seat(colour).called(self.ui.texts), total(own.stars)
        return Button(
            "tile",
            Node("portrait", dragon(self._dragons.look(colour), Mood.BEAM if is_chosen else Mood.IDLE)),
            Node("label", text=f"{name} "),  # or the name and the stars read as one word
            Node("tally", text=str(stars)),
            key=f"islander-{colour}",
            on_tap=partial(self._choose, colour),
            data_dragon=colour,
            aria_pressed=is_chosen,
            aria_label=f"{name}, {self.ui.texts('island.stars', count=stars)}",
        )

    def _choose(self, colour: str) -> None:
        self._dragons.choose(colour)
        self.ui.navigator.screen.reset()
        self.ui.animator.sounds.play(sounds.WAKE)
        self.ui.page.invalidate()
