"""Chips that are neither in the volcano nor in the hand: those in the air, and those that nobody caught."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from game.core import Chip
from game.present.board.layout import BoardLayout
from game.present.ui import sounds
from game.present.ui.animator import Animator
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node, group, layer

BOUNCING = 860  # ms
_UP, _DOWN = "cubic-bezier(.3,.6,.7,1)", "cubic-bezier(.3,0,.7,.4)"
# When, how high, how wide and how tall. It touches the sand at the thuds of sounds.ROLL_AWAY.
_BOUNCES = (
    (0, 0, 1.16, 1.16, _UP),
    (120, 1, 1.6, 1.6, _DOWN),
    (260, 0, 1.5, 0.8, _UP),
    (380, 0.7, 1.25, 1.35, _DOWN),
    (500, 0, 1.3, 0.8, _UP),
    (580, 0.28, 1.05, 1.12, _DOWN),
    (660, 0, 1.14, 0.88, "ease-out"),
    (BOUNCING, 0, 1, 1, "linear"),
)


class Missed(NamedTuple):
    chip: Chip
    channel: int


class Strays:
    def __init__(self, animator: Animator, draw: Callable[[], None]) -> None:
        self._animator, self._draw = animator, draw
        self.missed: tuple[Missed, ...] = ()
        self.flying: dict[str, tuple[Chip, Box]] = {}  # by key, with where each lands

    def show(self, missed: Iterable[Missed]) -> None:
        self.missed, self.flying = tuple(missed), {}

    def boxes(self, layout: BoardLayout) -> list[Box]:
        """Where each missed chip lies."""
        channels = [channel for _, channel in self.missed]
        return [
            layout.heap(channel, channels[:index].count(channel)) for index, channel in enumerate(channels)
        ]

    def miss(self, layout: BoardLayout, chip: Chip, channel: int, edge: Box) -> None:
        """A chip drops from `edge` and bounces on the sand, while the game goes on."""
        self.missed += (Missed(chip, channel),)
        self._draw()
        self._bounce(layout, len(self.missed) - 1, edge)
        self._animator.sounds.play(sounds.ROLL_AWAY)

    def _bounce(self, layout: BoardLayout, index: int, edge: Box) -> None:
        channel, goal = self.missed[index].channel, self.boxes(layout)[index]
        swerve = layout.outside(channel, min(layout.margin(channel), 2.4), 0.3 * layout.inward_aside(channel))
        start, bend = (complex(*box.middle) - complex(*goal.middle) for box in (edge, swerve))
        headroom = min(edge.top, goal.top, swerve.top) - layout.screen.top
        height = min(1.7 * layout.unit, max(headroom, 0.3 * layout.unit))
        frames: list[dict[str, str | float]] = []
        for ms, lift, wide, tall, easing in _BOUNCES:
            left = (1 - ms / BOUNCING) ** 1.6
            at = left * left * start + 2 * left * (1 - left) * bend - 1j * height * lift
            move = f"translate({at.real:.1f}px,{at.imag:.1f}px) scale({wide},{tall})"
            frames.append(
                {
                    "offset": ms / BOUNCING,
                    "transform": f"{move} rotate({-540 * left:.0f}deg)",
                    "easing": easing,
                }
            )
        self._animator.motion.animate(missed_key(index), frames, BOUNCING)

    def node(self, layout: BoardLayout) -> Node:
        return _node(tuple(zip(self.missed, self.boxes(layout), strict=True)), tuple(self.flying.items()))


@lru_cache(maxsize=1)
def _node(lying: tuple[tuple[Missed, Box], ...], flying: tuple[tuple[str, tuple[Chip, Box]], ...]) -> Node:
    missed = (
        Node(f"disc lying chip-{it.chip}", key=missed_key(i), at=at) for i, (it, at) in enumerate(lying)
    )
    swept = (Node(f"disc flying chip-{chip}", key=key, at=at) for key, (chip, at) in flying)
    return group("strays", layer("on-the-ground", *missed), layer("in-the-air", *swept))


def missed_key(index: int) -> str:
    return f"missed{index}"
