"""Computer dragons: a view goes in, and a move comes out.

>>> from game.core import Game
>>> make_bot("hard", seed=1).choose(Game.new(seed=7).view())
Roll()
"""

from game.bots.bot import Bot
from game.bots.buddy import Buddy
from game.bots.easy import Easy, Random
from game.bots.hard import Hard
from game.bots.medium import Medium
from game.core import BadOption

__all__ = ["LEVELS", "Bot", "make_bot"]

_BOTS: dict[str, type[Bot]] = {"random": Random, "easy": Easy, "medium": Medium, "hard": Hard, "buddy": Buddy}
LEVELS = tuple(_BOTS)


def make_bot(level: str, seed: int = 0, strength: float | None = None) -> Bot:
    """A computer dragon of one of the `LEVELS`. Only the buddy takes a `strength`, from 0 to 1."""
    if level not in LEVELS:
        raise BadOption(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
    if strength is None:
        return _BOTS[level](seed)
    if level != "buddy":
        raise BadOption(f"only buddy has a strength, not {level}")
    return Buddy(seed, strength)
