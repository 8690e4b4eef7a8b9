"""The mountain: terraces that rise to the middle, lit from the top left, and the crater."""

from functools import cache
from math import hypot
from typing import NamedTuple

from game.core import TrackPlan
from game.core.walls import Point
from game.present.board.drawing.curves import Curve, loop, rounded, scalloped, wall
from game.present.board.drawing.outline import foot, terrace
from game.present.board.drawing.pen import INK, circle, fill, inked, polylines, shifted, stroke
from game.present.board.drawing.spots import FACE_ASPECT, crater_radius, face_spot


class Stone(NamedTuple):
    """The colours of one terrace, from light to dark."""

    edge: str
    top: str
    lit: str
    cliff: str
    shaded: str


_FOOT = Stone("#e8b183", "#ca8558", "#b67048", "#a6623f", "#8d5034")
_MIDDLE = Stone("#f3c28f", "#d59461", "#bd774a", "#ab6540", "#935336")
_SUMMIT = Stone("#fbd9a8", "#dfa36a", "#ca8652", "#b97246", "#9f5c3a")

# How much of the rim each spans, how far it keeps above the face, and its stone.
_ONE_TERRACE = [(0.86, 0.3, _MIDDLE)]
_TWO_TERRACES = [(0.9, 0.7, _MIDDLE), (0.61, 0.3, _SUMMIT)]


@cache
def rock(plan: TrackPlan) -> str:
    size = min(plan.rim)
    height = min(0.75, 0.16 + 0.1 * size)
    parts = [_step(rounded(foot(plan)), height * 0.5, _FOOT)]
    for seed, (share, forehead, stone) in enumerate(_TWO_TERRACES if size > 2.6 else _ONE_TERRACE):
        corners = _behind_face(plan, terrace(plan, share, seed), forehead)
        parts.append(_step(scalloped(corners), height, stone))
    return "".join(parts) + _crater(crater_radius(plan))


def _behind_face(plan: TrackPlan, corners: list[Point], forehead: float) -> list[Point]:
    """A terrace, cut back toward the summit wherever it would cross the face."""
    face_x, face_y, width = face_spot(plan)
    brow = face_y - width * FACE_ASPECT / 2 - forehead
    return [(x, min(y, max(0.2, brow)) if abs(x - face_x) < width / 2 + 0.9 else y) for x, y in corners]


def _step(base: list[Curve], height: float, stone: Stone) -> str:
    """A cliff all round, and the level top that it carries."""
    top = [(_raised(a, height), _raised(b, height), _raised(c, height)) for a, b, c in base]
    lit, shaded = "", ""
    for below, above in zip(base, top, strict=True):
        (x, y), _, (to_x, to_y) = below
        light = (0.8 * (y - to_y) + 0.6 * (to_x - x)) / (hypot(to_x - x, to_y - y) or 1)
        if light > 0.55:
            lit += wall(below, above)
        elif light < -0.65:
            shaded += wall(below, above)
    outline, level = loop(base), loop(top)
    cracks = "" if stone is _FOOT else polylines((a[0], b[0]) for a, b in zip(base, top, strict=True))
    return (
        fill(outline, INK, ' opacity=".16"' + shifted(0.1, 0.14))
        + fill(outline, stone.cliff)
        + fill(lit, stone.lit)
        + fill(shaded, stone.shaded)
        + stroke(cracks, INK, 0.05, ' opacity=".4"')
        + fill(level, stone.edge, shifted(-0.05, -0.06))
        + fill(level, stone.top)
        + stroke(outline, INK, 0.085 if stone is _FOOT else 0.06)
    )


def _raised(point: Point, height: float) -> Point:
    """Where the cliff above a point ends: nearer the summit, and seen a little from the front."""
    x, y = point
    share = 1 - height / max(hypot(x, y), 2 * height)
    return x * share, y * share - height * 0.2


def _crater(radius: float) -> str:
    if not radius:
        return ""
    return (
        inked(circle(0, 0, radius), _SUMMIT.edge)
        + inked(circle(0, 0, radius - 0.17), "#3f2d2b", 0.05)
        + fill(circle(0.05, 0.07, radius - 0.3), "#65504b")
    )
