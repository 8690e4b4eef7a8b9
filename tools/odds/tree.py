"""Sort pushes into kinds that end alike, by asking about the gaps: a regression tree.

Sums are whole numbers, so that every Python grows the same tree.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import median_low
from typing import Any, NamedTuple

from game.core import CHANNELS
from tools.odds.pushes import Trial

FEWEST_TRIALS = 12  # for each answer to a question
LEAST_GAIN = 25_000  # in squared hundredths; a lower one makes a sharper tree and a bigger file
DROP_WEIGHT = 60  # a wrong drop counts as much as a row that is misplaced by this many hundredths
STILL = 3  # a row that moves by fewer hundredths than this has not moved


class Question(NamedTuple):
    """Is the gap at this channel below the limit?"""

    gain: float
    channel: int
    limit: int


def grow(trials: Sequence[Trial]) -> list[Any]:
    """A branch is [channel, limit, below, otherwise], and a leaf is [drop percentages, gaps after]."""
    results = [_result(trial) for trial in trials]
    questions = [q for channel in CHANNELS for q in _questions(trials, results, channel)]
    gain, channel, limit = max(questions, default=Question(0, 0, 0))
    if gain < LEAST_GAIN:
        return [drop_percentages(trials), _usual_gaps(trials)]
    below = [trial for trial in trials if trial.before[channel] < limit]
    otherwise = [trial for trial in trials if trial.before[channel] >= limit]
    return [channel, limit, grow(below), grow(otherwise)]


def drop_percentages(trials: Sequence[Trial]) -> list[int]:
    """By channel, how many chips come out in 100 pushes."""
    return [round(100 * drops / len(trials)) for drops in _total(trial.drops for trial in trials)]


def _usual_gaps(trials: Sequence[Trial]) -> list[int | None]:
    """By channel, the gap after the push, or None where the row lies still."""
    # The middle of pushes that dropped different chips would describe none of them.
    drops, _ = Counter(trial.drops for trial in trials).most_common(1)[0]
    usual = [trial for trial in trials if trial.drops == drops]
    return [
        None
        if abs(median_low(_advance(trial, channel) for trial in usual)) < STILL
        else median_low(trial.after[channel] for trial in usual)
        for channel in CHANNELS
    ]


def _advance(trial: Trial, channel: int) -> int:
    """How far a row moved outward. A chip that drops leaves its place to the next."""
    return trial.before[channel] - trial.after[channel] + 100 * trial.drops[channel]


def _result(trial: Trial) -> list[int]:
    """What the tree is to foresee."""
    return [_advance(trial, channel) for channel in CHANNELS] + [DROP_WEIGHT * n for n in trial.drops]


def _questions(trials: Sequence[Trial], results: Sequence[list[int]], channel: int) -> Iterable[Question]:
    """Every question about one gap, with the squared error that asking it removes."""
    by_gap = defaultdict(list)
    for trial, result in zip(trials, results, strict=True):
        by_gap[trial.before[channel]].append(result)
    totals = {gap: _total(alike) for gap, alike in by_gap.items()}
    whole = _total(totals.values())
    part, below = [0] * len(whole), 0
    for gap in sorted(by_gap):
        above = len(trials) - below
        if min(below, above) >= FEWEST_TRIALS:
            apart = sum((p * len(trials) - w * below) ** 2 for p, w in zip(part, whole, strict=True))
            yield Question(apart / (below * above * len(trials)), channel, gap)
        part, below = _total([part, totals[gap]]), below + len(by_gap[gap])


def _total(rows: Iterable[Sequence[int]]) -> list[int]:
    return [sum(column) for column in zip(*rows, strict=True)]
