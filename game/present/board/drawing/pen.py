"""SVG markup. Lengths come in as chips, and go out as whole hundredths of a chip."""

from collections.abc import Iterable

from game.core.walls import Point

INK = "#4a2a1c"
INK_WIDTH = 0.075


def units(*lengths: float) -> str:
    return " ".join([f"{round(length * 100)}" for length in lengths])


def polylines(lines: Iterable[Iterable[Point]]) -> str:
    return "".join("M" + " ".join([units(x, y) for x, y in line]) for line in lines)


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
