"""The question before a link's stars, outfits and babies are added, or why they can't be."""

from functools import partial

from game.present.dialogs.dialog import Dialog
from game.present.family.document import Dragon
from game.present.family.dragons import Look
from game.present.figures.babies import BABIES, baby
from game.present.figures.egg import egg
from game.present.figures.pictures import dragon
from game.present.island.carrying.progress_link import Fault, read_link
from game.present.island.progress import Progress
from game.present.island.stars import total
from game.present.navigator import To, Ui
from game.present.ui import sounds
from game.present.ui.buttons import button_row, wide_button
from game.present.ui.nodes import Node

FAULTS = {Fault.DAMAGED: "link.damaged", Fault.OVERSIZED: "link.oversized", Fault.NEWER: "link.newer"}


class Arrival(Dialog):
    name = "arrival"

    def __init__(self, ui: Ui, progress: Progress, link: str) -> None:
        super().__init__(ui)
        self._progress = progress
        self._carried = read_link(link)

    def body(self) -> list[Node | None]:
        texts, carried = self.ui.texts, self._carried
        if isinstance(carried, Fault):
            return self._message(texts(FAULTS[carried]))
        gains = self._progress.gains(carried)
        if not gains:
            return self._message(texts("arrival.nothing"))
        return [
            self._advice(texts("arrival.question")),
            Node("choices", *(self._gain(colour, *pair) for colour, pair in gains.items()), tag="div"),
            button_row(
                wide_button("accept", "yes", texts("arrival.accept"), partial(self._accept, carried), "main"),
                wide_button("decline", "no", texts("arrival.decline"), self.ui.navigator.close),
            ),
        ]

    def _advice(self, text: str) -> Node:
        return Node("advice", tag="p", text=text, role="alert")

    def _message(self, text: str) -> list[Node | None]:
        way_on = wide_button("done", "play", self.ui.texts("resume"), self.ui.navigator.close)
        return [self._advice(text), button_row(way_on)]

    def _gain(self, colour: str, old: Dragon, new: Dragon) -> Node:
        texts, before, after = self.ui.texts, total(old.stars), total(new.stars)
        name = self._progress.dragons.called(colour, texts)
        babies = [b for b in new.babies if b not in old.babies]
        eggs = [b for b in new.eggs if b not in old.eggs]
        brood = [*map(baby, babies), *(egg(colour, 3) for _ in eggs)]
        news = [texts("arrival.gain", name=name, before=before, after=after)]
        news += [texts(f"outfit.{new.outfit}")] if new.outfit != old.outfit else []
        news += [*(BABIES[number].name for number in babies), *(texts("arrival.egg") for _ in eggs)]
        return Node(
            "tile",
            Node("portrait", dragon(Look(colour, new.outfit))),
            Node("label", text=name),
            Node("tally", text=f"{before} + {after - before}") if after > before else None,
            Node("brood", *(Node("", picture) for picture in brood)),
            role="img",
            aria_label=texts.listed(news),
        )

    def _accept(self, carried: dict[str, Dragon]) -> None:
        progress, gains = self._progress, self._progress.gains(carried)
        progress.add(carried)
        # Or the map would look as if nothing had arrived.
        if gains and progress.dragon not in gains and not progress.stars:
            progress.dragons.choose(next(iter(gains)))
        self.ui.animator.sound(sounds.WIN)
        self.ui.navigator.go(To.ISLAND)
