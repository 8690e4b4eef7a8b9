"""Whose island it is, and what that dragon wears."""

from functools import partial

from game.present.dialogs.dialog import Dialog
from game.present.family.document import OUTFITS
from game.present.family.dragons import Look
from game.present.family.seats import DRAGONS
from game.present.figures.egg import egg
from game.present.figures.pictures import Mood, dragon
from game.present.island.landscapes import landscape_of
from game.present.island.progress import Progress
from game.present.island.stars import is_finished, outfit_of, total
from game.present.navigator import Ui
from game.present.ui import sounds
from game.present.ui.animator import SHAKE
from game.present.ui.buttons import button_row, wide_button
from game.present.ui.nodes import Button, Node
from game.puzzles import CHAPTERS, Chapter


class Islanders(Dialog):
    name = "islanders"

    def __init__(self, ui: Ui, progress: Progress) -> None:
        super().__init__(ui)
        self._progress, self._dragons = progress, progress.dragons
        self.first = f"islander-{self._progress.dragon}"

    def body(self) -> list[Node | None]:
        texts = self.ui.texts
        outfits = [self._outfit(""), *map(self._prize, CHAPTERS[: len(OUTFITS)])]
        return [
            Node("choices", *map(self._dragon, DRAGONS), tag="div"),
            Node("choices outfits", *outfits, tag="div", role="group", aria_label=texts("islanders.outfits")),
            button_row(wide_button("done", "play", texts("resume"), self.ui.navigator.close, "main")),
        ]

    def _dragon(self, colour: str) -> Node:
        own, is_chosen = self._dragons[colour], colour == self._progress.dragon
        name, stars = self._dragons.called(colour, self.ui.texts), total(own.stars)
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

    def _outfit(self, outfit: str) -> Node:
        colour, name = self._progress.dragon, outfit or "none"
        return Button(
            "tile",
            Node("portrait", dragon(Look(colour, outfit))),
            key=f"outfit-{name}",
            on_tap=partial(self._wear, outfit),
            data_outfit=name,
            aria_pressed=outfit == self._dragons.look(colour).outfit,
            aria_label=self.ui.texts(f"outfit.{name}"),
        )

    def _prize(self, chapter: Chapter) -> Node:
        if is_finished(chapter, self._progress.stars):
            return self._outfit(outfit_of(chapter))
        landscape, key = landscape_of(chapter.number), f"egg{chapter.number}"
        return Button(
            "tile unhatched",
            Node("portrait", egg(self._progress.dragon, 0)),
            key=key,
            on_tap=partial(self.ui.animator.react, key, SHAKE),
            aria_disabled=True,
            aria_label=self.ui.texts("egg.of", landscape=self.ui.texts(f"landscape.{landscape}")),
        )

    def _choose(self, colour: str) -> None:
        self._dragons.choose(colour)
        self.ui.navigator.screen.reset()
        self.ui.animator.sound(sounds.WAKE)
        self.ui.page.invalidate()

    def _wear(self, outfit: str) -> None:
        self._dragons.wear(self._progress.dragon, outfit)
        self.ui.animator.sound(sounds.BLOOM)
        self.ui.page.invalidate()
