"""Inside the crater: its wall, the lava, and what lies in the lava."""

from cmath import rect
from math import tau

from game.core import TrackPlan
from game.present.board.drawing.lines import centre_lines
from game.present.board.drawing.pen import LIGHT, blob, disc, path, polylines, units, wobble
from game.present.board.drawing.shape import Oval, room


def lake(plan: TrackPlan, top: Oval, lid: bool) -> str:
    """The inner wall, which is in shade on the sun's side, and the lava at its bottom.

    Under a lid the lake is dark, so that the currents show.
    """
    size, count = top.detail, top.corners
    depth = size if lid else 0.62 * size
    high, sunk = top.ring(-0.2 * size), -0.24 * depth * LIGHT
    low = [top.at(tau * n / count, (0.06 * wobble(n) - 0.9) * depth) + sunk for n in range(count)]
    walls = dict.fromkeys(("wall-dark", "wall", "wall-lit"), "")
    for n in range(count):
        lit = -(high[n] / abs(high[n]) / LIGHT).real + (0.5 if n % 2 else -0.1)
        name = "wall-lit" if lit > 0.6 else "wall" if lit > -0.55 else "wall-dark"
        walls[name] += f"M{units(high[n - 1], high[n], 0.8 * low[n], 0.8 * low[n - 1])}z"
    heart = [point * (0.88 + 0.04 * wobble(n + 5)) + 0.3 * sunk for n, point in enumerate(low)]
    heat = "dark" if lid else "bright"
    return (
        "".join([path(name, shape) for name, shape in walls.items()])
        + path(f"lake v-{heat}-shore", blob(low))
        + path(f"{heat}-lake", blob(heart))
        + path(f"{heat}-heart", blob([0.72 * point for point in heart]))
        + ("" if lid else path("hottest", blob([0.3 * point for point in heart])))
        + path(f"{heat}-bubbles", _bubbles(plan, top, depth))
    )


def currents(plan: TrackPlan) -> str:
    """The tracks under a lid."""
    lines = polylines(centre_lines(plan, plan.window_depth + 0.33))
    return "".join([path(name, lines) for name in ("current-edge", "current", "current-core")])


def crust(plan: TrackPlan, top: Oval) -> str:
    """Under glass most of the lake is dark, so that the chips own the colour. It glows in the middle."""
    shape, pool = blob(top.ring(-0.82 * top.detail)), max(0, room(plan, 0))
    return path("crust", shape) + path("pool", disc(0, pool + 0.1))


def die_rock(plan: TrackPlan, size: float = 1) -> str:
    radius = size * min(1.2, room(plan, 0) - 0.04)
    if radius < 0.5:
        return ""
    corners = [rect(radius * (1.08 + 0.07 * wobble(n)), tau * (n + 0.5) / 7) for n in range(7)]
    corners = [
        at for n, corner in enumerate(corners) for at in (0.75 * corners[n - 1] + 0.25 * corner, corner)
    ]
    return path("die-rock", blob(corners)) + path("die-top", blob([0.84 * c + 0.1 * LIGHT for c in corners]))


def _bubbles(plan: TrackPlan, top: Oval, depth: float) -> str:
    bubbles, count = "", top.corners
    for n in range(count):  # on a spiral, which spreads them evenly
        at = top.at(2.4 * n, -1.25 * depth) * ((n + 0.3) / count) ** 0.3 - 0.2 * depth * LIGHT
        if room(plan, at) > -0.05:
            bubbles += disc(at, (0.12 + 0.05 * wobble(n + 4)) * top.detail)
    return bubbles
