"""The shape of the mountain: its foot, and the rounder terraces above."""

from collections.abc import Iterator
from functools import cache
from math import cos, dist, hypot, pi, sin

from game.core import TrackPlan
from game.core.plan import OUTWARD
from game.core.walls import Point

MARGIN = 0.9  # how far the picture reaches beyond the rim
LIP_RADIUS = 0.21
_SWELL = 0.74
_FLAT = 0.95  # this near a mouth the foot keeps to the rim, since a dragon stands there
_ROUNDEST = 2.1


def wobble(index: int) -> float:
    """A number from -1 to 1 that looks random, and is the same every time."""
    return sin(index * index * 1.7 + index * 2.3 + 0.6)


@cache
def foot(plan: TrackPlan) -> tuple[Point, ...]:
    """The corners of the foot, clockwise: the rim with round corners, swelling between the mouths."""
    corners = []
    for index, ((x, y), (out_x, out_y), radius) in enumerate(_round_rim(plan)):
        gap = min([dist((x, y), mouth) for mouth in plan.mouths])
        swell = _SWELL * min(1, max(0, gap - _FLAT) * 1.1) ** 0.5 * (0.82 + 0.18 * wobble(index))
        swell *= 1 - (0.1 + 0.65 * radius) * abs(out_x * out_y)  # no pointed corners
        corners.append((x + out_x * swell, y + out_y * swell))
    return tuple(corners)


@cache
def lips(plan: TrackPlan) -> tuple[Point, ...]:
    """The centres of the round stones, one on each side of each mouth."""
    return tuple(plan.along(channel, -0.1, aside) for channel in plan.channels for aside in (-0.77, 0.77))


def _round_rim(plan: TrackPlan) -> Iterator[tuple[Point, Point, float]]:
    """Points along the rounded rim, each with its outward direction and the radius of its bend."""
    bends = [_bend(plan, across, down) for across, down in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    for side, (out_x, out_y) in enumerate(OUTWARD):
        (x, y, before), (centre_x, centre_y, radius) = bends[side], bends[(side + 1) % 4]
        x, y = x + out_x * before, y + out_y * before
        dx, dy = centre_x + out_x * radius - x, centre_y + out_y * radius - y
        steps = max(1, round(hypot(dx, dy) / 0.65))
        for n in range(steps + 1):
            yield (x + dx * n / steps, y + dy * n / steps), (out_x, out_y), 0
        steps = max(2, round(radius * 1.7))
        for n in range(1, steps):
            angle = (side - 1 + n / steps) * pi / 2
            yield (
                (centre_x + cos(angle) * radius, centre_y + sin(angle) * radius),
                (cos(angle), sin(angle)),
                radius,
            )


def _bend(plan: TrackPlan, across: int, down: int) -> tuple[float, float, float]:
    """The centre and radius of the arc that rounds one corner of the rim, short of the nearest mouth."""
    right, bottom = plan.rim
    free = min(dist((across * right, down * bottom), mouth) for mouth in plan.mouths)
    radius = max(0.1, min(free - _FLAT - 0.2, 0.65 * right, 0.65 * bottom, _ROUNDEST))
    return across * (right - radius), down * (bottom - radius), radius


def terrace(plan: TrackPlan, share: float, seed: int) -> list[Point]:
    """The corners of a terrace that spans a share of the rim, clockwise."""
    right, bottom = plan.rim[0] * share, plan.rim[1] * share
    count = max(9, round(hypot(right, bottom) * 3.2))
    corners = []
    for index in range(count):
        angle = 2 * pi * (index + 0.2 * wobble(index + seed) + seed * 0.4) / count
        reach = 1 + 0.02 * wobble(index + 5) + 0.14 * share * sin(2 * angle) ** 2
        corners.append((right * reach * cos(angle), bottom * reach * sin(angle)))
    return corners
