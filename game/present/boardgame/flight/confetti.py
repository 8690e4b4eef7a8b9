"""Confetti: a few small pieces that the browser moves by itself, so nothing is painted again."""

from collections.abc import Sequence
from functools import cache
from math import sin

from game.present.ui.animator import Animator
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node, group

PIECES = 40
_KINDS = ("of-green", "icon-star", "of-blue", "of-pink", "icon-star", "of-purple", "lava")
_GOLDEN = 0.618  # its multiples spread evenly, and look like chance
_STEPS = 12


@cache
def confetti() -> Node:
    """The pieces can be seen only while they fly."""
    pieces = (Node(f"confetti {_KINDS[i % len(_KINDS)]}", key=_key(i)) for i in range(PIECES))
    return group("confetti", *pieces)


def throw(animator: Animator, screen: Box, sources: Sequence[Box], delay: float) -> None:
    """Each piece shoots out of a source, and flutters to the ground."""
    for piece in range(PIECES):
        x, y = sources[piece % len(sources)].middle
        across, luck = piece * _GOLDEN % 1, piece * piece * _GOLDEN % 1
        dx, dy = screen.width * across - x, screen.height * (0.4 * luck - 0.08) - y
        frames: list[dict[str, str | float]] = []
        for step in range(_STEPS + 1):
            t = step / _STEPS
            out, sway = 1 - (1 - t) ** 7, sin(step * 1.3 + piece) * 14 * min(1, step)
            place = f"{x + dx * out + sway:.0f}px,{y + dy * out + screen.height * 0.75 * t**1.7:.0f}px"
            turn = f"rotate({(across - 0.5) * 1500 * t:.0f}deg)"
            frames.append({"transform": f"translate({place}) {turn}", "opacity": float(0 < step < _STEPS)})
        animator.motion.animate(_key(piece), frames, 3000 + 1200 * luck, delay + piece % 4 * 260)


def _key(piece: int) -> str:
    return f"confetti{piece}"
