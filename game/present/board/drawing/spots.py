"""Where the tracks leave room on the rock, for the crater, the face and small things."""

from functools import cache
from itertools import pairwise
from math import ceil, dist, hypot, inf

from game.core import TrackPlan
from game.core.walls import Point
from game.present.board.drawing.outline import LIP_RADIUS, foot, lips
from game.present.board.drawing.stretches import stretches

FACE_ASPECT = 130 / 200
_BANK = 0.64  # from a track's centre line to the rock beside its groove
_SMALLEST_CRATER, _LARGEST_CRATER = 0.8, 1.25

_Obstacle = tuple[float, float, float]  # x, y, and how far to keep from it


@cache
def crater_radius(plan: TrackPlan) -> float:
    """The radius of the crater at the origin, or 0 where there is no room for one."""
    room = min(_LARGEST_CRATER, *plan.rim, *(hypot(x, y) - _BANK for x, y in _track_points(plan)))
    return room if room >= _SMALLEST_CRATER else 0.0


@cache
def face_spot(plan: TrackPlan) -> tuple[float, float, float]:
    """The centre and width of the widest free patch in the face's shape, on the lower half."""
    obstacles = [
        *[(x, y, _BANK) for x, y in _track_points(plan)],
        *[(x, y, 0.15) for x, y in foot(plan)],
        *[(x, y, LIP_RADIUS / 2) for x, y in lips(plan)],
        (0, 0, crater_radius(plan)),  # the summit
    ]
    right, bottom = plan.rim
    across, down = (0, 0.3, -0.3, 0.6, -0.6, 0.9, -0.9), (0.8, 0.92, 0.6, 0.35, 0.1)
    best = _widest([(x * right, y * bottom) for x in across for y in down], obstacles)
    for step in (0.3, 0.15, 0.08):
        x, y, _ = best
        around = [(x + dx, y + dy) for dx in (0, -step, step) for dy in (0, step, -step)]
        best = _widest([spot for spot in around if plan.depth(*spot) > -0.2], obstacles)
    return round(best[0], 2), round(best[1], 2), round(best[2], 2)


def is_bare(plan: TrackPlan, spot: Point, radius: float) -> bool:
    """Whether a small round thing would keep clear of the channels, the crater and the face."""
    x, y, width = face_spot(plan)
    return (
        (abs(spot[0] - x) > width / 2 + radius or abs(spot[1] - y) > width * FACE_ASPECT / 2 + radius)
        and hypot(*spot) > crater_radius(plan) + radius
        and all(dist(spot, lip) > LIP_RADIUS + radius for lip in lips(plan))
        and all(dist(spot, point) > _BANK + radius + 0.1 for point in _track_points(plan))
    )


def _widest(centres: list[Point], obstacles: list[_Obstacle]) -> tuple[float, float, float]:
    """Of some centres, the one with most room for the face. A later one must be clearly better."""
    best = (*centres[0], 0.0)
    for x, y in centres:
        width = inf
        for index, (other_x, other_y, gap) in enumerate(obstacles):
            beside = 2 * (abs(other_x - x) - gap)
            if beside >= width:
                continue
            below = 2 * (abs(other_y - y) - gap) / FACE_ASPECT
            if below >= width:
                continue
            width = max(beside, below)
            if width <= best[2] * 1.04:
                obstacles.insert(0, obstacles.pop(index))  # it is likely to rule out the next centre too
                break
        else:
            best = x, y, width
    return best


@cache
def _track_points(plan: TrackPlan) -> tuple[Point, ...]:
    points = []
    for line in stretches(plan, 0):
        points.append(line[0])
        for (x, y), (to_x, to_y) in pairwise(line):
            steps = ceil(dist((x, y), (to_x, to_y)) / 0.75)
            points += [(x + (to_x - x) * n / steps, y + (to_y - y) * n / steps) for n in range(1, steps + 1)]
    return tuple(points)
