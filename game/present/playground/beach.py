"""The things beside the channels. Each answers a tap, and the crab and the turtle eat."""

from collections.abc import Callable
from functools import partial

from game.core import Chip
from game.present.board.strays import BOUNCING, Strays, missed_key
from game.present.board.things import THINGS, thing_words
from game.present.navigator import Ui
from game.present.playground.layout import PlaygroundLayout
from game.present.playground.paths import round_the_volcano
from game.present.ui import sounds
from game.present.ui.device import Keyframes
from game.present.ui.geometry import Box, hop
from game.present.ui.motions import SQUEEZE
from game.present.ui.nodes import Button, Node, group
from game.present.ui.page import Part
from game.present.ui.sounds import Sound, Tone

CRAB, TURTLE = THINGS.index("crab"), THINGS.index("turtle")
FULL = 4  # bites. Then it blows bubbles, and is small again
TOSS, CHEWING, SCUTTLE = 320, 900, 1100  # ms

_QUACK = [Tone("sawtooth", 520, 330, at, 0.13, 0.2) for at in (0, 0.17)]
_HORN = [Tone("triangle", hz, hz, at, 0.24, 0.3, 0.04) for hz, at in ((262, 0), (196, 0.28))]
_BUBBLES = [Tone("sine", 400 + 130 * n, 900 + 200 * n, 0.11 * n, 0.08, 0.25) for n in range(5)]


def _frames(*transforms: str) -> Keyframes:
    return [{"transform": transform} for transform in ("none", *transforms, "none")]


_ROCK = _frames("rotate(-16deg)", "rotate(14deg)", "rotate(-8deg)", "rotate(4deg)")
_JUMP = _frames("scale(1.15,.8)", "translateY(-45%) scale(.95,1.1)", "scale(1.15,.85)", "translateY(-15%)")
_ANSWERS: dict[str, tuple[Sound, Keyframes]] = {
    "starfish": (
        sounds.JINGLE,
        [{"transform": t} for t in ("rotate(0)", "rotate(180deg) scale(1.4)", "rotate(360deg)")],
    ),
    "boat": (
        _HORN,
        _frames("translateX(-22%) rotate(-12deg)", "translateX(22%) rotate(12deg)", "rotate(-5deg)"),
    ),
    "bucket": (sounds.RATTLE, _JUMP),
    "shell": (sounds.BLOOM, _frames("scale(1.4) rotate(-10deg)", "scale(1.4) rotate(10deg)")),
    "duck": (_QUACK, _JUMP),
    "palm": (sounds.RAIN, _ROCK),
}


