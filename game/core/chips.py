"""The 86 lava chips."""

from collections.abc import Iterable
from enum import StrEnum


class Chip(StrEnum):
    RED = "red"
    ORANGE = "orange"
    YELLOW = "yellow"
    GREY = "grey"

    @property
    def worth(self) -> int:
        return _WORTH[self]


Chips = tuple[Chip, ...]

_WORTH = {Chip.RED: 1, Chip.ORANGE: 2, Chip.YELLOW: 3, Chip.GREY: 0}
COUNTS = {Chip.RED: 56, Chip.ORANGE: 10, Chip.YELLOW: 8, Chip.GREY: 12}
ALL_CHIPS: Chips = tuple(chip for chip, count in COUNTS.items() for _ in range(count))


def without(chips: Iterable[Chip], taken: Iterable[Chip]) -> Chips:
    """The chips that are left, in their order."""
    left = list(chips)
    for chip in taken:
        left.remove(chip)
    return tuple(left)
