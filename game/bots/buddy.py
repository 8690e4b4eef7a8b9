"""A dragon of any strength, and the rating that lets it grow with a child."""

from math import sqrt
from typing import NamedTuple

from game.bots.bot import Bot, Thought, choices, finish
from game.bots.hard import Hard
from game.core import BadOption, Move, View

FIRST_STEP = 0.035  # strength for each point of the margin, after a newcomer's first game
SETTLING = 3  # games after which the step has halved
LEAST_STEP = 0.005  # children go on learning, so the buddy never stops following
WIDEST_MARGIN = 12  # points; one lucky game must not change too much
ALLOWANCE = 0.5  # points by which the child should be ahead on average


class Buddy(Bot):
    """Makes the hard dragon's move or a random one. Strength and luck decide which, never the score."""

    def __init__(self, seed: int = 0, strength: float = 0.5) -> None:
        super().__init__(seed)
        if isinstance(strength, bool) or not isinstance(strength, int | float) or not 0 <= strength <= 1:
            raise BadOption(f"strength must be a number from 0 to 1, not {strength!r}")
        self.strength = strength

    def choose(self, view: View) -> Move:
        return finish(self.think(view))

    def think(self, view: View) -> Thought[Move]:
        chance = self.chance(view)
        whim = chance.pick(choices(view))
        # A few good moves already tell against a beginner, so their share rises slowly at first.
        if chance.below(1000) < 1000 * self.strength * sqrt(self.strength):
            return (yield from Hard().think(view))
        yield
        return whim


class Rating(NamedTuple):
    """How strong a buddy suits a child, judged from that many games. `Rating()` is a newcomer's."""

    strength: float = 0.2  # about as good as the easy dragon
    games: int = 0

    def after(self, child_points: int, buddy_points: int) -> "Rating":
        """The next game's rating: up after the child's win, down after a loss, more for a clear one."""
        margin = max(-WIDEST_MARGIN, min(child_points - buddy_points, WIDEST_MARGIN)) - ALLOWANCE
        step = max(FIRST_STEP * SETTLING / (SETTLING + self.games), LEAST_STEP)
        return Rating(round(max(0.0, min(self.strength + step * margin, 1.0)), 3), self.games + 1)
