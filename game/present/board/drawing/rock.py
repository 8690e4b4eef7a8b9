"""The flanks: ridges from the lip down to the sand, with bushes and stones at their foot."""

from cmath import phase, rect
from itertools import pairwise
from math import copysign, tau
from typing import NamedTuple

from game.core import TrackPlan
from game.present.board.drawing.pen import LIGHT, blob, disc, path, units, wobble
from game.present.board.drawing.shape import NEAR, Oval, face_spot, face_spots, foot, is_large, room

_TONES = ("dark", "shaded", "rock", "lit", "bright")


class _Gully(NamedTuple):
    """Between two ridges."""

    angle: float
    end: complex  # where it meets the sand


def flanks(plan: TrackPlan, top: Oval) -> str:
    """Each ridge has two sides, and each side a steep upper facet and a flatter lower one."""
    low = foot(plan)
    size = _detail(plan)
    pointed = 0.75 if is_large(plan) else 0.15  # a small crater needs its ridges whole, for the face
    tones, outline = dict.fromkeys(_TONES, ""), ""

    def rib(angle: float, end: complex, knee: float) -> tuple[complex, complex]:
        """The top of a crest or a gully, and where it bends."""
        head, seed = top.at(angle, -0.2), round(9 * angle)
        return head, head + (end - head) * complex(knee + 0.07 * wobble(seed), 0.07 * wobble(seed + 5))

    for index, (first, last) in enumerate(_ridges(plan)):
        middle = first.angle + (last.angle - first.angle) * (0.5 + 0.07 * wobble(index + 2))
        toe = low.at(middle, 0.06 * size * wobble(index) - 0.08)
        crest, sun = rib(middle, toe, 0.8), rect(1, middle) / LIGHT
        outline += f"{'L' if outline else 'M'}{units(first.end)}"
        for (angle, end), hand in ((first, -1), (last, 1)):
            head, knee = rib(angle, end, 0.66)
            near_end = low.at(angle + 0.2 * (middle - angle))
            near_end += pointed * (end - near_end)
            near_toe = toe + 4 * (low.at(middle + 0.1 * (angle - middle)) - low.at(middle))
            outline += f"C{units(*(end, near_end, near_toe, toe)[::-hand][1:])}"
            light = sun.real - copysign(0.62, hand * sun.imag)
            tones[_tone(2.6 + light)] += f"M{units(head, knee, *crest[::-1])}z"
            tones[_tone(1.7 + light)] += f"M{units(crest[1], knee, end)}C{units(near_end, near_toe, toe)}z"
    return (
        path("ground-shadow", outline, -0.45 * size * LIGHT)
        + path("outline", outline)
        + "".join([path(name, shape) for name, shape in tones.items()])
    )


def _detail(plan: TrackPlan) -> float:
    return min(1, 0.3 + foot(plan).across / 9)


def _tone(light: float) -> str:
    return _TONES[min(4, max(0, round(light)))]


def _ridges(plan: TrackPlan) -> list[tuple[_Gully, _Gully]]:
    """Clockwise. They stop at each spout, so that a chip drops on the sand."""
    low, face, large = foot(plan), face_spot(plan, NEAR), is_large(plan)
    channels = sorted(plan.channels, key=lambda channel: phase(complex(*plan.mouths[channel])))
    inside, aside = (0.55, 0.56) if large else (-0.2, 0.2)  # deep bays would cut a small crater apart
    ridges: list[tuple[_Gully, _Gully]] = []
    for channel, following in pairwise([*channels, channels[0]]):
        first, last = (
            complex(*plan.along(channel, -inside, aside)),
            complex(*plan.along(following, -inside, -aside)),
        )
        start, span = phase(first), phase(last / first) % tau
        if large:  # three on a side, of which the middle one bears the face
            count = 3 if plan.sides[channel] == plan.sides[following] else 2
        else:
            count = round(span * (1.2 + low.across / 3.6))
        gullies = [_Gully(start, first)]
        for number in range(1, count):
            angle = start + span * (number + 0.12 * wobble(channel + number)) / count
            end = low.at(angle, -low.across / 13)
            if large or abs(end - face.middle) > 0.45 * face.width:
                gullies.append(_Gully(angle, end))
        ridges += pairwise([*gullies, _Gully(start + span, last)])
    return ridges


def bushes(plan: TrackPlan) -> str:
    """They grow in the gullies that have no spout."""
    leaves = lights = stones = ""
    size = _detail(plan)
    for index, (_, (_, point)) in enumerate(_ridges(plan)):
        if room(plan, point) < 0.3 or any(abs(point - at) < 0.62 * width for at, width in face_spots(plan)):
            continue
        out = point / abs(point) * size
        if wobble(index) < 0.6:
            for offset, radius in ((0.4 + 0.36j, 0.23), (0.36 - 0.36j, 0.2), (0.3, 0.33)):
                leaves += disc(point + offset * out, radius * size)
                lights += disc(point + offset * out + 0.08 * size * LIGHT, 0.62 * radius * size)
        else:
            for offset, radius in ((0.36, 0.3), (0.6 + 0.36j, 0.18)):
                corners = [rect(radius * size * (1 + 0.2 * wobble(n + index)), n * tau / 5) for n in range(5)]
                stones += blob([point + offset * out + corner for corner in corners])
    return (
        path("bush-edge", leaves) + path("bush", leaves) + path("bush-lit", lights) + path("stones", stones)
    )
