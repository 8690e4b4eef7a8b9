"""The chutes in which chips can be seen, and the spout at the end of each."""

from game.core import TrackPlan
from game.core.plan import OUTWARD
from game.present.board.drawing.lines import centre_lines
from game.present.board.drawing.pen import LIGHT, path, polylines, units

_FLARE = (-0.2 + 0.57j, 0.03 + 0.66j)  # the end of a spout's wall: outside the rim, and aside


def chutes(plan: TrackPlan, deepest: float) -> str:
    """With pale walls, from each spout to a depth."""
    throat = min(0.75, deepest)  # where a spout begins
    wall = complex(-throat, 0.57), *_FLARE
    lines = polylines(centre_lines(plan, throat, deepest)) if deepest > throat else ""
    floor = polylines(centre_lines(plan, 0.25, deepest))
    floors = walls = ""
    for mouth, side in zip(plan.mouths, plan.sides, strict=True):
        at, out = complex(*mouth), complex(*OUTWARD[side])
        left, right = [at + out * p for p in wall], [at + out * p.conjugate() for p in wall]
        floors += f"M{units(*left)}Q{units(at + 0.4 * out, right[-1])}L{units(*right[-2::-1])}z"
        walls += "".join([f"M{units(first)}Q{units(*rest)}" for first, *rest in (left, right)])
    return (
        path("chute-shadow", lines, -0.14 * LIGHT)
        + path("shadow", floors, -0.3 * LIGHT)
        + path("spout", floors)
        + path("chute-edge", lines)
        + path("spout-edge", walls)
        + path("chute-wall", lines)
        + path("spout-wall", walls)
        + path("chute", floor)
        + path("floor", floor)
    )


def beds(plan: TrackPlan) -> str:
    """Under glass the tracks have no walls, which would hide the lake."""
    lines = polylines(centre_lines(plan, 0.25))
    return path("chute", lines) + path("floor", lines)
