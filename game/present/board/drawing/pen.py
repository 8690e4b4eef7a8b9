"""SVG markup. A point is a complex number of chips, and is written as whole hundredths of a chip."""

from collections.abc import Iterable, Sequence
from math import sin

from game.present.figures.ground import rounded

LIGHT = complex(-0.6, -0.8)  # where the sun is


def wobble(index: int) -> float:
    """A number from -1 to 1 that looks random, and is the same every time."""
    return sin(index * index * 1.7 + index * 2.3 + 0.6)


def units(*points: complex) -> str:
    return " ".join([f"{round(point.real * 100)} {round(point.imag * 100)}" for point in points])


def polylines(lines: Iterable[Iterable[complex]]) -> str:
    return "".join([f"M{units(*line)}" for line in lines])


def blob(corners: Sequence[complex]) -> str:
    """A polygon with round corners."""
    return rounded([(corner.real * 100, corner.imag * 100) for corner in corners])


def disc(middle: complex, radius: float) -> str:
    arc = f"a{units(complex(radius, radius))} 0 1 0 "
    return f"M{units(middle - radius)}{arc}{units(2 * radius)}{arc}{units(-2 * radius)}z"


def path(name: str, shape: str, shift: complex = 0) -> str:
    """volcano.css says how a path of each name is painted."""
    moved = f' transform="translate({units(shift)})"' if shift else ""
    return f'<path class="v-{name}" d="{shape}"{moved}/>' if shape else ""
