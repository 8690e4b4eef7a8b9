"""Things that answer a poke and change nothing, for a child who is waiting."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.present.ui import sounds
from game.present.ui.animator import Animator
from game.present.ui.device import Keyframes
from game.present.ui.geometry import Box
from game.present.ui.narrator import Narrator
from game.present.ui.nodes import Button, Node
from game.present.ui.texts import Texts

POKED = 1400  # ms


class Toy(NamedTuple):
    name: str  # of its picture and its text
    sound: sounds.Sound
    motion: Keyframes


def _frames(name: str, *values: str) -> Keyframes:
    return [{name: value} for value in values]


CLOUD = Toy("cloud", sounds.RAIN, _frames("translate", "0", "-8% 0", "8% 0", "-4% 0", "0"))
FROG = Toy("frog", sounds.CROAK, _frames("translate", "0", "0 -22%", "0", "0 -10%", "0"))
FLOWER = Toy("flower", sounds.BLOOM, _frames("rotate", "0deg", "-12deg", "10deg", "-5deg", "0deg"))
MUSHROOM = Toy("mushroom", sounds.PUFF, _frames("scale", "1", "1.2 0.7", "0.9 1.15", "1"))
SNAIL = Toy("snail", sounds.SHRINK, _frames("scale", "1", "0.75", "1.05", "1"))


def toy_button(
    toy: Toy, texts: Texts, is_poked: bool, on_tap: Callable[[], None], at: Box | None = None
) -> Button:
    name = f"toy-{toy.name}"
    return Button(
        f"toy for-{toy.name}",
        Node(f"{name} poked" if is_poked else name, key=name),
        key=f"poke-{toy.name}",
        on_tap=on_tap,
        at=at,
        any_time=True,
        data_action="poke",
        aria_label=texts(f"toy.{toy.name}"),
    )


class Toys:
    """Knows which toys have just been poked, and plays their answers."""

    def __init__(
        self, animator: Animator, narrator: Narrator, texts: Texts, draw: Callable[[], None]
    ) -> None:
        self._animator, self._narrator, self._texts, self._draw = animator, narrator, texts, draw
        self.poked: frozenset[str] = frozenset()

    def button(self, toy: Toy, at: Box | None = None) -> Button:
        return toy_button(toy, self._texts, toy.name in self.poked, partial(self.poke, toy), at)

    def sound(self, sound: sounds.Sound, pitch: float = 1) -> None:
        """A toy never talks over a spoken line."""
        if not self._narrator.speaking:
            self._animator.sound(sound, pitch)

    def reset(self) -> None:
        self.poked = frozenset()

    def poke(self, toy: Toy) -> None:
        def calm_down() -> None:
            self.poked -= {toy.name}
            self._draw()

        key = f"toy-{toy.name}"
        self.poked |= {toy.name}
        self._draw()
        self._animator.react(key, toy.motion, 600)
        self.sound(toy.sound)
        self._animator.later(key, POKED, calm_down)
