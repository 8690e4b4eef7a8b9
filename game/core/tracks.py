"""The classic track plan, on which the board game is played.

Most plans jam: change these numbers only with the statistics of docs/volcano.md in hand.
"""

from game.core.plan import CROSSING_PLAY as CROSSING_PLAY
from game.core.plan import TRACK_PLAY as TRACK_PLAY
from game.core.plan import WINDOW_DEPTH as WINDOW_DEPTH
from game.core.plan import TrackPlan
from game.core.plan import distance as distance
from game.core.walls import Point as Point

RIM = 6.0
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

CLASSIC = TrackPlan((RIM, RIM), MOUTHS, HALF_TRACKS, CROSSINGS)

# Short forms, for code that knows no other plan.
SEGMENTS = CLASSIC.segments
along, depth, in_window = CLASSIC.along, CLASSIC.depth, CLASSIC.in_window
nearest_channel = CLASSIC.nearest_channel
