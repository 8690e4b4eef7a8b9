"""Where a push is likely to come out, as `python3 -m tools.odds` found it in the simulation.

The plan is symmetric, so the odds are kept only for a push into channel 0.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from game.core import CHANNELS
from game.core.tracks import WINDOW_DEPTH
from game.core.volcano import Windows

ODDS_FILE = Path(__file__).with_name("odds.json")

# MIRRORS[pushed][channel] is where `channel` lands when the volcano is turned and flipped to bring
# `pushed` to channel 0.
MIRRORS = tuple(
    tuple((pushed - channel if pushed % 2 else channel - pushed) % 8 for channel in CHANNELS)
    for pushed in CHANNELS
)
_UNMIRRORS = tuple(tuple(mirror.index(channel) for channel in CHANNELS) for mirror in MIRRORS)
_BRANCH = 4  # the length of a question in the tree; a leaf is shorter

Gaps = tuple[int, ...]  # by channel: from the rim to the outermost chip, in hundredths of a chip


class Forecast(NamedTuple):
    """What a push will probably do, by channel."""

    drops: tuple[float, ...]  # the chance that the outermost chip drops
    gaps: Gaps  # afterwards


def gaps_of(windows: Windows) -> Gaps:
    return tuple(round(100 * (window[0].depth if window else WINDOW_DEPTH)) for window in windows)


def exit_odds(pushed: int, channel: int) -> float:
    """The chance that a push drops a chip at `channel`, for one who doesn't look at the gaps."""
    percentage: int = _odds()["exits"][MIRRORS[pushed][channel]]
    return percentage / 100


def forecast(gaps: Gaps, pushed: int) -> Forecast:
    """The gaps betray how the hidden chips lie at the crossings, and so which way a shove will go."""
    channels = _UNMIRRORS[pushed]
    node = _odds()["tree"]
    while len(node) == _BRANCH:
        channel, limit, below, otherwise = node
        node = below if gaps[channels[channel]] < limit else otherwise
    percentages, new_gaps = node
    mirror = MIRRORS[pushed]
    return Forecast(
        tuple([percentages[m] / 100 for m in mirror]),
        tuple([gap if new_gaps[m] is None else new_gaps[m] for gap, m in zip(gaps, mirror, strict=True)]),
    )


@cache
def _odds() -> Any:
    return json.loads(ODDS_FILE.read_bytes())
