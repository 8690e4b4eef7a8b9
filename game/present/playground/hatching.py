"""A child opens a ready egg by tapping it. Nothing leads on until it has hatched."""

from game.present.family.document import CHAPTER_BABIES, OUTFITS
from game.present.family.dragons import Dragons
from game.present.figures.babies import BABIES, Pose, baby
from game.present.figures.egg import READY, egg
from game.present.figures.ground import islet
from game.present.figures.pictures import Mood, dragon, picture
from game.present.navigator import Screen, ToFeeding, Ui
from game.present.ui import sounds
from game.present.ui.buttons import wide_button
from game.present.ui.device import Keyframes
from game.present.ui.nodes import Button, Node

TAPS = 3
DANCE = 1600  # ms
_ROCKING: Keyframes = [{"transform": f"rotate({angle}deg)"} for angle in (0, -11, 9, -6, 3, 0)]


class Hatching(Screen):
    phase = "hatching"

    def __init__(self, ui: Ui, dragons: Dragons, colour: str) -> None:
        super().__init__(ui)
        self._dragons, self._look, self._colour = dragons, dragons.look(colour), colour
        own = dragons[colour]
        self._baby = own.eggs[0] if own.eggs else own.babies[-1]  # another tab may have opened it just now
        self._taps = 0
        self._pose = Pose.IDLE

    def nodes(self) -> list[Node | None]:
        hatched = self._taps == TAPS
        look = self._look
        if self._baby in CHAPTER_BABIES:  # the chapter's outfit comes with the baby
            look = look._replace(outfit=OUTFITS[CHAPTER_BABIES.index(self._baby)] if hatched else "")
        parent = Node("parent", dragon(look, Mood.CHEER if hatched else Mood.READY))
        line = Node("line", text=self._line())
        if hatched:
            favourite = Node("favourite", picture(f"chip-{BABIES[self._baby].favourite}"), aria_hidden=True)
        return [
            Node(
                f"hatching of-{self._colour}",
                Node("greeting", line, favourite if hatched else None),
                Node(
                    "nursery",
                    Node("glory"),
                    Node("beach", islet(shape=2), Node("thing thing-palm"), Node("thing thing-starfish")),
                    parent,
                    self._egg(),
                ),
                Node("actions", *(self._ways_on() if hatched else ())),
                key=f"hatching{self._baby}",
                data_taps=self._taps,
            )
        ]

    def reset(self) -> None:
        self._pose = Pose.IDLE

    def carry_on(self) -> None:
        self.ui.page.focus("egg")
        self.ui.narrator.say(self._line())

    def _line(self) -> str:
        if self._taps < TAPS:
            return self.ui.texts("hatch.tap")
        name, favourite, _ = BABIES[self._baby]
        return self.ui.texts("hatch.hello", name=name, lava=self.ui.texts(f"lava.{favourite}"))

    def _egg(self) -> Node:
        hatched = self._taps == TAPS
        inside = Node("newborn", baby(self._baby, self._pose)) if hatched else Node("peeking")
        halves = (Node(f"half {half}", egg(self._colour, READY), key=half) for half in ("lower", "upper"))
        return Button(
            "cradle",
            Node("twigs"),
            Node("rocker", inside, *halves, key="rocker"),
            Node("twigs front"),
            None if self._taps else Node("hand-hint", Node("glove")),
            key="egg",
            on_tap=self._greet if hatched else self._knock,
            data_action="hatch",
            aria_label=BABIES[self._baby].name
            if hatched
            else self.ui.texts("hatch.egg", count=TAPS - self._taps),
        )

    def _ways_on(self) -> list[Node]:
        onward = wide_button("next", "play", self.ui.texts("hatch.next"), self._go_on, "main")
        if self._dragons[self._colour].eggs:
            return [onward]
        return [wide_button("playground", "volcano", self.ui.texts("hatch.feed"), self._go_feeding), onward]

    def _knock(self) -> None:
        self._taps += 1
        self.ui.page.invalidate()
        self.ui.animator.sounds.play(sounds.CRACK, pitch=1 + self._taps / 8)
        if self._taps < TAPS:
            self.ui.animator.motion.react("rocker", _ROCKING, 600)
            self.ui.narrator.announce(self.ui.texts("hatch.egg", count=TAPS - self._taps))
            return
        self._dragons.hatch(self._colour, self._baby)
        self.ui.animator.sounds.play(sounds.BLOOM)
        self._greet()
        # A child who drums on the egg must not hit a button as it appears.
        self.ui.animator.guard(self.carry_on, DANCE / 2)

    def _greet(self) -> None:
        def rest() -> None:
            self.reset()
            self.ui.page.invalidate()

        self._pose = Pose.HAPPY if self._pose is Pose.LOVE else Pose.LOVE
        self.ui.page.invalidate()
        self.ui.animator.sounds.play(BABIES[self._baby].call, delay=250)
        self.ui.animator.later("baby", DANCE, rest)

    def _go_on(self) -> None:
        if eggs := self._dragons[self._colour].eggs:
            self._baby, self._taps = eggs[0], 0
            self.ui.navigator.refresh()
        else:
            self.ui.navigator.go_on()

    def _go_feeding(self) -> None:
        self.ui.navigator.go(ToFeeding(self._colour))
