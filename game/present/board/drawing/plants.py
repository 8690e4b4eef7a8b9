"""Ferns and pebbles, wherever the rock is bare."""

from game.core import TrackPlan
from game.present.board.drawing.outline import wobble
from game.present.board.drawing.pen import inked, stroke, units
from game.present.board.drawing.spots import is_bare

# Drawn in hundredths of a chip, around the origin.
_FERN = (
    inked("M0 22Q-38 28-50-4Q-16-12 0 22Q38 28 50-4Q16-12 0 22z", "#58a846", 0.055)
    + inked("M0 22Q-36 0-28-34Q2-20 0 22Q36 0 28-34Q-2-20 0 22z", "#6fbf4e", 0.055)
    + inked("M0 23Q-24-14 0-46Q24-14 0 23z", "#93d462", 0.055)
)
_PEBBLES = (
    inked("M-30 10Q-32-16-8-18Q16-18 16 8Q-6 20-30 10z", "#cdb9a6", 0.055)
    + inked("M8 18Q8 0 22 0Q36 2 34 17Q22 23 8 18z", "#b39c8a", 0.055)
    + stroke("M-20-2Q-18-9-10-10", "#f6ecdf", 0.05)
)

# As shares of the rim.
_FERNS = ((-0.84, -0.84), (0.2, -0.98), (0.98, 0.14), (-0.99, -0.12), (0.85, 0.82), (-0.84, 0.83))
_HEAPS = ((0.82, -0.83), (-0.15, -0.69), (0.7, -0.12), (-0.72, -0.2))


def plants(plan: TrackPlan) -> str:
    parts = []
    for shape, shares in ((_PEBBLES, _HEAPS), (_FERN, _FERNS)):
        for index, (across, down) in enumerate(shares):
            spot = across * plan.rim[0], down * plan.rim[1]
            if is_bare(plan, spot, 0.45):
                parts.append(
                    f'<g transform="translate({units(*spot)})rotate({round(14 * wobble(index))})">{shape}</g>'
                )
    return "".join(parts)
