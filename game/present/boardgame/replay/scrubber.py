"""The whole game as a bar, with marks at the big moments.

It is the browser's own range input, so that fingers, keys and screen readers all know how to work it.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from game.present.boardgame.replay.story import Scene
from game.present.family.dragons import Look
from game.present.ui.geometry import Box
from game.present.ui.nodes import Field, Node, group

THUMB = 0.62  # of the bar's height
MARK = 0.5


class Scrubber:
    def __init__(
        self, scenes: Sequence[Scene], looks: Sequence[Look], on_move: Callable[[int], None]
    ) -> None:
        self._scenes, self._looks, self._on_move = scenes, looks, on_move
        self._marks = lru_cache(maxsize=1)(lambda box: group("moments", *self._moments(box)))

    def node(self, box: Box, at: int, label: str, told: str) -> Node:
        """`told` is the scene in words, which a screen reader says in place of its number."""
        last = len(self._scenes) - 1
        return Node(
            "scrubber",
            Node("groove", Node("gone-by", style=f"scale:{at / last:.4f} 1")),
            self._marks(box),
            Field(
                "range",
                key="scrubber",
                on_type=lambda value: self._on_move(max(0, min(int(value), last))),
                type="range",
                max=last,
                value=at,
                data_drag=True,
                aria_label=label,
                aria_valuetext=told,
            ),
            key="scrubber-bar",
            at=box,
            style=f"--thumb:{box.height * THUMB:.1f}px",
        )

    def _moments(self, box: Box) -> Iterator[Node]:
        """A mark that would cover its neighbour goes to the other side of the groove."""
        size, thumb, last = box.height * MARK, box.height * THUMB, len(self._scenes) - 1
        latest = [-size, -size]  # where the last mark lies, above and below
        for at, scene in enumerate(self._scenes):
            for seat, chip in scene.big_bites:
                x = thumb / 2 + (box.width - thumb) * at / last
                side = 0 if x - latest[0] >= size or latest[0] <= latest[1] else 1
                latest[side] = x
                spot = Box.around(x, box.height * (0.25 + 0.5 * side), size)
                yield Node(f"moment of-{self._looks[seat].colour} chip-{chip}", at=spot)
