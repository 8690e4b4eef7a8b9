"""What goes into game/bots/odds.json."""

import hashlib
import json
from collections.abc import Sequence
from typing import Any

from tools.odds.pushes import Trial, trials
from tools.odds.tree import drop_percentages, grow

FILLS = 600
SAMPLE_FILLS = 3


def table(pushes: Sequence[Trial]) -> dict[str, Any]:
    return {
        "sample": sample(),
        "pushes": len(pushes),
        "exits": drop_percentages(pushes),
        "tree": grow(pushes),
    }


def sample() -> str:
    """A digest of the same work on a few fills. It changes when pushes, or the tree, come out otherwise."""
    pushes = [trial for seed in range(SAMPLE_FILLS) for trial in trials(seed)]
    return hashlib.sha256(json.dumps([pushes, grow(pushes)]).encode()).hexdigest()[:16]
