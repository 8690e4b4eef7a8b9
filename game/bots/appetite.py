"""What chips are worth to a dragon, given what its belly holds and how much it has yet to eat."""

from collections.abc import Sequence
from math import sqrt

from game.core import Chip
from game.core.chips import ALL_CHIPS, COUNTS, Chips

# Picture the chips as columns as high as they are worth. A grey chip takes the highest column, which is
# one from each layer. So a belly scores the sum of its three layers, none of which counts below 0.
LAYERS = {Chip.RED: (1, 0, 0), Chip.ORANGE: (1, 1, 0), Chip.YELLOW: (1, 1, 1), Chip.GREY: (-1, -1, -1)}


def _mean(layer: int, power: int) -> float:
    total: int = sum(count * LAYERS[chip][layer] ** power for chip, count in COUNTS.items())
    return total / len(ALL_CHIPS)


# By layer: the mean and the variance of what a chip adds.
_TYPICAL = [(_mean(layer, 1), _mean(layer, 2) - _mean(layer, 1) ** 2) for layer in range(3)]


def expected_score(belly: Chips, meals: float) -> float:
    """A belly's points after that many more chips of any colour. With no more, it is the true score."""
    points = 0.0
    for layer, (mean, variance) in enumerate(_TYPICAL):
        height = sum([LAYERS[chip][layer] for chip in belly]) + meals * mean
        # max(height, 0), with its corner rounded off by the doubt about what is to come
        points += (height + sqrt(height * height + 0.64 * meals * variance)) / 2
    return points


class Appetite:
    """The points that chips would add to one belly."""

    def __init__(self, belly: Chips, meals: float, unseen: Chips) -> None:
        self._belly, self._meals = belly, meals
        self.score = expected_score(belly, meals)
        self.gains = {chip: expected_score((*belly, chip), meals) - self.score for chip in Chip}
        self.surprise = sum([self.gains[chip] for chip in unseen]) / max(len(unseen), 1)

    def courses(self, row: Chips, count: int) -> Sequence[float]:
        """What each of the next chips of a row adds, if they are eaten in turn."""
        scores = [expected_score(self._belly + row[:eaten], self._meals) for eaten in range(1, len(row) + 1)]
        known = [after - before for before, after in zip([self.score, *scores], scores, strict=False)]
        return known + [self.surprise] * (count - len(known))
