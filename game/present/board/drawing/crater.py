"""The summit: the lip, the lava that drips down from it, and the smoke."""

from cmath import rect
from math import tau

from game.core import TrackPlan
from game.present.board.drawing.pen import LIGHT, blob, disc, path, polylines, units, wobble
from game.present.board.drawing.shape import Oval, face_spots, foot, room

_DRIPS = (0.6, 0, 0.5, 0.42, 0.46, 0, 0.4, 0.42, 0.6, 0, 0.5, 0.62, 0)  # shares of the flank
_FIRST_DRIP = 0.305  # its direction: between the face and a chute
_PUFFS = (
    (0, 0.2),
    (0.12 - 0.42j, 0.3),
    (0.1 - 1.0j, 0.42),
    (0.62 - 1.3j, 0.52),
    (1.15 - 1.05j, 0.4),
    (0.6 - 0.85j, 0.36),
)


def drips(plan: TrackPlan, top: Oval) -> str:
    """A collar of lava below the lip. Its drips are short wherever the face may be."""
    size = 0.45 + 0.55 * top.detail
    count = 4 * round(0.8 * (top.across + top.down) / size)
    step, collar = tau / count, 0.42 * size
    shape, gleams, faces = "", [], face_spots(plan)
    for index in range(count):
        angle = _FIRST_DRIP + step * index
        root, out = top.at(angle), rect(1, angle)
        length = abs(foot(plan).at(angle) - root) * _DRIPS[index % len(_DRIPS)]
        tip = root + length * out
        if room(plan, tip) < -0.06 or any(abs(tip - at) < 0.48 * width for at, width in faces):
            length = 0
        before, after = (top.at(angle + turn * step, 0.5 * collar) for turn in (-0.5, 0.5))
        shape = shape or f"M{units(before)}"
        radius = 0.29 * step * abs(root)
        if length < collar + 1.1 * radius:
            along, sag = 0.3 * (after - before), (0.8 + 0.25 * wobble(index)) * collar * out
            shape += f"C{units(before + along + sag, after - along + sag, after)}"
            continue
        # One side of a drip, from the collar over a thin neck to the round end.
        side = [complex(0.4 * collar, 0.35 * radius), complex(length - 2.2 * radius, 0.95 * radius)]
        side += [complex(length - 1.1 * radius, radius), complex(length + 0.36 * radius, 1.15 * radius)]
        both = *[at.conjugate() for at in side], *side[::-1]
        shape += f"C{units(*[root + out * at for at in both], after)}"
        end = root + out * (length - radius) + 0.36 * radius * LIGHT
        gleams.append([end, end - 0.5 * radius * out])
    return path("shadow", shape, -0.13 * LIGHT) + path("drips", shape) + path("drip-gleam", polylines(gleams))


def lip_ring(top: Oval) -> str:
    size, count = top.detail, top.corners

    def edge(depth: float, seed: int, shift: complex = 0) -> str:
        bumps = [(0.06 * wobble(n + seed) + 0.05 * (-1) ** n - depth) * size for n in range(count)]
        return blob([top.at(tau * n / count, bump) + shift * size for n, bump in enumerate(bumps)])

    shift = 0.06 * LIGHT
    ring = edge(-0.04, 0) + edge(0.46, 9)
    cracks = [
        [top.at(tau * n / count + 0.2 * depth * wobble(n), -depth * size) for depth in (0.02, 0.2)]
        for n in range(1, count, 4)
    ]
    lit = edge(0.08, 0, shift) + edge(0.33, 9, shift)
    return path("lip", ring) + path("lip-lit", lit) + path("cracks", polylines(cracks))


def glass_ring(top: Oval) -> str:
    """Where the dome stands on the lip. The dome itself lies over the chips: art/beach/dome.svg."""
    ring = blob(top.ring(-0.27 * top.detail))
    return path("glass-edge", ring) + path("glass", ring) + path("glass-gleam", ring, 0.04 * LIGHT)


def smoke(at: complex, size: float) -> str:
    puffs = "".join([disc(at + size * offset, size * radius) for offset, radius in _PUFFS])
    return path("soot", puffs, -0.09 * size * LIGHT) + path("smoke", puffs)
