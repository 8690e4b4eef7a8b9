"""The whole picture. It holds no ids, so any number of them can share a page."""

from functools import lru_cache
from math import tau

from game.core import TrackPlan
from game.present.board.drawing import crater
from game.present.board.drawing.chutes import beds, chutes
from game.present.board.drawing.lake import crust, currents, die_rock, lake
from game.present.board.drawing.pen import blob, path, units
from game.present.board.drawing.rock import bushes, flanks
from game.present.board.drawing.shape import is_large, lip, room, window_ends

MARGIN = 1.7  # how far the picture reaches beyond the rim
_ARCH = 1 + 1j  # half the size of the piece of lip that lies over a chute


def volcano_svg(plan: TrackPlan, lid: bool) -> str:
    """It spans the rim plus MARGIN."""
    return _svg(plan, mountain(plan, lid))


@lru_cache(maxsize=32)
def small_crater(plan: TrackPlan) -> str:
    """The paths of a puzzle's crater, without the details that a miniature is too small for."""
    top = lip(plan, False)
    return flanks(plan, top) + path("small-lake", blob(top.ring(-0.1))) + beds(plan)


@lru_cache(maxsize=4)
def mountain(plan: TrackPlan, lid: bool) -> str:
    """The paths. Without the lid, the chutes run on across the lake."""
    top = lip(plan, lid)
    below = flanks(plan, top) + bushes(plan) + crater.drips(plan, top)
    if lid:
        return below + chutes(plan, plan.window_depth) + _lid(plan)
    lava, ring = lake(plan, top, lid), crater.lip_ring(top)
    if is_large(plan):
        floor = lava + crust(plan, top) + die_rock(plan, 0.8) + beds(plan)
        return below + chutes(plan, plan.window_depth) + floor + ring + crater.glass_ring(top)
    vents = (top.at(-tau / 4 + turn, -0.35) for turn in (0.1, 0.4, -0.4, 0.7, -0.7, 0.9, -0.9))
    smoke = next((crater.smoke(vent, 0.55) for vent in vents if room(plan, vent + 0.2 - 0.45j) > 0.12), "")
    return below + lava + ring + chutes(plan, 0.42) + smoke + beds(plan)


def lid_svg(plan: TrackPlan) -> str:
    return _svg(plan, _lid(plan))


@lru_cache(maxsize=2)
def arches(plan: TrackPlan) -> list[tuple[complex, complex, str]]:
    """The pieces of the lip that chips slide under: the corner, the size and the SVG of each."""
    ends = [end for end in window_ends(plan) if lip(plan, True).share(end) > 0.97]
    ring = crater.lip_ring(lip(plan, True))
    middles: list[complex] = []
    for end in ends:  # two chutes that meet share one piece
        if all(abs(end - other) > 0.6 for other in middles):
            middles.append(end)
    return [
        (at - _ARCH, 2 * _ARCH, f'<svg viewBox="{units(at - _ARCH, 2 * _ARCH)}">{ring}</svg>')
        for at in middles
    ]


def _lid(plan: TrackPlan) -> str:
    top = lip(plan, True)
    lava = lake(plan, top, True) + currents(plan)
    return lava + die_rock(plan) + crater.lip_ring(top) + crater.smoke(top.at(-1.75, -1.45), top.down / 4.4)


def _svg(plan: TrackPlan, paths: str) -> str:
    corner = complex(*plan.rim) + complex(MARGIN, MARGIN)
    return f'<svg viewBox="{units(-corner, 2 * corner)}">{paths}</svg>'
