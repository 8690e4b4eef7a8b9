"""Soft shapes from clockwise corners, and their SVG paths."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.core.walls import Point
from game.present.board.drawing.pen import units

Curve = tuple[Point, Point, Point]  # a quadratic Bézier curve: start, control point, end


def rounded(corners: Sequence[Point]) -> list[Curve]:
    """Each corner becomes a curve, from the middle of one side to the middle of the next."""
    middles = [((x + to_x) / 2, (y + to_y) / 2) for (x, y), (to_x, to_y) in _sides(corners)]
    return [(middles[index - 1], corner, middles[index]) for index, corner in enumerate(corners)]


def scalloped(corners: Sequence[Point]) -> list[Curve]:
    """Each side bulges outward, like a boulder."""
    curves = []
    for (x, y), (to_x, to_y) in _sides(corners):
        control = (x + to_x) / 2 + (to_y - y) * 0.3, (y + to_y) / 2 + (x - to_x) * 0.3
        curves.append(((x, y), control, (to_x, to_y)))
    return curves


def loop(curves: Sequence[Curve]) -> str:
    numbers = [number for _, control, end in curves for number in (*control, *end)]
    return f"M{units(*curves[0][0])}Q{units(*numbers)}z"


def wall(below: Curve, above: Curve) -> str:
    """The patch between a curve and the ends of another."""
    start, control, end = below
    return f"M{units(*start)}Q{units(*control, *end)}L{units(*above[2], *above[0])}z"


def _sides(corners: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return pairwise([*corners, corners[0]])
