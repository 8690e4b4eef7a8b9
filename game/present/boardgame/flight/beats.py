"""What happens in the flight, and when.

The dragons fly together, one field for each beat, so that everyone can count along. Each chip carries its
dragon as many fields as it is worth, and a dragon lands when it has none left. A team flies on the chips of
one dragon after another.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.core import Chip, tally
from game.core.chips import Chips, without

OPENING, TAKING_OFF, RESTING = 1600, 1400, 1700  # ms
SLOWEST_SPIT, ALL_SPITS = 1300, 3900
QUICKEST_FIELD, SLOWEST_FIELD, ALL_FIELDS = 350, 600, 13_000


class Hop(NamedTuple):
    chip: Chip
    start: int  # the field from which it carries

    @property
    def end(self) -> int:
        return self.start + self.chip.worth


class Trip(NamedTuple):
    """What becomes of one dragon's chips."""

    spat: tuple[Chip | None, ...]  # what each grey chip takes along
    hops: tuple[Hop, ...]  # the chips that count, in the order in which it ate them
    end: int  # the field where it lands

    @property
    def points(self) -> int:
        return sum(hop.chip.worth for hop in self.hops)

    def points_at(self, field: int) -> int:
        """How many of the fields so far its own chips have paid for."""
        return max(0, min(field - self.hops[0].start, self.points)) if self.hops else 0

    def hop_from(self, field: int) -> Hop | None:
        """The chip that carries it from this field to the next."""
        return next((hop for hop in self.hops if hop.start <= field < hop.end), None)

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
    act: Act
    ms: float  # before the animator multiplies it by the pace
    pairs: int = 0  # how often each dragon has spat, if it had that many grey chips
    field: int = 0  # where the flyers are when it begins

    @property
    def is_at_volcano(self) -> bool:
        return self.act is not Act.FLY and not self.field

    def has_landed(self, trip: Trip) -> bool:
        """A dragon with no points is done as soon as the others take off."""
        return self.act not in (Act.OPEN, Act.SPIT) and self.field >= trip.end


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
    pairs, fields = max(len(trip.spat) for trip in trips), max(trip.end for trip in trips)
    spit_ms, field_ms = min(SLOWEST_SPIT, ALL_SPITS / max(1, pairs)), _field_ms(fields, pace) / (pace or 1)
    return [
        Beat(Act.OPEN, OPENING),
        *(Beat(Act.SPIT, spit_ms, count + 1) for count in range(pairs)),
        *([Beat(Act.TAKE_OFF, TAKING_OFF, pairs)] if fields else []),
        *(Beat(Act.FLY, field_ms, pairs, field) for field in range(fields)),
        Beat(Act.REST, RESTING, pairs, fields),
    ]


def _field_ms(fields: int, pace: float) -> float:
    """Real time. No pace passes more than three fields a second, and a slow one passes half as many."""
    usual = max(QUICKEST_FIELD, min(ALL_FIELDS / max(1, fields), SLOWEST_FIELD))
    return 2 * usual if pace > 1 else max(QUICKEST_FIELD, usual * pace)
