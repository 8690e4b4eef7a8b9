"""The island's ending: the volcano throws stars, and the dragon's babies come to dance."""

from collections.abc import Iterator
from functools import partial
from math import cos, pi, sin

from game.present.family.dragons import Dragons
from game.present.figures.babies import BABIES, Pose, baby
from game.present.figures.egg import egg
from game.present.figures.ground import islet
from game.present.figures.pictures import Mood, dragon
from game.present.island.landscapes import LANDSCAPES, Prop, prop
from game.present.navigator import Screen, To, Ui, map_button
from game.present.ui import sounds
from game.present.ui.buttons import round_button
from game.present.ui.geometry import Box, hop, target_size
from game.present.ui.motions import SHAKE
from game.present.ui.nodes import Button, Node, group

ARRIVAL, STEP, DANCE = 700, 330, 1600  # ms: a baby's leap, the time between two, and its dance
STARS = 9


class EndingLayout:
    def __init__(self, screen: Box) -> None:
        target = target_size(screen)
        self.title, rest = screen.inset(target / 8).cut_top(
            target * (1.6 if screen.height > 9 * target else 1)
        )
        foot, rest = rest.cut_bottom(target * 1.1)
        self.buttons = [cell.sized(target) for cell in foot.grid(2, target, 1.4)]
        sky, beach = rest.cut_top(rest.height * 0.56)
        self.babies = beach.inset(0.07 * beach.height).grid(len(BABIES), 2.4 * target)
        x, y, size = sky.middle[0], sky.bottom, min(sky.height * 0.8, sky.width * 0.56)
        left, right = self.babies[0].left, max(baby.right for baby in self.babies)
        self.beach = Box(left, beach.top, right - left, beach.height).inset(-0.45 * target)
        self.volcano = Box(x - 0.36 * size, y - 1.1 * size, size, size)
        self.headland = Box.around(x, y - 0.1 * size, 1.5 * size, 0.8 * size)
        self.dragon = Box(x - 0.66 * size, y - 0.62 * size, 0.66 * size, 0.66 * size)
        side = min(0.4 * size, sky.width / 6.5)
        self.landmarks = [
            Box.around(x + out * sky.width, sky.top + down * sky.height, side)
            for out, down in ((-0.4, 0.55), (-0.3, 0.16), (0.29, 0.12), (0.42, 0.38), (0.39, 0.7))
        ]
        reach, top = min(0.44 * sky.width, size), self.volcano.top + 0.4 * size
        angles = (pi * (index + 0.5) / STARS for index in range(STARS))
        height = min(reach, top - sky.top - size / 12)
        self.stars = [Box.around(x + reach * cos(a), top - height * sin(a), size / 6.5) for a in angles]


class Ending(Screen):
    phase = "ending"
    moves = 0

    def __init__(self, ui: Ui, dragons: Dragons) -> None:
        super().__init__(ui)
        self._dragons = dragons
        self.whose = dragons.current
        self._dancing: set[int] = set()
        self._has_begun = False

    @property
    def notice_box(self) -> Box:
        return EndingLayout(self.ui.page.size).title

    def nodes(self) -> list[Node | None]:
        layout, texts = EndingLayout(self.ui.page.size), self.ui.texts
        to_map, to_playground = layout.buttons
        feed = partial(self.ui.navigator.go, To.PLAYGROUND)
        return [
            group("scenery", *self._scenery(layout)),
            Node("signpost", Node("wraps", tag="h1", text=self._thanks), tag="div", at=layout.title),
            Button(
                "reveller",
                dragon(self._dragons.look(self.whose), Mood.CHEER if self._dancing else Mood.BEAM),
                key="hero",
                on_tap=self._celebrate,
                at=layout.dragon,
                aria_label=texts("ending.again"),
            ),
            *(self._baby(number, at) for number, at in enumerate(layout.babies)),
            map_button(self.ui, to_map),
            round_button("playground", "volcano", texts("ending.playground"), feed, at=to_playground),
        ]

    def reset(self) -> None:
        self._dancing.clear()
        if not self._has_begun:
            self._has_begun = True
            self._gather()

    def carry_on(self) -> None:
        self.ui.page.focus("island", only_if_lost=True)
        self.ui.narrator.say(self._thanks)

    @property
    def _hatched(self) -> list[int]:
        return sorted(self._dragons[self.whose].babies)

    @property
    def _thanks(self) -> str:
        return self.ui.texts("ending.thanks", name=self._dragons.seat(self.whose).called(self.ui.texts))

    def _scenery(self, layout: EndingLayout) -> Iterator[Node]:
        *landscapes, last = LANDSCAPES
        yield islet(layout.beach, square=0.7)
        yield islet(layout.headland, shape=1)
        for index, (landscape, at) in enumerate(zip(landscapes, layout.landmarks, strict=True)):
            sand = islet(
                Box.around(at.middle[0], at.bottom - at.height / 8, at.width, at.height / 2), shape=index
            )
            yield Node(f"group-of-nodes in-{landscape}", sand, prop(Prop.LANDMARK, at))
        for index, at in enumerate(layout.stars):
            yield Node("icon-star", key=f"firework{index}", at=at)
        yield Node(f"group-of-nodes in-{last}", prop(Prop.LANDMARK, layout.volcano))

    def _baby(self, number: int, at: Box) -> Node:
        """A baby, or its egg if it has not hatched yet."""
        key = f"baby{number}"
        if number not in self._hatched:
            rock, label = partial(self.ui.animator.motion.react, key, SHAKE), self.ui.texts("ending.egg")
            return Button(
                "reveller asleep", egg(self.whose, 0), key=key, on_tap=rock, at=at, aria_label=label
            )
        return Button(
            "reveller",
            baby(number, Pose.LOVE if number in self._dancing else Pose.HAPPY),
            key=key,
            on_tap=partial(self._dance, number),
            at=at,
            data_baby=number,
            aria_label=BABIES[number].name,
        )

    def _gather(self) -> None:
        layout, animator, screen = EndingLayout(self.ui.page.size), self.ui.animator, self.ui.page.size
        for turn, number in enumerate(self._hatched):
            at = layout.babies[number]
            start = at._replace(
                left=-2 * at.width if at.middle[0] < screen.middle[0] else screen.right + at.width
            )
            animator.motion.fly(
                f"baby{number}", hop(start, at, 1.2 * at.height), ARRIVAL, turn * STEP, "linear"
            )
            animator.sounds.play(BABIES[number].call, delay=turn * STEP + ARRIVAL / 2)
        self._erupt()
        animator.later("gathered", (len(self._hatched) * STEP + ARRIVAL) * animator.pace, self._celebrate)

    def _celebrate(self) -> None:
        self._erupt()
        self.ui.animator.sounds.play(sounds.WIN)
        for number in self._hatched:
            self._dance(number, calls=False)

    def _erupt(self) -> None:
        layout = EndingLayout(self.ui.page.size)
        crater = layout.volcano.shifted(0, -0.1 * layout.volcano.height).sized(1)
        for index, at in enumerate(layout.stars):
            way = hop(crater, at, at.height * 1.5, 1.6)
            self.ui.animator.motion.fly(f"firework{index}", way, 900, index * 4 % STARS * 110, "ease-out")

    def _dance(self, number: int, calls: bool = True) -> None:
        def rest() -> None:
            self._dancing.discard(number)
            self.ui.page.invalidate()

        self._dancing.add(number)
        self.ui.page.invalidate()
        self.ui.animator.later(f"baby{number}", DANCE, rest)
        if calls:
            self.ui.animator.sounds.play(BABIES[number].call)
