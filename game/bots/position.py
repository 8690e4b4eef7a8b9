"""The game as the hard dragon sees it: who wants which chip, and who is the rival to beat."""

from collections.abc import Sequence
from functools import cache
from math import exp

from game.bots.appetite import Appetite
from game.bots.memory import remember
from game.bots.odds import gaps_of
from game.core import View
from game.core.moves import DIE_FACES

NEARNESS = (1.0, 0.6, 0.3)  # how much a chip of a window counts, outermost first
EATEN_OF_TWO = 0.6  # where table chips leave the game, the part of the bag that ends in bellies
WORRY = 4.0


class Position:
    def __init__(self, view: View) -> None:
        self.view = view
        self.gaps = gaps_of(view.windows)
        bellies, self.rows, unseen = remember(view)
        edible = view.bag_count * (EATEN_OF_TWO if view.options.removes_table_chips else 1)
        self.appetites = [Appetite(belly, edible / view.players, unseen) for belly in bellies]
        self.courses = cache(self._courses)

    def _courses(self, seat: int, channel: int) -> Sequence[float]:
        return self.appetites[seat].courses(self.rows[channel], len(self.view.hand) + 1)

    def appeal(self, seat: int, channel: int) -> float:
        return sum([near * gain for near, gain in zip(NEARNESS, self.courses(seat, channel), strict=False)])

    def stakes(self, seat: int) -> list[float]:
        """What a point in each belly means to this seat: its own is 1, and the rivals share -1."""
        threats = [exp(appetite.score / WORRY) for appetite in self.appetites]
        threats[seat] = 0.0
        return [1.0 if other == seat else -threat / sum(threats) for other, threat in enumerate(threats)]

    @property
    def goes_on(self) -> float:
        """The chance that there is another turn."""
        view = self.view
        bag = view.bag_count + (
            0 if view.options.removes_table_chips else len(view.table) + len(view.hand) // 2
        )
        return sum(die <= bag for die in DIE_FACES) / len(DIE_FACES)
