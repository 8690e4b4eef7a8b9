"""The shape of the mountain: its foot, and the rounder terraces above."""

from functools import cache
from math import cos, dist, hypot, pi, sin

from game.core import TrackPlan
from game.core.plan import OUTWARD
from game.core.walls import Point

MARGIN = 0.9  # how far the picture reaches beyond the rim
LIP_RADIUS = 0.21
_SWELL = 0.74
_FLAT = 0.85  # this near a mouth the foot keeps to the rim, since a dragon stands there
_ROUND = 1.2  # a corner further than this from every mouth is rounded off


def wobble(index: int) -> float:
    """A number from -1 to 1 that looks random, and is the same every time."""
    return sin(index * index * 1.7 + index * 2.3 + 0.6)


@cache
def foot(plan: TrackPlan) -> tuple[Point, ...]:
    """The corners of the foot, clockwise: the rim with round corners, swelling between the mouths."""
    right, bottom = plan.rim
    free = min(dist((right, bottom), (abs(x), abs(y))) for x, y in plan.mouths)
    radius = max(0.1, min(1.4 * (free - _ROUND), right, bottom, free - _FLAT))
    corners = []
    for index, ((x, y), (out_x, out_y)) in enumerate(_round_rim(right - radius, bottom - radius, radius)):
        gap = min([dist((x, y), mouth) for mouth in plan.mouths])
        swell = _SWELL * min(1, max(0, gap - _FLAT) * 1.1) ** 0.5 * (0.82 + 0.18 * wobble(index))
        if out_x and out_y:
            swell *= 1 - radius * 0.19 * (1 + 2 * abs(out_x * out_y))
        corners.append((x + out_x * swell, y + out_y * swell))
    return tuple(corners)


def lips(plan: TrackPlan) -> list[Point]:
    """The centres of the round stones, one on each side of each mouth."""
    return [plan.along(channel, -0.1, aside) for channel in plan.channels for aside in (-0.77, 0.77)]


def _round_rim(right: float, bottom: float, radius: float) -> list[tuple[Point, Point]]:
    """Points along a rectangle grown by a radius, each with its outward direction."""
    centres = [(-right, -bottom), (right, -bottom), (right, bottom), (-right, bottom)]
    spokes = []
    for side, outward in enumerate(OUTWARD):
        (x, y), (to_x, to_y) = centres[side], centres[(side + 1) % 4]
        steps = max(1, round(dist((x, y), (to_x, to_y)) / 0.75))
        spokes += [
            ((x + (to_x - x) * n / steps, y + (to_y - y) * n / steps), outward) for n in range(steps + 1)
        ]
        steps = max(2, round(radius * 1.7))
        angles = [(side - 1 + n / steps) * pi / 2 for n in range(1, steps)]
        spokes += [((to_x, to_y), (cos(angle), sin(angle))) for angle in angles]
    return [((x + out[0] * radius, y + out[1] * radius), out) for (x, y), out in spokes]


def terrace(plan: TrackPlan, share: float, seed: int) -> list[Point]:
    """The corners of a terrace that spans a share of the rim, clockwise, as ridges and gullies by turns."""
    right, bottom = plan.rim[0] * share, plan.rim[1] * share
    count = 2 * max(5, round(hypot(right, bottom) * 2.3))
    corners = []
    for index in range(count):
        angle = 2 * pi * (index + 0.25 * wobble(index + seed) + seed * 0.37) / count
        reach = (
            1 + 0.03 * (-1) ** index + 0.015 * wobble(index + 3 * seed) + 0.13 * share * sin(2 * angle) ** 2
        )
        corners.append((right * reach * cos(angle), bottom * reach * sin(angle)))
    return corners
