"""A puzzle as a small picture: the volcano, with dots for chips and heads for dragons."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from game.core import Chip, TrackPlan
from game.present.board.drawing.features import SMILE
from game.present.board.drawing.pen import units
from game.present.board.drawing.picture import small_crater
from game.present.board.drawing.shape import NEAR, face_spot
from game.present.ui.nodes import Node
from game.puzzles import Puzzle
from game.puzzles.crater import Crater

_HEAD = "m-50-30-12-60 50 38h24l50-38-12 60a66 60 0 1 1-100 0z"  # with horns, drawn from its middle


def crater_picture(crater: Crater) -> Node:
    return _picture(crater.plan, 1.2, _dots("spots", (complex(*spot) for spot in crater.spots)))


def puzzle_picture(puzzle: Puzzle, colours: Sequence[str]) -> Node:
    """`colours` are the dragons'."""
    plan, start = puzzle.crater.plan, puzzle.start()
    discs = start.volcano.discs
    parts = [_dots(chip, (complex(d.x, d.y) for d in discs if d.chip is chip)) for chip in Chip]
    for place, colour in zip(start.places, colours, strict=False):
        at = complex(*plan.along(place, 0.75))
        parts.append(f'<path class="muzzle of-{colour}" d="M{units(at)}{_HEAD}"/>')
        parts.append(_dots("eyes", (at - 0.24 + 0.05j, at + 0.24 + 0.05j)))
    return _picture(plan, 1.7, "".join(parts))


@lru_cache(maxsize=64)
def _picture(plan: TrackPlan, margin: float, contents: str) -> Node:
    corner = (max(plan.rim) + margin) * (1 + 1j)
    middle, width = face_spot(plan, NEAR)
    face = f'<g class="face" transform="translate({units(middle)}) scale({width:.2f})">{SMILE}</g>'
    svg = f'<svg viewBox="{units(-corner, 2 * corner)}">{small_crater(plan)}{face}{contents}</svg>'
    return Node("miniature", svg=svg, aria_hidden=True)


def _dots(name: str, points: Iterable[complex]) -> str:
    shape = "".join([f"M{units(point)}h0" for point in points])
    return f'<path class="dots {name}" d="{shape}"/>' if shape else ""
