"""The question before anything is added from a link or a file."""

from collections.abc import Callable, Sequence

from game.present.dialogs.dialog import Dialog
from game.present.family.document import CHAPTER_PUZZLES, GAMES_PER_EGG, Dragon
from game.present.family.dragons import Dragons, Look
from game.present.family.joining import Carried, gains
from game.present.figures.babies import BABIES, baby
from game.present.figures.egg import egg
from game.present.figures.pictures import dragon
from game.present.navigator import Ui
from game.present.ui import sounds
from game.present.ui.buttons import button_row, wide_button
from game.present.ui.nodes import Node


class Message(Dialog):
    """Why nothing was added."""

    name = "arrival"

    def __init__(self, ui: Ui, text: str, title: str = "arrival.title") -> None:
        super().__init__(ui)
        self._text, self._title = text, title

    def title(self) -> str:
        return self.ui.texts(self._title)

    def body(self) -> list[Node | None]:
        way_on = wide_button("done", "play", self.ui.texts("resume"), self.ui.navigator.close)
        return [Node("advice", tag="p", text=self._text, role="alert"), button_row(way_on)]


class Question(Message):
    """`more` names what arrives besides the dragons."""

    def __init__(
        self,
        ui: Ui,
        dragons: Dragons,
        carried: Carried,
        on_accept: Callable[[], None],
        more: Sequence[str] = (),
    ) -> None:
        super().__init__(ui, ui.texts("arrival.nothing_new"))
        self._dragons, self._carried, self._on_accept, self._more = dragons, carried, on_accept, more

    def body(self) -> list[Node | None]:
        texts, gained = self.ui.texts, gains(self._dragons, self._carried)
        if not (gained or self._more):
            return super().body()
        return [
            Node("advice", tag="p", text=texts("arrival.question"), role="alert"),
            Node("arriving", *map(self._gain, gained, gained.values()), tag="div") if gained else None,
            Node("advice also", tag="p", text=" ".join(f"+\u00a0{text}" for text in self._more))
            if self._more
            else None,
            button_row(
                wide_button("accept", "yes", texts("arrival.accept"), self._accept, "main"),
                wide_button("decline", "no", texts("arrival.decline"), self.ui.navigator.close),
            ),
        ]

    def _gain(self, colour: str, new: Dragon) -> Node:
        texts, old = self.ui.texts, self._dragons[colour]
        name, before, after = new.name or texts(f"dragon.{colour}"), _stars(old), _stars(new)
        babies = [number for number in new.babies if number not in old.babies]
        eggs = [number for number in new.eggs if number not in old.eggs]
        brood = [*map(baby, babies), *(egg(colour, GAMES_PER_EGG) for _ in eggs)]
        news = [texts("arrival.gain", name=name, before=before, after=after) if after > before else name]
        news += [texts("arrival.outfit")] if new.outfit != old.outfit else []
        news += [*(BABIES[number].name for number in babies), *(texts("arrival.egg") for _ in eggs)]
        tally = Node("star-gain", Node("icon icon-star"), Node("", text=f"{before} + {after - before}"))
        return Node(
            "gain",
            Node("portrait", dragon(Look(colour, new.outfit))),
            Node("label", text=name),
            tally if after > before else None,
            Node("brood", *(Node("", picture) for picture in brood)),
            role="img",
            aria_label=texts.listed(news),
        )

    def _accept(self) -> None:
        self.ui.animator.sounds.play(sounds.WIN)
        self._on_accept()


def _stars(own: Dragon) -> int:
    """On the island, as its map counts them."""
    return sum(len(own.stars[name]) for chapter in CHAPTER_PUZZLES for name in chapter & own.stars.keys())
