"""A track plan as a network: the stretches of track between mouths and crossings."""

from functools import cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from game.core import TrackPlan
from game.core.plan import Track, distance
from game.core.walls import Point

ON_TRACK = 0.3  # a crossing this near to a centre line lies on it


class Stretch(NamedTuple):
    points: Track  # it begins and ends at a mouth or a crossing
    length: float
    samples: tuple[Point, ...]  # points all along it, to find the stretch that a disc lies on


@cache
def stretches_of(plan: TrackPlan) -> tuple[Stretch, ...]:
    junctions = {*plan.mouths, *plan.crossings}
    pieces = [piece for track in plan.tracks for piece in _cut(_through_junctions(track, plan), junctions)]
    stretches = []
    while pieces:
        points = pieces.pop()
        for _ in range(2):  # a track that is given in parts is joined up, at each end
            while points[-1] not in junctions and (rest := _take_piece_from(points[-1], pieces)):
                points += rest[1:]
            points.reverse()
        stretches.append(_stretch(points))
    return tuple(stretches)


def _through_junctions(track: Track, plan: TrackPlan) -> list[Point]:
    """The part of a track inside the rim, with a point on each mouth and crossing that it passes."""
    points = list(track)
    for junction in (*plan.crossings, *plan.mouths):
        gaps = [_gap(junction, *segment) for segment in pairwise(points)]
        if min(gaps) < ON_TRACK:
            at = gaps.index(min(gaps)) + 1
            before, after = (
                [p for p in part if distance(p, junction) > ON_TRACK] for part in (points[:at], points[at:])
            )
            points = [*before, junction, *after]
    return [point for point in points if plan.depth(*point) >= 0]


def _gap(point: Point, start: Point, end: Point) -> float:
    a, way = complex(*start), complex(*end) - complex(*start)
    share = min(1.0, max(0.0, ((complex(*point) - a) / way).real))
    return abs(complex(*point) - a - share * way)


def _cut(points: list[Point], junctions: set[Point]) -> list[list[Point]]:
    pieces = [points[:1]]
    for point in points[1:]:
        pieces[-1].append(point)
        if point in junctions:
            pieces.append([point])
    return [piece for piece in pieces if len(piece) > 1]


def _take_piece_from(start: Point, pieces: list[list[Point]]) -> list[Point]:
    for piece in pieces:
        if start in (piece[0], piece[-1]):
            pieces.remove(piece)
            return piece if piece[0] == start else piece[::-1]
    return []


def _stretch(points: list[Point]) -> Stretch:
    samples, length = [], 0.0
    for (x, y), (to_x, to_y) in pairwise(points):
        gap = distance((x, y), (to_x, to_y))
        steps = ceil(gap / 0.8)
        samples += [
            (x + (to_x - x) * (step + 0.5) / steps, y + (to_y - y) * (step + 0.5) / steps)
            for step in range(steps)
        ]
        length += gap
    return Stretch(tuple(points), length, tuple(samples))
