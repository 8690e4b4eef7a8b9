"""The volcano's track plan. The unit is a chip's diameter, and y grows downward.

Most plans jam: change these numbers only with the statistics of docs/volcano.md in hand.
"""

from itertools import pairwise
from math import sqrt

Point = tuple[float, float]

RIM = 6.0
WINDOW_DEPTH = 2.75
TRACK_PLAY = 0.06  # how far a chip's centre may stray from a centre line
CROSSING_PLAY = 0.25

MOUTHS: tuple[Point, ...] = (
    (-3.0, -6.0),
    (3.0, -6.0),
    (6.0, -3.0),
    (6.0, 3.0),
    (3.0, 6.0),
    (-3.0, 6.0),
    (-6.0, 3.0),
    (-6.0, -3.0),
)
CHANNELS = range(len(MOUTHS))
ACROSS = (5, 4, 7, 6, 1, 0, 3, 2)  # by channel: the other end of its track
_OUTWARD: tuple[Point, ...] = ((0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0))

CROSSINGS: tuple[Point, ...] = ((-2.72, -2.72), (2.72, -2.72), (2.72, 2.72), (-2.72, 2.72))
_HALF_TRACK: tuple[Point, ...] = (
    (3.0, -9.0),
    (3.0, -4.0),
    (2.92, -3.33),
    (2.7, -2.67),
    (2.4, -2.0),
    (2.1, -1.33),
    (1.88, -0.67),
    (1.8, 0.0),
)
HALF_TRACKS: tuple[tuple[Point, ...], ...] = tuple(
    tuple((across * y, down * x) if turned else (across * x, down * y) for x, y in _HALF_TRACK)
    for turned in (False, True)
    for across in (1, -1)
    for down in (1, -1)
)
SEGMENTS = tuple(segment for track in HALF_TRACKS for segment in pairwise(track))


def along(channel: int, outside: float, aside: float = 0.0) -> Point:
    """The point that lies `outside` the rim at a channel, and `aside` from its centre line."""
    x, y = MOUTHS[channel]
    out_x, out_y = _OUTWARD[channel // 2]
    return x + out_x * outside - out_y * aside, y + out_y * outside + out_x * aside


def depth(x: float, y: float) -> float:
    """How far inside the rim a point lies."""
    return RIM - max(abs(x), abs(y))


def in_window(x: float, y: float) -> bool:
    return depth(x, y) < WINDOW_DEPTH


def nearest_channel(x: float, y: float) -> int:
    if abs(y) >= abs(x):
        return (0 if x < 0 else 1) if y < 0 else (5 if x < 0 else 4)
    return (7 if y < 0 else 6) if x < 0 else (2 if y < 0 else 3)


def distance(a: Point, b: Point) -> float:
    dx, dy = a[0] - b[0], a[1] - b[1]
    return sqrt(dx * dx + dy * dy)
