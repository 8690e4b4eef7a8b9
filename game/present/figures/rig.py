"""A dragon's drawing, put together from parts.

The parts are in assets/art/dragons. A colour's own part takes the place of a shared one.
Shared parts are painted like the green dragon, and recoloured here.
"""

from functools import cache, lru_cache
from math import exp, sqrt

from game.core import Chip
from game.core.chips import Chips
from game.present.family.dragons import Look
from game.present.figures.parts import drawing, parts_of

# Skin, its shadow, muzzle, cheeks, belly, and the belly's stripes.
PALETTES = {
    "green": ("#3fbf6b", "#25985a", "#8fe39a", "#ffa08c", "#fff3bd", "#d9bd72"),
    "blue": ("#3fa4f0", "#2679d0", "#9ad6ff", "#ffa9c4", "#e8fcf4", "#8fcfd8"),
    "purple": ("#9a6ae0", "#7347bd", "#c6a6f7", "#ff9cc6", "#fff0d8", "#d9b0b8"),
    "pink": ("#ff8fcb", "#e560ab", "#ffc6e6", "#f55fa8", "#fff8ee", "#f2b5cf"),
}
CHIP_COLOURS = {Chip.RED: "#f0382c", Chip.ORANGE: "#ff961f", Chip.YELLOW: "#ffe640", Chip.GREY: "#8793a3"}
# What tells chips apart without their colour, as pen moves from the middle of a chip of radius 10.
_CHIP_MARKS = {
    Chip.RED: "h0",
    Chip.ORANGE: "m-3.5 1.5h0m7-3h0",
    Chip.YELLOW: "m0-4h0m-4 6.5h0m8 0h0",
    Chip.GREY: "m0-5v10m-4.5-7.5l9 5m0-5l-9 5",
}
_STRIPES = "M82 141q18 7 36 0M78 156q22 7 44 0M80 171q20 7 40 0"  # of an empty belly


@cache
def part(colour: str, name: str) -> str:
    if own := parts_of(f"dragons/{colour}").get(name):
        return own
    shared = parts_of("dragons/shared").get(name) or parts_of("dragons/bite")[name]
    return recoloured(shared, PALETTES["green"], PALETTES[colour])


def parts(colour: str, names: str) -> str:
    return "".join(part(colour, name) for name in names.split())


def recoloured(markup: str, old: tuple[str, ...], new: tuple[str, ...]) -> str:
    for before, after in zip(old, new, strict=True):
        markup = markup.replace(before, after)
    return markup


def svg(markup: str) -> str:
    return f'<svg viewBox="0 0 200 200">{markup}</svg>'


def joint(classes: str, markup: str) -> str:
    """A group that dragons.css can move."""
    return f'<g class="{classes}">{markup}</g>'


def fatness(eaten: int) -> float:
    """From 0 towards 1. The first chips show most, and every chip adds some."""
    return 1 - exp(-eaten / 10)


def limbs(colour: str, name: str, left: bool = True, right: bool = True) -> str:
    limb = part(colour, name)
    mirrored = f'<g transform="matrix(-1 0 0 1 200 0)">{limb}</g>'
    return joint(f"d-{name} d-l", limb) * left + joint(f"d-{name} d-r", mirrored) * right


def head(look: Look, eyes: str, mouth: str, turned: bool = False) -> str:
    """Seen from the front, or `turned` to the right."""
    colour, outfit = look.colour, _outfit(look.outfit)
    skull = part(colour, "skull")
    if "d-hat" in outfit:
        skull = skull.replace('class="d-crest"', 'display="none"')
    if mouth != "pucker" and "cheeks" not in mouth:  # these have their own
        skull += part(colour, "blush")
    if not turned or "cheeks" in mouth:
        snout = joint("d-muzzle", part(colour, "muzzle") + parts(colour, mouth))
    elif mouth == "maw":
        snout = part(colour, "jaws")
    elif mouth == "pucker":
        snout = parts(colour, "snout pucker")
    else:
        snout = part(colour, "snout") + joint("d-mouth", parts(colour, mouth))
    return skull + joint("d-gaze", parts(colour, eyes)) + outfit + snout


