"""The route of a push: which stretches light up, how brightly, and in what order.

It tells how far the chips of a whole stretch moved, and so nothing of where one lies or what colour it has.
"""

from collections.abc import Sequence
from functools import partial
from math import dist, inf
from typing import NamedTuple

from game.core import Shoved, TrackPlan
from game.core.walls import Point
from game.present.board.stretches import Stretch, stretches_of

NUDGE = 0.15  # a stretch whose chips move less stays dark
ON_CROSSING = 0.5  # a disc this near to a crossing belongs to no stretch


class Light(NamedTuple):
    stretch: int  # as `stretches_of` numbers them
    brightness: float
    begins: float  # how far along the route, from 0 to 1
    ends: float


Route = tuple[Light, ...]


class _Way(NamedTuple):
    """How a junction is reached from the mouth where the push went in."""

    cost: float
    way: tuple[int, ...]  # the stretches that lead there
    length: float


def route_of(plan: TrackPlan, shoved: Shoved) -> Route:
    """The way to each chip that dropped is the brightest. What gave way to the side is fainter."""
    stretches, last = stretches_of(plan), shoved.frames[-1]
    moved = _moved(plan, shoved)
    steps = _steps(stretches, plan.mouths[plan.nearest_channel(*last[-1])], moved)
    exits = (plan.mouths[plan.nearest_channel(*last[disc])] for disc in shoved.dropped)
    main = {index for mouth in exits if mouth in steps for index in steps[mouth].way}
    aside = 0.5 if main else 0.8
    brightness = [
        0.65 + 0.35 * min(1, far) if index in main else aside * min(1, far) * (far > NUDGE)
        for index, far in enumerate(moved)
    ]
    return _lights(stretches, steps, brightness)


def route_between(plan: TrackPlan, source: int, channel: int) -> Route:
    """The shortest way from one mouth to another."""
    stretches = stretches_of(plan)
    steps = _steps(stretches, plan.mouths[source], [1.0] * len(stretches))
    way = steps[plan.mouths[channel]].way if plan.mouths[channel] in steps else ()
    return _lights(stretches, steps, [float(index in way) for index in range(len(stretches))])


def _moved(plan: TrackPlan, shoved: Shoved) -> list[float]:
    """By stretch, how far its discs moved on average."""
    stretches = stretches_of(plan)
    owners = {sample: index for index, stretch in enumerate(stretches) for sample in stretch.samples}
    moves: list[list[float]] = [[] for _ in stretches]
    for start, end in zip(shoved.frames[0], shoved.frames[-1], strict=True):
        if start == end:
            continue
        gap_to = partial(dist, ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        if min(map(gap_to, plan.crossings), default=inf) > ON_CROSSING:
            moves[owners[min(owners, key=gap_to)]].append(dist(start, end))
    # Discs that lay still count too: a stretch holds about one for each unit of its length.
    return [sum(far) / max(len(far), int(s.length - 1), 1) for far, s in zip(moves, stretches, strict=True)]


def _steps(stretches: Sequence[Stretch], start: Point, moved: Sequence[float]) -> dict[Point, _Way]:
    """The best way to each junction, where the best is the one that moved most."""
    steps, waiting = {start: _Way(0, (), 0)}, [start]
    for here in waiting:  # the list grows as we go
        for index, (points, length, _) in enumerate(stretches):
            if here in (points[0], points[-1]):
                there, so_far = points[-1] if here == points[0] else points[0], steps[here]
                cost = so_far.cost + length / (moved[index] + 0.02)
                if there not in steps or cost < steps[there].cost:
                    steps[there] = _Way(cost, (*so_far.way, index), so_far.length + length)
                    waiting.append(there)
    return steps


def _lights(stretches: Sequence[Stretch], steps: dict[Point, _Way], brightness: Sequence[float]) -> Route:
    lit = []
    for index, ((points, length, _), bright) in enumerate(zip(stretches, brightness, strict=True)):
        if bright and points[0] in steps:
            begins = min(steps[points[0]], steps[points[-1]], key=lambda way: way.cost).length
            lit.append(Light(index, round(bright, 2), begins, begins + length))
    whole = max((light.ends for light in lit), default=1)
    return tuple(light._replace(begins=light.begins / whole, ends=light.ends / whole) for light in lit)
