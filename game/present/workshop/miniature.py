"""A puzzle as a small picture of a few shapes, since a shelf shows thirty. Lengths are chips."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from game.core.walls import Point
from game.present.ui.nodes import Node
from game.puzzles import Puzzle
from game.puzzles.crater import Crater

_MARGIN = 1.4  # for the dragons
_HEAD = "m-.5-.3-.12-.6.5.38h.24l.5-.38-.12.6a.66 .6 0 1 1-1 0z"  # with horns, drawn from its middle


def crater_picture(crater: Crater) -> Node:
    return _picture(crater, 0.35, "")


def puzzle_picture(puzzle: Puzzle, colours: Sequence[str]) -> Node:
    """`colours` are the dragons'."""
    crater, state = puzzle.crater, puzzle.opening
    chips = list(zip(crater.spots, state.chips, strict=True))
    parts = [
        f'<path class="dots {letter}" d="{_dots(spot for spot, chip in chips if chip == letter)}"/>'
        for letter in dict.fromkeys(state.chips)
    ]
    for place, colour in zip(state.places, colours, strict=False):
        x, y = crater.plan.along(place, 0.45)
        parts.append(f'<path class="muzzle of-{colour}" d="M{x:.2f} {y:.2f}{_HEAD}"/>')
        parts.append(f'<path class="eyes" d="{_dots([(x - 0.24, y + 0.05), (x + 0.24, y + 0.05)])}"/>')
    return _picture(crater, _MARGIN, "".join(parts))


@lru_cache(maxsize=64)
def _picture(crater: Crater, margin: float, contents: str) -> Node:
    right, bottom = crater.plan.rim
    half = max(right, bottom, 1.8) + margin
    tracks = "".join("M" + " ".join(f"{x:.2f} {y:.2f}" for x, y in row) for row in crater.rows)
    svg = (
        f'<svg viewBox="{-half:.2f} {-half:.2f} {2 * half:.2f} {2 * half:.2f}">'
        f'<rect x="{-right}" y="{-bottom}" width="{2 * right}" height="{2 * bottom}" rx=".9"/>'
        f'<path class="rut" d="{tracks}"/>' + (contents or f'<path class="flow" d="{tracks}"/>') + "</svg>"
    )
    return Node("miniature", svg=svg, aria_hidden=True)


def _dots(points: Iterable[Point]) -> str:
    return "".join(f"M{x:.2f} {y:.2f}h0" for x, y in points)
