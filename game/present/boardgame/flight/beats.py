"""What happens in the flight, and when.

The dragons fly side by side, one field for each beat, so that everyone counts together. Each chip carries
its dragon as many fields as it is worth, and a dragon lands when it has none left. A team flies on the chips
of one dragon after another.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.core import Chip, tally
from game.core.chips import Chips, without

LONGEST = 19_500  # ms for the whole flight
OPENING, TAKING_OFF, RESTING = 1500, 1500, 1700
SLOWEST_SPIT, ALL_SPITS = 1300, 3900
SLOWEST_FIELD = 800


class Hop(NamedTuple):
    chip: Chip
    start: int  # the field from which it carries

    @property
    def end(self) -> int:
        return self.start + self.chip.worth


class Trip(NamedTuple):
    """One dragon's."""

    spat: tuple[Chip | None, ...]  # what each grey chip takes along
    hops: tuple[Hop, ...]  # its own chips, in the order in which it ate them
    end: int  # the field where it lands

    @property
    def points(self) -> int:
        return sum(hop.chip.worth for hop in self.hops)

    def inside(self, pairs: int, field: int) -> int:
        """The chips in its belly, once it has spat so often and come so far."""
        to_spit = sum(2 if lost else 1 for lost in self.spat[pairs:])
        return to_spit + sum(hop.start >= field for hop in self.hops)


class Act(Enum):
    OPEN = auto()
    SPIT = auto()
    TAKE_OFF = auto()
    FLY = auto()
    REST = auto()


class Beat(NamedTuple):
    """With how things stand when it is done."""

    act: Act
    ms: float
    pairs: int = 0  # how often each dragon has spat, if it had that many grey chips
    field: int = 0

    @property
    def is_at_volcano(self) -> bool:
        return self.act in (Act.OPEN, Act.SPIT)

    def has_landed(self, trip: Trip) -> bool:
        return self.act is Act.REST or self.field > trip.end


def trips_of(bellies: Sequence[Chips], team: bool) -> tuple[Trip, ...]:
    trips, field = [], 0
    for belly in bellies:
        spat, hops, field = tally(belly)[0], [], field if team else 0
        for chip in without(belly, (lost for lost in spat if lost)):
            if chip.worth:
                hops.append(Hop(chip, field))
                field += chip.worth
        trips.append(Trip(spat, tuple(hops), field))
    return tuple(trip._replace(end=field) if team else trip for trip in trips)


def beats_of(trips: Sequence[Trip], pace: float) -> list[Beat]:
    """A slow pace stretches the flight only as far as `LONGEST` allows."""
    pairs, fields = max(len(trip.spat) for trip in trips), max(trip.end for trip in trips)
    spit_ms = min(SLOWEST_SPIT, ALL_SPITS / max(1, pace) / max(1, pairs))
    spare = LONGEST / max(1, pace) - OPENING - pairs * spit_ms - TAKING_OFF - RESTING
    field_ms = min(SLOWEST_FIELD, spare / max(1, fields))
    return [
        Beat(Act.OPEN, OPENING),
        *(Beat(Act.SPIT, spit_ms, count + 1) for count in range(pairs)),
        Beat(Act.TAKE_OFF, TAKING_OFF, pairs),
        *(Beat(Act.FLY, field_ms, pairs, field + 1) for field in range(fields)),
        Beat(Act.REST, RESTING, pairs, fields),
    ]
