"""What a belly is worth."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.chips import Chip, Chips


class Tally(NamedTuple):
    spat: tuple[Chip | None, ...]  # for each grey chip, the chip that it took along, if any
    kept: Chips  # best first

    @property
    def points(self) -> int:
        return sum(chip.worth for chip in self.kept)


def tally(belly: Iterable[Chip]) -> Tally:
    """Spit out each grey chip together with the best chip left."""
    chips = [Chip(chip) for chip in belly]
    greys = chips.count(Chip.GREY)
    hot = sorted((chip for chip in chips if chip.worth), key=lambda chip: -chip.worth)
    lost = hot[:greys]
    return Tally((*lost, *[None] * (greys - len(lost))), tuple(hot[greys:]))


def score(belly: Iterable[Chip]) -> int:
    """A belly's points.

    >>> score([Chip.GREY, Chip.YELLOW, Chip.ORANGE, Chip.RED])
    3
    """
    return tally(belly).points
