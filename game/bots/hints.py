"""A good move, the best reason for it that is likely to come true, and how likely that is."""

from dataclasses import replace

from game.bots.calibration import chance_of
from game.bots.hard import Hard, in_a_rut
from game.bots.position import Position
from game.bots.prospects import Prospects
from game.bots.reasons import LIKELY, UNLIKELY, Hint, Why, reasons
from game.core import Place, Push, View
from game.core.thought import Thought

__all__ = ["LIKELY", "POOR", "UNLIKELY", "Hint", "Why", "hint"]

POOR = 0.3  # no hint promises what has less of a chance


def hint(view: View) -> Thought[Hint]:
    """The hard dragon's move, explained. It is thought out in slices, as `Bot.think` is."""
    move = yield from Hard().think(view)
    if not isinstance(move, Place | Push):
        return Hint(move, Why.ROLL)
    if not in_a_rut(view):
        yield
        prospects = Prospects(Position(view), move)
        for reason in reasons(prospects, move):
            if (chance := chance_of(reason, prospects)) >= POOR:
                return replace(reason, chance=chance)
    return Hint(move, Why.BEST if isinstance(move, Place) else Why.HARMLESS)