@lru_cache(maxsize=16)
def body(colour: str, eaten: int, belly: Chips | None) -> str:
    """A pear that grows into a ball, with a lump for each chip. An open `belly` shows their colours."""
    skin, shadow, _, _, pale, stripe = PALETTES[colour]
    fat = fatness(eaten)
    half, top, waist = 38 + 48 * fat, 108 - 14 * fat, 162 - 14 * fat
    inner = half - 12 - 3 * fat
    trunk = (
        f'<path fill="{skin}" d="{_pear(half, top, waist, 190)}"/>'
        f'<path stroke="{shadow}" stroke-width="9" d="M76 {top + 16:.0f}q24 12 48 0"/>'
    )
    patch = _pear(inner, top + 14, waist + 1, 185)
    if belly is not None:
        inside = f'<path fill="{stripe}" stroke="{pale}" d="{patch}"/>' + _chips(belly, inner - 2, top + 22)
    else:
        inside = f'<path fill="{pale}" stroke="none" d="{patch}"/>'
        inside += _lumps(eaten, inner - 2, top + 22, stripe) if eaten else _stroke(stripe, 3, _STRIPES)
    return trunk + joint("d-belly", inside)


def _stroke(colour: str, width: int, path: str) -> str:
    return f'<path stroke="{colour}" stroke-width="{width}" d="{path}"/>'


def _pear(half: float, top: float, waist: float, bottom: float) -> str:
    rise, fall = waist - top, bottom - waist
    return (
        f"M100 {top:.0f}c{-0.62 * half:.0f} 0 {-half:.1f} {0.48 * rise:.0f} {-half:.1f} {rise:.0f}"
        f"c0 {0.78 * fall:.0f} {0.5 * half:.0f} {fall:.0f} {half:.1f} {fall:.0f}"
        f"s{half:.1f} {-0.22 * fall:.0f} {half:.1f} {-fall:.0f}"
        f"c0 {-0.52 * rise:.0f} {-0.38 * half:.0f} {-rise:.0f} {-half:.1f} {-rise:.0f}z"
    )


def _lumps(count: int, half: float, top: float, colour: str) -> str:
    radius, spots = _fitted_heap(count, half, top)
    return _stroke(colour, round(1.7 * radius), "".join(f"M{x:.0f} {y:.0f}h0" for x, y in spots))


def _chips(chips: Chips, half: float, top: float) -> str:
    radius, spots = _fitted_heap(len(chips), half, top)
    scale = radius / 10
    markup = ""
    for kind, colour in CHIP_COLOURS.items():
        moves = [
            f"M{x / scale:.0f} {y / scale:.0f}"
            for chip, (x, y) in zip(chips, spots, strict=True)
            if chip is kind
        ]
        if moves:
            dots, marks = "h0".join(moves) + "h0", "".join(move + _CHIP_MARKS[kind] for move in moves)
            pen = "#c2410c" if kind is Chip.YELLOW else "#fff", 2 if kind is Chip.GREY else 5
            markup += _stroke("#4a2a1c", 21, dots) + _stroke(colour, 17, dots) + _stroke(*pen, marks)
    return f'<g transform="scale({scale:.3f})">{markup}</g>'


def _fitted_heap(count: int, half: float, top: float) -> tuple[float, list[tuple[float, float]]]:
    """The largest radius at which so many chips fit into the belly, and their middles from the bottom up."""
    radius = 11.0
    while len(spots := _heap(radius, half, top)) < count:
        radius *= 0.94
    return radius, spots[:count]


def _heap(radius: float, half: float, top: float) -> list[tuple[float, float]]:
    """The middles of the chips that fit into an ellipse, row by row."""
    spots, y, height = [], 182 - radius, (190 - top) / 2
    while y > top + radius:
        room = half * sqrt(1 - ((y - top - height) / height) ** 2)
        count = max(1, int(room / radius))
        row = [100 + (2 * i - count + 1) * radius for i in range(count)]
        spots += [(x, y) for x in sorted(row, key=lambda x: abs(x - 100))]
        y -= 1.9 * radius
    return spots


@cache
def _outfit(name: str) -> str:
    return "".join(drawing(f"outfits/{name}").splitlines()[1:-1]) if name else ""
