"""The parts of a plan's tracks that lie at some depth inside the rim."""

from collections.abc import Iterator
from itertools import pairwise
from math import inf

from game.core import TrackPlan
from game.core.walls import Point


def stretches(plan: TrackPlan, shallowest: float, deepest: float = inf) -> list[list[Point]]:
    """The centre lines, cut down to what lies between two depths."""
    lines: list[list[Point]] = []
    for segment in plan.segments:
        for start, end in pairwise(_cut(plan, *segment, (shallowest, deepest))):
            if shallowest <= plan.depth((start[0] + end[0]) / 2, (start[1] + end[1]) / 2) <= deepest:
                if lines and lines[-1][-1] == start:
                    lines[-1].append(end)
                else:
                    lines.append([start, end])
    return lines


def _cut(plan: TrackPlan, start: Point, end: Point, depths: tuple[float, float]) -> Iterator[Point]:
    """A segment's ends and, between them, each point at which it may pass one of the depths."""
    shares = {
        (edge - a) / (b - a)
        for a, b, half in zip(start, end, plan.rim, strict=True)
        for depth in depths
        for edge in (half - depth, depth - half)
        if a < edge < b or b < edge < a
    }
    yield start
    for share in sorted(shares):
        yield start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
    yield end
