"""The flanks: ridges from the lip down to the sand, with bushes and stones at their foot."""

from cmath import phase, rect
from itertools import pairwise
from math import copysign, tau

from game.core import TrackPlan
from game.present.board.drawing.pen import LIGHT, blob, disc, path, units, wobble
from game.present.board.drawing.shape import Oval, face_spot, face_spots, foot, is_large, room

_TONES = ("dark", "shaded", "rock", "lit", "bright")


def flanks(plan: TrackPlan, top: Oval) -> str:
    """Each ridge has two sides, and each side a steep upper facet and a flatter lower one."""
    low = foot(plan)
    size = min(1, 0.3 + low.across / 9)
    pointed = 0.85 if is_large(plan) else 0.1  # a small crater needs its ridges whole, for the face
    gullies = _gullies(plan)
    tones = dict.fromkeys(_TONES, "")
    outline = f"M{units(gullies[0][1])}"

    def rib(angle: float, end: complex, knee: float, index: int) -> tuple[complex, complex]:
        """The top of a crest or a gully, and where it bends."""
        head = top.at(angle, -0.2)
        return head, head + (end - head) * complex(knee + 0.07 * wobble(index), 0.07 * wobble(index + 5))

    for index, ((start, first), (end, last)) in enumerate(pairwise(gullies)):
        middle = start + (end - start) * (0.5 + 0.07 * wobble(index + 2))
        toe = low.at(middle, 0.06 * size * wobble(index) - 0.08)
        crest = rib(middle, toe, 0.8, index + 20)
        sides = (start, first, index, -1), (end, last, (index + 1) % (len(gullies) - 1), 1)
        for angle, gully, number, hand in sides:
            head, knee = rib(angle, gully, 0.66, number)
            near_gully = low.at(angle + 0.2 * (middle - angle))
            near_gully += pointed * (gully - near_gully)
            near_toe = toe + 4 * (low.at(middle + 0.1 * (angle - middle)) - low.at(middle))
            outline += f"C{units(*(gully, near_gully, near_toe, toe)[::-hand][1:])}"
            light = (rect(1, middle) / LIGHT).real + 0.62 * hand * copysign(
                1, (rect(1, middle + tau / 4) / LIGHT).real
            )
            tones[_tone(2.6 + light)] += f"M{units(head, knee, *crest[::-1])}z"
            tones[_tone(1.7 + light)] += (
                f"M{units(crest[1], knee, gully)}C{units(near_gully, near_toe, toe)}z"
            )
    return (
        path("ground-shadow", outline, -0.45 * size * LIGHT)
        + path("outline", outline)
        + "".join([path(name, shape) for name, shape in tones.items()])
        + _bushes(plan, [point for _, point in gullies[1:]], size)
    )


def _tone(light: float) -> str:
    return _TONES[min(4, max(0, round(light)))]


def _gullies(plan: TrackPlan) -> list[tuple[float, complex]]:
    """The direction and the lower end of each gully, once around and back to the first.

    One ends under each spout, which so stands out over the sand.
    """
    low, inside = foot(plan), 0.75 if is_large(plan) else 0.3
    face = face_spot(plan)
    spouts = sorted([complex(*plan.along(channel, -inside)) for channel in plan.channels], key=phase)
    fixed = [(phase(spout), spout) for spout in spouts]
    fixed.append((fixed[0][0] + tau, spouts[0]))
    gullies: list[tuple[float, complex]] = []
    for (start, spout), (end, _) in pairwise(fixed):
        gullies.append((start, spout))
        ridges = max(1, round((end - start) * (1.2 + low.across / 3.6)))
        for ridge in range(1, ridges):
            angle = start + (end - start) * (ridge + 0.12 * wobble(len(gullies))) / ridges
            gully = low.at(angle, -low.across / 13)
            if is_large(plan) or abs(gully - face.middle) > 0.45 * face.width:
                gullies.append((angle, gully))
    return [*gullies, fixed[-1]]


def _bushes(plan: TrackPlan, gullies: list[complex], size: float) -> str:
    """They grow in the gullies that have no spout."""
    leaves = lights = stones = ""
    for index, point in enumerate(gullies):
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
