"""A landscape's ground and road, drawn to fit the screen. map.css colours the parts."""

from collections.abc import Sequence
from math import copysign, cos, pi, sin

from game.core.walls import Point
from game.present.figures.ground import rounded
from game.present.island.map.layout import MapLayout
from game.present.ui.geometry import Box

_CORNERS = 34
_PATCHES = ((0.3, 0.33, 0.36), (0.72, 0.66, 0.34), (0.2, 0.78, 0.2), (0.72, 0.2, 0.2))


def land_svg(layout: MapLayout, seed: int, is_first: bool, is_last: bool) -> str:
    land, stone, screen = layout.land, layout.stone, layout.screen
    ground, road = (
        _blob(land.inset(stone * 0.12), seed, 0.5, stone * 0.12),
        _road(layout.road[: -1 if is_last else None]),
    )
    boxes = (
        Box.around(
            land.left + u * land.width, land.top + v * land.height, size * land.width, size * land.height
        )
        for u, v, size in _PATCHES
    )
    patches = "".join(_blob(box, seed + index, 1, stone * 0.16) for index, box in enumerate(boxes))
    (in_x, in_y), (out_x, out_y) = layout.road[0], layout.road[-1]
    bridges = "" if is_first else f"M{in_x:.0f} {in_y:.0f}H-99"
    bridges += "" if is_last else f"M{out_x:.0f} {out_y:.0f}H{screen.right + 99:.0f}"

    def path(part: str, line: str, width: float, more: str = "") -> str:
        return f'<path class="{part}" d="{line}" stroke-width="{width * stone:.1f}"{more}/>'

    def dashes(*lengths: float) -> str:
        return f' stroke-dasharray="{" ".join(f"{length * stone:.1f}" for length in lengths)}"'

    parts = (
        path("ground", ground, 0),
        path("patches", patches, 0),
        path("verge", road, 0.5),
        path("road", road, 0.4),
        path("steps", road, 0.09, dashes(0, 0.24)),
        path("beams", bridges, 0.62),
        path("planks", bridges, 0.53, dashes(0.17, 0.04)),
    )
    return f'<svg viewBox="0 0 {screen.width:.0f} {screen.height:.0f}">{"".join(parts)}</svg>'


def _blob(box: Box, seed: int, roundness: float, swell: float) -> str:
    """A wavy outline. It is an ellipse at a `roundness` of 1, and fills more of the box below that."""
    (x, y), corners = box.middle, []
    for index in range(_CORNERS):
        angle = 2 * pi * (index + 0.5) / _CORNERS
        across, down = (copysign(abs(part) ** roundness, part) for part in (cos(angle), sin(angle)))
        out = swell * (0.4 + 0.6 * sin(angle * 7 + seed * 1.9) + 0.6 * sin(angle * 11 + seed))
        corners.append((x + across * (box.width / 2 + out), y + down * (box.height / 2 + out)))
    return rounded(corners)


def _road(points: Sequence[Point]) -> str:
    """A smooth curve through the points."""
    ends = [complex(*point) for point in (points[0], *points, points[-1])]
    line = f"M{ends[0].real:.0f} {ends[0].imag:.0f}"
    for a, b, c, d in zip(ends, ends[1:], ends[2:], ends[3:], strict=False):
        line += "C" + " ".join(f"{p.real:.0f} {p.imag:.0f}" for p in (b + (c - a) / 5, c - (d - b) / 5, c))
    return line
