"""The measures of the mountain that fits a track plan: its foot, its lip, and the room for its face."""

from cmath import phase, rect
from functools import lru_cache
from itertools import pairwise, product
from math import ceil, inf, tau
from typing import NamedTuple

from game.core import TrackPlan
from game.core.plan import OUTWARD
from game.present.board.drawing.lines import centre_lines

NEAR = 2  # the side at the bottom of the screen
_CHUTE = 0.68  # from a track's centre line to the outside of its wall


class Oval(NamedTuple):
    """Around the middle of the plan. A power above 2 fills out its corners."""

    across: float
    down: float
    power: float = 2
    belly: float = 0  # how much further it reaches at the bottom

    @property
    def detail(self) -> float:
        """How large the details of a lip are drawn: 1 on the classic volcano, and less on a smaller one."""
        return min(1, 0.2 + 0.185 * min(self.across, self.down))

    @property
    def corners(self) -> int:
        """Enough for a lip to look round."""
        return 2 * round(4 + 1.2 * (self.across + self.down))

    def at(self, angle: float, beyond: float = 0) -> complex:
        """The point in a direction, and so many chips further out."""
        way = rect(1, angle)
        return way * (1 / self.share(way) + beyond)

    def share(self, point: complex) -> float:
        """How far out a point lies: 0 in the middle, and 1 on the oval."""
        x, y = point.real / self.across, point.imag / (self.down + (self.belly if point.imag > 0 else 0))
        return float((abs(x) ** self.power + abs(y) ** self.power) ** (1 / self.power))

    def ring(self, beyond: float) -> list[complex]:
        corners = self.corners
        return [self.at(tau * corner / corners, beyond) for corner in range(corners)]


class Spot(NamedTuple):
    middle: complex
    width: float


def is_large(plan: TrackPlan) -> bool:
    """Whether it is a board game's volcano, and not a puzzle's crater."""
    return min(plan.rim) > 4


@lru_cache(maxsize=32)
def foot(plan: TrackPlan) -> Oval:
    """How far the ridges reach. Between them, the rock gives way to each spout."""
    right, bottom = plan.rim
    if is_large(plan):
        return Oval(right + 0.6, bottom + 0.6)
    across, above = (0.5 if {side, side + 2} & set(plan.sides) else 0.7 for side in (1, 0))
    if plan.sides.count(NEAR) > 1 or (right < 2 < bottom and NEAR in plan.sides):  # the face needs a corner
        return Oval(max(2.4, right + across + 0.2), bottom + above, 3.2, belly=0.3)
    return Oval(
        max(2.15, right + across), max(2.1, bottom + above), 2.25, belly=0.3 if NEAR in plan.sides else 0.45
    )


@lru_cache(maxsize=32)
def lip(plan: TrackPlan, lid: bool) -> Oval:
    """The outer edge of the crater. With a lid, it encloses just what is hidden."""
    across, down, *_ = foot(plan)
    if not lid:
        flank = 0.33 * down if is_large(plan) else 0.36 + 0.2 * min(across, down)
        return Oval(across - flank, down - flank)
    hidden = Oval(*(half - plan.window_depth for half in plan.rim))
    size = max(map(hidden.share, window_ends(plan)))
    return Oval(size * hidden.across, size * hidden.down)


def window_ends(plan: TrackPlan) -> list[complex]:
    """Where chips go out of sight under a lid."""
    ends = (end for line in centre_lines(plan, 0, plan.window_depth) for end in (line[0], line[-1]))
    return [end for end in ends if plan.depth(end.real, end.imag) > plan.window_depth - 0.01]


@lru_cache(maxsize=32)
def face_spot(plan: TrackPlan, side: int = NEAR) -> Spot:
    """The widest piece of bare flank on one side, and of those the nearest to that side's middle."""
    ahead, top, low = phase(complex(*OUTWARD[side])), lip(plan, False), foot(plan)

    def spot(turn: float, descent: float) -> Spot:
        high, toe = top.at(ahead + turn), low.at(ahead + turn)
        middle = high + descent * (toe - high)
        return Spot(middle, min((2.2 if is_large(plan) else 2) * abs(toe - middle), 0.62 * low.across))

    if is_large(plan):
        return spot(0, 0.51)
    best, merit = spot(0, 0.5), -inf
    for step, descent in product(sorted(range(-22, 23), key=abs), (0.5, 0.66)):
        middle, width = spot(step * 0.052, descent)
        cost = 0.016 * abs(step)
        if width - cost > merit and (width := min(width, 2.2 * room(plan, middle))) - cost > merit:
            best, merit = Spot(middle, width), width - cost
    return best


def face_spots(plan: TrackPlan) -> list[Spot]:
    """Every place where the face may be. Only the board game is played from all sides."""
    return [face_spot(plan, side) for side in (range(4) if is_large(plan) else [NEAR])]


def room(plan: TrackPlan, point: complex) -> float:
    """How far a point is from the nearest chute's wall."""
    return min([abs(point - other) for other in _track_points(plan)]) - _CHUTE


@lru_cache(maxsize=4)
def _track_points(plan: TrackPlan) -> list[complex]:
    points = []
    for line in centre_lines(plan, -0.3):
        points.append(line[0])
        for start, end in pairwise(line):
            steps = ceil(abs(end - start) / 0.6)
            points += [start + (end - start) * step / steps for step in range(1, steps + 1)]
    return points
