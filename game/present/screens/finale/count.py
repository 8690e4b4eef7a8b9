"""The count, beat by beat: one dragon after another spits, and then climbs.

It gives nothing away. Dragons go in the order of their seats, the best chips come last, and every chip takes
the same time. So the timing follows from how many chips each dragon ate, which everybody knows.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.core import Chip, tally
from game.core.chips import Chips

LONGEST = 20_500  # ms for the whole count
OPENING = 1400
CALLING = 650
LANDING = 1250
SLOWEST_CHIP = 800


class Act(Enum):
    OPEN = auto()
    CALL = auto()  # it is this dragon's turn
    SPIT = auto()
    CLIMB = auto()
    LAND = auto()  # its belly is empty


class Lane(NamedTuple):
    """How far one dragon has come."""

    inside: int  # chips
    spat: tuple[Chip | None, ...] = ()  # what each grey chip took along
    counted: Chips = ()

    @property
    def points(self) -> int:
        return sum(chip.worth for chip in self.counted)


class Beat(NamedTuple):
    act: Act
    seat: int
    ms: float
    lanes: tuple[Lane, ...]  # by seat, when the beat is done

    @property
    def lane(self) -> Lane:
        return self.lanes[self.seat]

    @property
    def to_pass(self) -> int:
        """The best score among the dragons that went before."""
        return max((lane.points for lane in self.lanes[: self.seat]), default=0)


def beats_of(bellies: Sequence[Chips]) -> list[Beat]:
    spare = LONGEST - OPENING - len(bellies) * (CALLING + LANDING)
    chip_ms = min(SLOWEST_CHIP, spare / max(1, sum(map(len, bellies))))
    lanes = [Lane(len(belly)) for belly in bellies]
    beats = [Beat(Act.OPEN, 0, OPENING, tuple(lanes))]
    for seat, belly in enumerate(bellies):
        for act, ms, lane in _turn(belly, chip_ms):
            lanes[seat] = lane
            beats.append(Beat(act, seat, ms, tuple(lanes)))
    return beats


def _turn(belly: Chips, chip_ms: float) -> Iterator[tuple[Act, float, Lane]]:
    lane, (spat, kept) = Lane(len(belly)), tally(belly)
    yield Act.CALL, CALLING, lane
    for lost in spat:
        chips = 2 if lost else 1
        lane = Lane(lane.inside - chips, (*lane.spat, lost))
        yield Act.SPIT, chips * chip_ms, lane
    for chip in reversed(kept):
        lane = Lane(lane.inside - 1, lane.spat, (*lane.counted, chip))
        yield Act.CLIMB, chip_ms, lane
    yield Act.LAND, LANDING, lane
