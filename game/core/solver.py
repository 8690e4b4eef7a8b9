"""Discs that shove each other along the tracks. They have no momentum.

Only + - * / and sqrt, in a fixed order, so that every platform gets the same bits.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import sqrt

from game.core.plan import TrackPlan
from game.core.tracks import CLASSIC
from game.core.walls import Point

Frame = tuple[Point, ...]

STEPS = 12
START = 1.0  # outside the rim
STEP = 0.125
TOUCHING = 0.98 * 0.98  # squared: an overlap of up to 0.02 is let be
NEIGHBOURLY = 2.6 * 2.6  # squared: with 1.6, discs slid through each other
JAM = 1500  # discs taken off the queue in one step
NOBODY = -1


class _Crowd:
    """The discs during one push or shake."""

    def __init__(self, points: Iterable[Point], plan: TrackPlan) -> None:
        self._confine = plan.confine
        self.points = list(points)
        self._start = tuple(enumerate(self.points))
        self._neighbours: list[list[int] | None] = [None] * len(self.points)

    def _find_neighbours(self, a: int) -> list[int]:
        # Found on first need, as a push leaves most discs alone.
        ax, ay = self._start[a][1]
        found = self._neighbours[a] = [
            b
            for b, (x, y) in self._start
            if (x - ax) * (x - ax) + (y - ay) * (y - ay) < NEIGHBOURLY and b != a
        ]
        return found

    def settle(self, moved: Iterable[int], held: int = NOBODY) -> bool:
        """Part overlapping discs until all lie still. False means that they jam."""
        points, neighbours, confine = self.points, self._neighbours, self._confine
        queue = list(moved)
        weights = [0.0] * len(points)
        waiting = [False] * len(points)
        for a in queue:
            weights[a], waiting[a] = 1.0, True
        for taken, a in enumerate(queue):  # the queue grows as we go
            if taken >= JAM:
                return False
            waiting[a] = False
            ax, ay = points[a]
            for b in neighbours[a] or self._find_neighbours(a):
                bx, by = points[b]
                dx = bx - ax
                dy = by - ay
                if dx * dx + dy * dy >= TOUCHING:
                    continue
                apart = sqrt(dx * dx + dy * dy)
                if not apart:
                    return False  # no line to part them along
                # A disc further down the row gives way more, which carries a shove in few passes.
                weight = weights[b] = weights[b] or weights[a] * 3.0
                share = 1.0 if a == held else 0.0 if b == held else weight / (weights[a] + weight)
                part = (1.0 - apart) / apart
                dx *= part
                dy *= part
                if b != held:
                    points[b] = confine(bx + dx * share, by + dy * share)
                    if not waiting[b]:
                        waiting[b] = True
                        queue.append(b)
                if a != held:
                    share = 1.0 - share
                    ax, ay = points[a] = confine(ax - dx * share, ay - dy * share)
                if not waiting[a]:
                    waiting[a] = True
                    queue.append(a)
        return True


def shove(
    points: Sequence[Point], channel: int, offset: float, plan: TrackPlan = CLASSIC
) -> tuple[Frame, ...] | None:
    """Push a new disc in, held `offset` off the centre line. It comes last in each frame.

    Returns the positions at the start and after each step, or None if the push jams.
    """
    return completed(shove_in_steps(points, channel, offset, plan))


def shove_in_steps(points: Sequence[Point], channel: int, offset: float, plan: TrackPlan) -> Iterator[Frame]:
    """The same frames, one by one. They end early if the push jams."""
    crowd = _Crowd([*points, plan.along(channel, START, offset)], plan)
    new = len(points)
    yield tuple(crowd.points)
    for step in range(1, STEPS + 1):
        crowd.points[new] = plan.along(channel, START - step * STEP, offset)
        if not crowd.settle([new], held=new):
            return
        yield tuple(crowd.points)


def completed(steps: Iterable[Frame]) -> tuple[Frame, ...] | None:
    frames = tuple(steps)
    return frames if len(frames) > STEPS else None


def settle(points: Iterable[Point], plan: TrackPlan = CLASSIC) -> Frame | None:
    """Bring scattered discs to rest on the tracks, or return None if they jam."""
    crowd = _Crowd((plan.confine(x, y) for x, y in points), plan)
    return tuple(crowd.points) if crowd.settle(range(len(crowd.points))) else None
