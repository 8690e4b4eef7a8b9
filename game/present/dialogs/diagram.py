"""The volcano of the game at hand as a small picture for the rules, with dragons and chips at its spouts."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import cycle

from game.core import TrackPlan
from game.present.board.drawing import mountain
from game.present.board.drawing.features import SMILE
from game.present.board.drawing.pen import units
from game.present.board.drawing.shape import NEAR, face_spot
from game.present.figures.pictures import Figure, Picture, picture
from game.present.ui.nodes import Node

Piece = tuple[Picture, int, float]  # what, at which channel, and how many picture heights outside its spout

_MARGIN = 0.7  # chips around the rim
_SIZES = {True: 46, False: 19}  # percent of the picture's height, for a dragon and for anything else
_FILLING = ("red", "orange", "red", "grey", "red", "yellow", "red")


def diagram(plan: TrackPlan, lid: bool, *pieces: Piece) -> Node:
    side = 2 * (max(plan.rim) + _MARGIN)
    nodes = []
    for shown, channel, outside in pieces:
        size, node = _SIZES[isinstance(shown, Figure)], picture(shown)
        left, top = (50 + 100 * at / side - size / 2 for at in plan.along(channel, outside * side))
        node.style = f"left:{left:.0f}%;top:{top:.0f}%;width:{size}%;height:{size}%"
        nodes.append(node)
    return Node("pictures", Node("diagram", Node("volcano", svg=_svg(plan, lid)), *nodes), aria_hidden=True)


@lru_cache(maxsize=2)
def _svg(plan: TrackPlan, lid: bool) -> str:
    corner = (max(plan.rim) + _MARGIN) * (1 + 1j)
    middle, width = face_spot(plan, NEAR)
    face = f'<g class="face" transform="translate({units(middle)}) scale({width:.2f})">{SMILE}</g>'
    spots = [
        spot for spot in _spots(plan) if not lid or plan.depth(spot.real, spot.imag) < plan.window_depth - 0.4
    ]
    chips = "".join(
        f'<path class="in-{chip}" d="M{units(at)}h0"/>' for at, chip in zip(spots, cycle(_FILLING))
    )
    return f'<svg viewBox="{units(-corner, 2 * corner)}">{mountain(plan, lid)}{face}{chips}</svg>'


def _spots(plan: TrackPlan) -> list[complex]:
    """Rows of chips along the tracks, beginning at the spouts."""
    spots: list[complex] = []
    for point in sorted(_along_tracks(plan), key=lambda point: plan.depth(point.real, point.imag)):
        if plan.depth(point.real, point.imag) > 0.3 and all(abs(point - spot) > 0.94 for spot in spots):
            spots.append(point)
    return spots


def _along_tracks(plan: TrackPlan) -> Iterator[complex]:
    for ends in plan.segments:
        start, end = (complex(*point) for point in ends)
        steps = round(4 * abs(end - start)) or 1
        yield from (start + (end - start) * step / steps for step in range(steps))
