"""Random pushes into the real volcano, as a player would see them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.bots.odds import MIRRORS, Gaps, gaps_of
from game.core import CHANNELS, Chip, Volcano
from game.core.chance import SET_UP, Chance

PUSHES_PER_FILL = 150


class Trial(NamedTuple):
    """One push, mirrored so that it goes into channel 0."""

    before: Gaps
    after: Gaps
    drops: tuple[int, ...]  # by channel: how many chips came out


def trials(seed: int) -> list[Trial]:
    """Fill a volcano and push into random channels."""
    chance = Chance(seed, SET_UP)
    volcano = Volcano.filled(chance)
    found = []
    for _ in range(PUSHES_PER_FILL):
        pushed = chance.pick(CHANNELS)
        outcome = volcano.push(Chip.RED, pushed, chance)
        if outcome is None:
            volcano = volcano.shaken(chance, jams=0)
            continue
        exits = [disc.channel for disc in outcome.dropped]
        found.append(
            Trial(
                _mirrored(gaps_of(volcano.windows), pushed),
                _mirrored(gaps_of(outcome.volcano.windows), pushed),
                _mirrored([exits.count(channel) for channel in CHANNELS], pushed),
            )
        )
        volcano = outcome.volcano
    return found


def _mirrored(by_channel: Sequence[int], pushed: int) -> tuple[int, ...]:
    return tuple(by_channel[MIRRORS[pushed].index(channel)] for channel in CHANNELS)