class Beach:
    """`in_hand` gives the chosen chip and where it lies."""

    def __init__(
        self,
        ui: Ui,
        layout: Callable[[], PlaygroundLayout],
        strays: Strays,
        in_hand: Callable[[], tuple[Chip, Box]],
    ) -> None:
        self._ui, self._animator, self._layout = ui, ui.animator, layout
        self._strays, self._in_hand = strays, in_hand
        self._part = Part(ui.page, self._draw)
        self._bites = {CRAB: 0, TURTLE: 0}
        self._chewing: dict[int, Chip] = {}
        self._crab_at: Box | None = None  # while it is away from its channel

    def node(self) -> Node | None:
        return self._part.node()

    def reset(self) -> None:
        self._chewing, self._crab_at = {}, None
        self._bites = {eater: bites % FULL for eater, bites in self._bites.items()}
        self._strays.show(())

    def touch(self, channel: int, start: Box | None = None) -> None:
        """A thing was tapped, or the chosen chip was let go over it at `start`."""
        if channel not in self._bites:
            sound, motion = _ANSWERS[THINGS[channel]]
            self._animator.sounds.play(sound)
            self._animator.motion.react(f"thing{channel}", motion, 800)
            return
        chip, slot = self._in_hand()
        self._eat(channel, chip, TOSS)
        way = hop(start or slot, self._mouth(channel), 0 if start else self._layout().target)
        self._animator.motion.fly(f"morsel{channel}", way, TOSS, easing="linear", opacity=[1] * len(way))

    def notice_drop(self) -> None:
        """The crab fetches what nobody has caught."""
        if self._crab_at is None:
            self._later("crab", BOUNCING / 2, self._fetch)

    def _fetch(self) -> None:
        layout, strays = self._layout(), self._strays
        start = self._box(CRAB)
        self._crab_at = strays.boxes(layout)[0].sized(start.width) if strays.missed else None
        self._part.invalidate()
        self._animator.motion.fly(
            f"poke{CRAB}", round_the_volcano(layout, start, self._box(CRAB)), SCUTTLE, easing="linear"
        )
        if strays.missed:
            self._later("crab", SCUTTLE, self._pick_up)

    def _pick_up(self) -> None:
        """The crab eats all chips that lie at one channel."""
        missed = self._strays.missed
        if missed:
            self._strays.show(other for other in missed if other.channel != missed[0].channel)
            self._eat(CRAB, missed[0].chip, 0)
        self._later("crab", CHEWING, self._fetch)

    def _eat(self, eater: int, chip: Chip, arrives_in: float) -> None:
        ui, animator = self._ui, self._animator
        self._chewing[eater] = chip
        self._bites[eater] = self._bites[eater] % FULL + 1
        self._part.invalidate()
        animator.sounds.play(sounds.CHEW, 2, arrives_in)
        animator.motion.animate(f"thing{eater}", SQUEEZE, 450, arrives_in)
        name = thing_words(ui.texts, eater, "name").capitalize()
        ui.narrator.announce(ui.texts("event.eaten", name=name, chip=ui.texts.chips([chip])))
        self._later(f"chewing{eater}", arrives_in + CHEWING, partial(self._swallow, eater))

    def _swallow(self, eater: int) -> None:
        del self._chewing[eater]
        self._part.invalidate()
        if self._bites[eater] == FULL:
            self._bites[eater] = 0
            self._animator.sounds.play(_BUBBLES)
            self._animator.motion.react(f"thing{eater}", _JUMP, 700)
            for index in range(3):
                rise = f"translate({(index - 1) * 90}%,-{260 + 60 * (index % 2)}%)"
                frames: Keyframes = [
                    {"opacity": 1, "transform": "scale(.3)"},
                    {"opacity": 1},
                    {"opacity": 0, "transform": rise},
                ]
                self._animator.motion.animate(f"bubble{eater}-{index}", frames, 1300, index * 160, "ease-out")

    def _nudge(self, index: int) -> None:
        self._animator.sounds.play(sounds.POP)
        self._animator.motion.react(missed_key(index), _JUMP)

    def _later(self, lane: str, ms: float, then: Callable[[], None]) -> None:
        self._animator.later(lane, ms * max(1, self._animator.pace), then)

    def _box(self, channel: int) -> Box:
        return (channel == CRAB and self._crab_at) or self._layout().thing_button(channel)

    def _mouth(self, channel: int) -> Box:
        box = self._box(channel)
        return box.shifted(0, 0.12 * box.height).sized(0.3 * box.width)

    def _draw(self) -> Node:
        morsels = (
            Node(f"morsel chip-{chip}", key=f"morsel{eater}", at=self._mouth(eater))
            for eater, chip in self._chewing.items()
        )
        lying = (
            Button(
                "volcano-part",
                key=f"lying{index}",
                on_tap=partial(self._nudge, index),
                at=at,
                tabindex=-1,
                aria_hidden=True,
            )
            for index, at in enumerate(self._strays.boxes(self._layout()))
        )
        return group("beach-life", *lying, *map(self._button, range(len(THINGS))), *morsels)

    def _button(self, channel: int) -> Node:
        name, texts, at, thing = (
            THINGS[channel],
            self._ui.texts,
            self._box(channel),
            self._layout().things[channel],
        )
        label, eats = thing_words(texts, channel, "name"), channel in self._bites
        size = 1.15 * thing.width if eats else thing.width
        picture = Node(
            f"thing thing-{name}" + (" fed" if channel in self._chewing else ""),
            key=f"thing{channel}",
            at=Box.around(at.width / 2, at.height / 2, size),
            style=f"scale:{1 + 0.13 * self._bites.get(channel, 0):.2f}",
        )
        bubbles = [Node("soap-bubble", key=f"bubble{channel}-{index}") for index in range(3 if eats else 0)]
        return Button(
            "beach-thing",
            picture,
            *bubbles,
            key=f"poke{channel}",
            on_tap=partial(self.touch, channel),
            at=at,
            any_time=True,
            data_action="poke",
            data_thing=name,
            aria_label=texts("playground.feed", name=label) if eats else label,
        )
