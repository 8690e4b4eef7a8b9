"""What every computer dragon can do."""

from abc import ABC, abstractmethod

from game.core import BadOption, IllegalMove, Move, Reason, View
from game.core.chance import SEED_LIMIT, Chance
from game.core.thought import Thought
from game.core.thought import finish as finish  # docs/bots.md shows it here

# Above every seed of a game: a bot that is given the game's seed still can't foresee its luck.
_OWN_SEEDS = 2 * SEED_LIMIT


class Bot(ABC):
    """A player whose choice follows from its seed and the view, and from nothing else."""

    def __init__(self, seed: int = 0) -> None:
        if type(seed) is not int:
            raise BadOption(f"seed must be a whole number, not {seed!r}")
        self.seed = seed

    @abstractmethod
    def choose(self, view: View) -> Move:
        """The move for the seat `view.to_move`."""

    def think(self, view: View) -> Thought[Move]:
        """The same choice, made in short slices. A quick bot needs only one."""
        yield
        return self.choose(view)

    def chance(self, view: View) -> Chance:
        """This bot's luck for this move, which is the same after a reload."""
        return Chance(_OWN_SEEDS + self.seed % SEED_LIMIT, view.moves)


def choices(view: View) -> tuple[Move, ...]:
    """The legal moves, of which there is at least one."""
    if view.is_over:
        raise IllegalMove(Reason.GAME_OVER)
    return view.legal_moves()
