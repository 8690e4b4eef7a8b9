"""The mountain: terraces that rise to the middle, lit from the top left, and the crater."""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

from game.core import TrackPlan
from game.core.walls import Point
from game.present.board.drawing.outline import foot, terrace
from game.present.board.drawing.pen import (
    INK,
    circle,
    fill,
    inked,
    polylines,
    rounded,
    shifted,
    sides,
    stroke,
)
from game.present.board.drawing.spots import FACE_ASPECT, crater_radius, face_spot


class Stone(NamedTuple):
    edge: str
    top: str
    lit: str
    cliff: str
    shaded: str


_FOOT = Stone("#fbd9a8", "#e6b07a", "#d2945f", "#bd7c4f", "#a0613d")
_MIDDLE = Stone("#f3c28e", "#d8955f", "#bf7849", "#a8623d", "#8c4d33")
_SUMMIT = Stone("#dfa373", "#b97650", "#9f5f41", "#874c36", "#6c3b2a")


def rock(plan: TrackPlan) -> str:
    height = min(0.8, 0.14 + 0.11 * min(plan.rim))
    return (
        _step(foot(plan), height * 0.5, _FOOT)
        + _step(_behind_face(plan, terrace(plan, 0.92, seed=1)), height, _MIDDLE)
        + _step(_behind_face(plan, terrace(plan, 0.64, seed=2)), height, _SUMMIT)
        + _crater(crater_radius(plan))
    )


def _behind_face(plan: TrackPlan, corners: list[Point]) -> list[Point]:
    """A terrace, cut back toward the summit in an arch wherever it would cross the face."""
    face_x, face_y, width = face_spot(plan)
    cut = []
    for x, y in corners:
        share = 1.0
        if y > 0 and abs(x - face_x) < width * 0.65:
            brow = face_y - width * FACE_ASPECT / 2 + 0.1 * (x - face_x) ** 2 - 0.25
            share = min(1, max(0.3, brow / y))
        cut.append((x * share if face_x else x, y * share))
    return cut


def _step(base: Sequence[Point], height: float, stone: Stone) -> str:
    """A cliff all round, seen a little from the front, and the level top that it carries."""
    top = []
    for x, y in base:
        share = max(0.4, 1 - height / hypot(x, y))
        top.append((x * share, y * share - height * 0.2))
    lit, shaded = [], []
    for (a, b), (top_a, top_b) in zip(sides(base), sides(top), strict=True):
        out_x, out_y = b[1] - a[1], a[0] - b[0]
        light = -(out_x * 0.8 + out_y * 0.6) / (hypot(out_x, out_y) or 1)
        if light > 0.62:
            lit.append((a, b, top_b, top_a))
        elif light < -0.7:
            shaded.append((a, b, top_b, top_a))
    outline, level = rounded(base, 0.3), rounded(top, 0.3)
    return (
        fill(outline, INK, ' opacity=".16"' + shifted(0.1, 0.14))
        + fill(outline, stone.cliff)
        + fill(polylines(lit), stone.lit)
        + fill(polylines(shaded), stone.shaded)
        + fill(level, stone.edge, shifted(-0.05, -0.06))
        + fill(level, stone.top)
        + stroke(outline, INK, 0.085 if stone is _FOOT else 0.06)
    )


def _crater(radius: float) -> str:
    if not radius:
        return ""
    return (
        inked(circle(0, 0, radius), "#e8ad7a")
        + inked(circle(0, 0, radius - 0.18), "#3f2d2b", 0.05)
        + fill(circle(0.05, 0.08, radius - 0.32), "#65504b")
    )
