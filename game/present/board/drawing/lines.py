"""The parts of a plan's tracks that lie at some depth inside the rim."""

from itertools import pairwise
from math import inf

from game.core import TrackPlan
from game.core.walls import Point


def centre_lines(plan: TrackPlan, shallowest: float, deepest: float = inf) -> list[list[complex]]:
    """The tracks, cut down to what lies between two depths."""
    lines: list[list[Point]] = []
    edges = [
        [sign * (half - depth) for depth in (shallowest, deepest) for sign in (1, -1)] for half in plan.rim
    ]
    for segment in plan.segments:
        for start, end in pairwise(_cut(*segment, *edges)):
            if shallowest <= plan.depth((start[0] + end[0]) / 2, (start[1] + end[1]) / 2) <= deepest:
                if lines and lines[-1][-1] == start:
                    lines[-1].append(end)
                else:
                    lines.append([start, end])
    return [[complex(*point) for point in line] for line in lines]


def _cut(start: Point, end: Point, xs: list[float], ys: list[float]) -> list[Point]:
    """A segment's ends and, between them, each point at which it passes one of the xs or ys."""
    (x, y), (to_x, to_y) = start, end
    shares = [(edge - x) / (to_x - x) for edge in xs if x < edge < to_x or to_x < edge < x]
    shares += [(edge - y) / (to_y - y) for edge in ys if y < edge < to_y or to_y < edge < y]
    if not shares:
        return [start, end]
    return [start, *[(x + (to_x - x) * share, y + (to_y - y) * share) for share in sorted(shares)], end]
