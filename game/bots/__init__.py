"""Computer dragons: a view goes in, and a move comes out.

>>> from game.core import Game
>>> make_bot("hard", seed=1).choose(Game.new(seed=7).view())
Roll()
"""

from game.bots.bot import Bot
from game.bots.easy import Easy, Random
from game.bots.hard import Hard
from game.bots.medium import Medium
from game.core import BadOption

__all__ = ["LEVELS", "Bot", "make_bot"]

_BOTS: dict[str, type[Bot]] = {"random": Random, "easy": Easy, "medium": Medium, "hard": Hard}
LEVELS = tuple(_BOTS)


def make_bot(level: str, seed: int = 0) -> Bot:
    """A computer dragon of one of the `LEVELS`."""
    if level not in LEVELS:
        raise BadOption(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
    return _BOTS[level](seed)
