"""What runs over the tracks: open grooves, the lid's lava streams, and the lips of the mouths."""

from math import inf

from game.core import TrackPlan
from game.core.walls import Point
from game.present.board.drawing.outline import LIP_RADIUS, lips, wobble
from game.present.board.drawing.pen import INK, INK_WIDTH, circle, fill, inked, polylines, stroke
from game.present.board.drawing.stretches import stretches

GROOVE, LAVA = "#38211b", "#ad3318"
_BANK = "#f3c895"
_GROOVE_WIDTH, _STREAM_WIDTH = 1.22, 0.75
_MOUTH_DEPTH = 0.66  # a groove's round end stops here, and a square one carries on to the rim
_STREAM_DEPTH = 2.0  # a stream begins under a window's last chip, so that its crossing shows four arms
_SQUARE = ' stroke-linecap="butt"'


def channels(plan: TrackPlan, lid: bool) -> str:
    grooves = polylines(stretches(plan, _MOUTH_DEPTH, _STREAM_DEPTH if lid else inf))
    lava = stretches(plan, _STREAM_DEPTH) if lid else []
    streams = polylines(lava)
    mouths = polylines(stretches(plan, -0.05, _MOUTH_DEPTH))

    def groove(colour: str, width: float) -> str:
        return stroke(grooves, colour, width) + stroke(mouths, colour, width, _SQUARE)

    return (
        groove(_BANK, _GROOVE_WIDTH + 0.18)
        + stroke(streams, _BANK, _STREAM_WIDTH + 2 * INK_WIDTH + 0.18)
        + groove(GROOVE, _GROOVE_WIDTH)
        + groove("#452a23", _GROOVE_WIDTH - 0.36)
        + stroke(streams, INK, _STREAM_WIDTH + 2 * INK_WIDTH)
        + stroke(streams, LAVA, _STREAM_WIDTH)
        + stroke(streams, "#cd4f1d", 0.4)
        + _bubbles(lava)
        + _lips(plan)
    )


def _bubbles(lava: list[list[Point]]) -> str:
    points = [point for line in lava for point in line[:-1:2]]
    bubbles = [
        circle(x + 0.14 * wobble(index), y + 0.14 * wobble(index + 7), 0.09 + 0.03 * wobble(index + 3))
        for index, (x, y) in enumerate(points)
    ]
    return fill("".join(bubbles), "#e67a33")


def _lips(plan: TrackPlan) -> str:
    stones = "".join(circle(x, y, LIP_RADIUS) for x, y in lips(plan))
    return inked(stones, _BANK, 0.065)
