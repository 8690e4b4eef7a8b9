"""The push of docs/volcano.md, written for reading and not for speed.

The game's solver must give the same bits, and the benchmark times it against this one.
"""

from collections import deque
from functools import cache
from math import floor, sqrt

from game.core import CLASSIC
from game.core.plan import CROSSING_PLAY, TRACK_PLAY, distance


def closest_on(segment, x, y):
    (ax, ay), (bx, by) = segment
    dx, dy = bx - ax, by - ay
    t = min(1.0, max(0.0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)))
    return ax + t * dx, ay + t * dy


@cache
def parts_near(column, row):
    """The segments and crossings that may be the nearest to some point in a half-unit cell."""
    middle = (column + 0.5) / 2, (row + 0.5) / 2
    parts = [(segment, TRACK_PLAY) for segment in CLASSIC.segments]
    parts += [((crossing, None), CROSSING_PLAY) for crossing in CLASSIC.crossings]
    gaps = [distance(middle, centre_of(part, *middle)) - play for part, play in parts]
    return [part for part, gap in zip(parts, gaps, strict=True) if gap <= min(gaps) + 0.71]


def centre_of(part, x, y):
    return part[0] if part[1] is None else closest_on(part, x, y)


def confine(x, y):
    """The nearest point that the tracks allow."""
    best = None
    for part, play in parts_near(floor(x * 2), floor(y * 2)):
        cx, cy = centre_of(part, x, y)
        away = distance((x, y), (cx, cy))
        if away <= play:
            return x, y
        if best is None or away - play < best[0]:
            best = away - play, cx, cy, play / away
    _, cx, cy, scale = best
    return cx + (x - cx) * scale, cy + (y - cy) * scale


def settle(points, neighbours, held):
    queue = deque([held])
    weights = {held: 1.0}
    taken = 0
    while queue:
        taken += 1
        if taken > 1500:
            return False
        a = queue.popleft()
        for b in neighbours[a]:
            (ax, ay), (bx, by) = points[a], points[b]
            dx, dy = bx - ax, by - ay
            if dx * dx + dy * dy >= 0.98 * 0.98:
                continue
            apart = sqrt(dx * dx + dy * dy)
            weights.setdefault(b, weights[a] * 3)
            share = 1.0 if a == held else 0.0 if b == held else weights[b] / (weights[a] + weights[b])
            part = (1 - apart) / apart
            dx, dy = dx * part, dy * part
            if b != held:
                points[b] = confine(bx + dx * share, by + dy * share)
                if b not in queue:
                    queue.append(b)
            if a != held:
                points[a] = confine(ax - dx * (1 - share), ay - dy * (1 - share))
            if a not in queue:
                queue.append(a)
    return True


def shove(points, channel, offset):
    points = [*points, CLASSIC.along(channel, 1.0, offset)]
    held = len(points) - 1
    neighbours = [
        [b for b, other in enumerate(points) if b != a and distance(point, other) < 2.6]
        for a, point in enumerate(points)
    ]
    frames = [tuple(points)]
    for step in range(1, 13):
        points[held] = CLASSIC.along(channel, 1.0 - step * 0.125, offset)
        if not settle(points, neighbours, held):
            return None
        frames.append(tuple(points))
    return tuple(frames)
