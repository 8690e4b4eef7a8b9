"""One nest from close by. Here a child chooses the dragon's outfit and the baby that comes along."""

from collections.abc import Callable
from functools import partial

from game.present.boardgame.home.horizon import beach, horizon
from game.present.boardgame.home.nest import egg_button, nestling
from game.present.boardgame.home.reactions import Reactions
from game.present.family.document import OUTFITS
from game.present.family.dragons import Dragons, Look
from game.present.figures.babies import BABIES, Pose, baby
from game.present.figures.pictures import Mood, dragon
from game.present.navigator import Screen, Ui
from game.present.ui import sounds
from game.present.ui.buttons import round_button
from game.present.ui.motions import SHAKE, SQUEEZE
from game.present.ui.nodes import Button, Node

PROUD = 1400  # ms for which the dragon shows off a new outfit


class CloseUp(Screen):
    """It is opened as a dialog, and fills the screen."""

    def __init__(self, ui: Ui, dragons: Dragons, colour: str, hatch: Callable[[str], None]) -> None:
        super().__init__(ui)
        self._dragons, self._colour = dragons, colour
        self._reactions = Reactions(ui, dragons, self._say, hatch)
        self._name = dragons.seat(colour).called(ui.texts)
        self._line = ui.texts("nest.choose" if dragons[colour].babies else "nest.wear", name=self._name)
        self._mood = Mood.IDLE

    def nodes(self) -> list[Node | None]:
        texts, own = self.ui.texts, self._dragons[self._colour]
        babies, outfits = map(self._baby, range(len(BABIES))), map(self._outfit, ("", *OUTFITS))
        return [
            Node(
                f"at-home close-up sea of-{self._colour}",
                horizon(own.furthest, texts),
                beach(),
                Node("bubble", Node("caption", tag="p", text=self._line), tag="div"),
                round_button("close", "yes", texts("close"), self.ui.navigator.close),
                self._nest(),
                Node("all-babies", *babies, tag="div", role="group", aria_label=texts("nest.babies")),
                Node("wardrobe", *outfits, tag="div", role="group", aria_label=texts("nest.outfits")),
                tag="div",
                key="close-up",
                role="dialog",
                aria_modal=True,
                aria_label=texts("nest.title", name=self._name),
            )
        ]

    def carry_on(self) -> None:
        self._mood = Mood.IDLE
        self._reactions.reset()
        self._say(self._line)
        self.ui.page.focus("close")

    def _nest(self) -> Node:
        colour, own = self._colour, self._dragons[self._colour]
        on_egg = partial(self._reactions.tap_egg, colour, "close-egg")
        stroke = Button(
            "sleeper",
            nestling(self._dragons.look(colour), self._mood, key="close-dragon"),
            key="stroke",
            on_tap=partial(self._react, Mood.STROKED, sounds.PURR),
            aria_label=self.ui.texts("nest.stroke", name=self._name),
        )
        companion = None if own.companion is None else Node("nest-baby", self._figure(own.companion))
        return Node(
            "bed",
            stroke,
            egg_button("close-egg", colour, own.egg, self._name, self.ui.texts, on_egg) if own.egg else None,
            Node("by-nest on-right", companion),
            Node("who", Node("name-plate", Node("named", text=self._name, dir="auto"))),
            tag="div",
        )

    def _figure(self, number: int) -> Node:
        return baby(number, Pose.LOVE if self._reactions.dancing == f"take-{number}" else Pose.IDLE)

    def _baby(self, number: int) -> Node:
        own = self._dragons[self._colour]
        if number not in own.babies:
            return Node("to-hatch")
        return Button(
            "baby-choice",
            Node("nest-baby", self._figure(number)),
            key=f"take-{number}",
            on_tap=partial(self._take_along, number),
            style=f"--turn:{number}",
            any_time=True,
            data_baby=number,
            aria_pressed=number == own.companion,
            aria_label=self.ui.texts("nest.take", baby=BABIES[number].name),
        )

    def _outfit(self, outfit: str) -> Node:
        own, name = self._dragons[self._colour], outfit or "none"
        is_earned = outfit in ("", own.outfit, *own.outfits)
        return Button(
            "choice",
            Node("fitting", dragon(Look(self._colour, outfit))),
            None if is_earned else Node("icon-lock"),
            key=f"outfit-{name}",
            on_tap=partial(self._wear if is_earned else self._refuse, outfit),
            data_outfit=name,
            aria_pressed=outfit == own.outfit,
            aria_disabled=not is_earned,
            aria_label=self.ui.texts(f"wear.{name}"),
        )

    def _take_along(self, number: int) -> None:
        self._dragons.take_along(self._colour, number)
        self._reactions.tap_baby(f"take-{number}", number)
        self._say(self.ui.texts("nest.comes_along", baby=BABIES[number].name))

    def _wear(self, outfit: str) -> None:
        self._dragons.wear(self._colour, outfit)
        self._react(Mood.BEAM, sounds.BLOOM)
        self._say(self.ui.texts(f"wear.{outfit or 'none'}"))

    def _refuse(self, outfit: str) -> None:
        self.ui.animator.motion.react(f"outfit-{outfit}", SHAKE)
        self._say(self.ui.texts("nest.locked", outfit=self.ui.texts(f"wear.{outfit}")))

    def _react(self, mood: Mood, sound: sounds.Sound) -> None:
        self._show(mood)
        self.ui.animator.motion.react("close-dragon", SQUEEZE)
        self.ui.animator.sounds.play(sound)
        self.ui.animator.later("close-dragon", PROUD, partial(self._show, Mood.IDLE))

    def _show(self, mood: Mood) -> None:
        self._mood = mood
        self.ui.page.invalidate()

    def _say(self, line: str) -> None:
        self._line = line
        self.ui.page.invalidate()
        self.ui.narrator.say(line)
