"""Sand in the sea. world.css has its colours."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, sin, tau

from game.present.ui.geometry import Box
from game.present.ui.nodes import Node

_CORNERS = 20  # of a coast, before it is smoothed
_GRAINS = "".join(  # in threes, near the coast
    f"M{(390 + n % 3 * 17) * cos(2.4 * n):.0f} {(385 + n % 3 * 17) * sin(2.4 * n):.0f}h0m13 6h0m-8 9h0"
    for n in range(13)
)
_SVG = '<svg viewBox="-500 -500 1000 1000" preserveAspectRatio="none"'


def islet(at: Box | None = None, *, shape: int = 0, square: float = 0, key: str = "") -> Node:
    """An oval of sand that fills `at`, or else its parent. Foam and shallows lie around it.

    Each `shape` has another coast. `square` from 0 to 1 fills out the corners.
    """
    shore = shore_width(at) if at else 14
    edge = 0.55 * shore / max(1, min(at.width, at.height) / 2) if at else 0.07
    style = f"--shore:{shore:.1f}px" if at else ""
    svg = _drawing(shape, square, round(min(edge, 0.14), 2))
    return Node("islet", svg=svg, key=key, at=at, style=style, aria_hidden=True)


def shore_width(at: Box) -> float:
    """How far the shallows reach beyond an islet's sand, in pixels."""
    return min(32, 5 + 0.05 * min(at.width, at.height))


@lru_cache(maxsize=32)
def _drawing(shape: int, square: float, edge: float) -> str:
    """`edge` is the width of the wet sand, as a share of the radius."""
    coast = _coast(shape, square, 1)
    shallows = _coast(shape + 0.4, square, 1.01)
    dry = _coast(shape + 0.12, square, 1 - edge, lift=0.4 * edge)
    return (
        f'{_SVG} class="water"><path class="shallows" d="{shallows}"/><path class="foam" d="{coast}"/></svg>'
        f'{_SVG} class="tide"><path class="wet" d="{coast}"/></svg>'
        f'{_SVG}><path class="dry" d="{dry}"/>'
        f'<path class="grains" d="{_GRAINS}"/></svg>'
    )


def _coast(shape: float, square: float, size: float, lift: float = 0) -> str:
    power, corners = 2 + 3 * square, []
    for corner in range(_CORNERS):
        angle = tau * corner / _CORNERS
        x, y = cos(angle), sin(angle)
        bays = 0.016 * sin(3 * angle + 2.1 * shape) + 0.014 * sin(5 * angle - 3.7 * shape + 1)
        radius = 505 * size * (1 + bays) / (abs(x) ** power + abs(y) ** power) ** (1 / power)
        corners.append((x * radius, y * radius - 500 * lift))
    return rounded(corners)


def rounded(corners: Sequence[tuple[float, float]]) -> str:
    """An SVG path: the closed curve that touches the middle of each side of a polygon."""
    sides = zip(corners, [*corners[1:], corners[0]], strict=True)
    curves = [(x, y, (x + to_x) / 2, (y + to_y) / 2) for (x, y), (to_x, to_y) in sides]
    numbers = [str(round(number)) for curve in curves for number in curve]
    return f"M{' '.join(numbers[-2:])}Q{' '.join(numbers)}z"
