"""The track plans of the board game. Each has eight channels, numbered clockwise from the top left.

Most plans jam: change these numbers only with the statistics of docs/volcano.md in hand.
"""

from game.core.plan import WINDOW_DEPTH, Track, TrackPlan


def _square(rim: float, half_track: Track, crossing: float, window_depth: float) -> TrackPlan:
    """Four tracks, made of mirror images and quarter turns of the half that leads in from channel 1."""
    mouth = half_track[0][0]
    top_and_right = ((-mouth, -rim), (mouth, -rim), (rim, -mouth), (rim, mouth))
    tracks = (
        tuple((across * y, down * x) if turned else (across * x, down * y) for x, y in half_track)
        for turned in (False, True)
        for across in (1, -1)
        for down in (1, -1)
    )
    crossings = ((x * crossing, y * crossing) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
    mouths = (*top_and_right, *((-x, -y) for x, y in top_and_right))
    return TrackPlan((rim, rim), mouths, tracks, crossings, window_depth)


# fmt: off
CLASSIC = _square(
    rim=6.0,
    half_track=((3.0, -9.0), (3.0, -4.0), (2.92, -3.33), (2.7, -2.67),
                (2.4, -2.0), (2.1, -1.33), (1.88, -0.67), (1.8, 0.0)),
    crossing=2.72,
    window_depth=WINDOW_DEPTH,
)
LITTLE = _square(
    rim=4.5,
    half_track=((2.0, -7.5), (2.0, -3.0), (1.98, -2.5), (1.93, -2.0),
                (1.85, -1.5), (1.77, -1.0), (1.72, -0.5), (1.7, 0.0)),
    crossing=1.92,
    window_depth=2.25,
)
# fmt: on
PLANS = {"classic": CLASSIC, "little": LITTLE}
CHANNELS = CLASSIC.channels
