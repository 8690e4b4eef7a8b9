"""Fit the weights of `game.bots.calibration` to what happened."""

from collections import defaultdict
from collections.abc import Iterable

from game.bots.calibration import clues, kind
from game.bots.hard import in_a_rut
from game.bots.position import Position
from game.bots.prospects import Prospects
from game.bots.reasons import reasons
from game.core import Place, Push
from tools.hints.games import Followed
from tools.hints.regression import fit


def weights(hints: Iterable[Followed]) -> dict[str, list[float]]:
    """Every reason that could have been given counts, so the result doesn't depend on the old weights."""
    rows, outcomes = defaultdict(list), defaultdict(list)
    for followed in hints:
        move = followed.hint.move
        if isinstance(move, Place | Push) and not in_a_rut(followed.view):
            prospects = Prospects(Position(followed.view), move)
            for reason in reasons(prospects, move):
                rows[kind(reason, prospects)].append(clues(reason, prospects))
                outcomes[kind(reason, prospects)].append(followed._replace(hint=reason).came_true)
    return {name: [round(weight, 2) for weight in fit(rows[name], outcomes[name])] for name in sorted(rows)}
