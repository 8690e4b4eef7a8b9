"""The docs' picture of where pushes come out."""

from collections.abc import Sequence

from game.core import CHANNELS, CLASSIC
from game.core.walls import Point
from tools import ROOT

PICTURE_FILE = ROOT / "docs" / "pictures" / "exits.svg"

RIM = CLASSIC.rim[0]
SCALE = 24  # pixels to a chip
INK, PAPER, ROCK, TRACK, LAVA, PUSH = "#33241f", "#fffaf0", "#7a6258", "#e9dccb", "#d9431e", "#1d6fb8"


def picture(exits: Sequence[int], pushes: int) -> str:
    """The track plan with an arrow at each channel, the wider the more chips come out there."""
    rim = round(RIM * SCALE)
    title = "Chips that come out for every 100 pushes into channel 0"
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-270 -290 540 570" width="540" role="img"'
        ' font-family="sans-serif" text-anchor="middle">',
        f"<title>{title}</title>",
        f'<rect x="-270" y="-290" width="540" height="570" rx="12" fill="{PAPER}"/>',
        _text((0, -10.9), title, 17),
        f'<rect x="{-rim}" y="{-rim}" width="{2 * rim}" height="{2 * rim}" rx="14" fill="{ROCK}"/>',
        *(_track(track) for track in CLASSIC.tracks),
        *(_text(CLASSIC.along(channel, -0.7), str(channel), 15) for channel in CHANNELS),
        _arrow(0, tail=2.3, tip=0.2, width=0.6, colour=PUSH),
        _text(CLASSIC.along(0, 3), "push", 20, PUSH),
        *(_exit(channel, exits[channel]) for channel in CHANNELS[1:]),
        _text((0, 10.8), f"Measured over {pushes:,} simulated pushes", 14),
        "</svg>",
    ]
    return "\n".join(parts) + "\n"


def _track(centre_line: Sequence[Point]) -> str:
    under_lid = [(max(-RIM, min(x, RIM)), max(-RIM, min(y, RIM))) for x, y in centre_line]
    there_and_back = _points(under_lid + under_lid[::-1])  # the rounded turn joins it to its other half
    return (
        f'<polyline points="{there_and_back}" fill="none" stroke="{TRACK}" stroke-width="{SCALE}"'
        ' stroke-linejoin="round"/>'
    )


def _exit(channel: int, chips: int) -> str:
    if not chips:
        return _text(CLASSIC.along(channel, 1.2), "none", 16)
    arrow = _arrow(channel, tail=0.2, tip=2.3, width=chips / 25, colour=LAVA)
    return arrow + _text(CLASSIC.along(channel, 3.1), str(chips), 22, LAVA)


def _arrow(channel: int, tail: float, tip: float, width: float, colour: str) -> str:
    neck = tip + 0.45 * (tail - tip)
    side = [(tail, width / 2), (neck, width / 2), (neck, width / 2 + 0.3)]
    outline = [*side, (tip, 0), *((outside, -aside) for outside, aside in reversed(side))]
    points = _points([CLASSIC.along(channel, *point) for point in outline])
    return f'<polygon points="{points}" fill="{colour}"/>'


def _text(at: Point, words: str, size: int, colour: str = INK) -> str:
    x, y = (round(SCALE * coordinate) for coordinate in at)
    return f'<text x="{x}" y="{y + size // 3}" font-size="{size}" fill="{colour}">{words}</text>'


def _points(points: Sequence[Point]) -> str:
    return " ".join(f"{x * SCALE:.1f},{y * SCALE:.1f}" for x, y in points)
