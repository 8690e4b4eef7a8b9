"""SVG markup. Lengths come in as chips, and go out as whole hundredths of a chip."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from game.core.walls import Point

INK = "#4a2a1c"
INK_WIDTH = 0.075


def units(*lengths: float) -> str:
    return " ".join([str(round(length * 100)) for length in lengths])


def polylines(lines: Iterable[Iterable[Point]]) -> str:
    return "".join("M" + " ".join([units(x, y) for x, y in line]) for line in lines)


def sides(corners: Sequence[Point]) -> list[tuple[Point, Point]]:
    return list(pairwise([*corners, corners[0]]))


def rounded(corners: Sequence[Point], softness: float) -> str:
    """A polygon whose corners are rounded over a share of each side, at most a half."""
    curves = []
    for (x, y), (to_x, to_y) in sides(corners):
        dx, dy = (to_x - x) * softness, (to_y - y) * softness
        curves.append(f"{units(x + dx, y + dy)}L{units(to_x - dx, to_y - dy)}Q{units(to_x, to_y)} ")
    return f"M{''.join(curves)}{curves[0].partition('L')[0]}z"


def circle(x: float, y: float, radius: float) -> str:
    arc = f"a{units(radius, radius)} 0 1 0 "
    return f"M{units(x - radius, y)}{arc}{units(2 * radius, 0)}{arc}{units(-2 * radius, 0)}z"


def fill(path: str, colour: str, extra: str = "") -> str:
    return f'<path d="{path}" fill="{colour}"{extra}/>' if path else ""


def stroke(path: str, colour: str, width: float, extra: str = "") -> str:
    return f'<path d="{path}" stroke="{colour}" stroke-width="{units(width)}"{extra}/>' if path else ""


def inked(path: str, colour: str, width: float = INK_WIDTH) -> str:
    return fill(path, colour, f' stroke="{INK}" stroke-width="{units(width)}"')


def shifted(x: float, y: float) -> str:
    return f' transform="translate({units(x, y)})"'
