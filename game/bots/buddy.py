"""A dragon of any strength, and the rating that lets it grow with a child."""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from game.bots.advice import drop_odds, front_chip, harmless_places, value
from game.bots.bot import Bot, choices
from game.bots.hard import best_move, in_a_rut
from game.bots.odds import exit_odds
from game.core import BadOption, Chip, Move, Phase, Place, Push, View
from game.core.chance import Chance
from game.core.thought import Thought, finish

RESTRAINT = 0.3  # the share of its pushes that it keeps for itself at strength 0, if lava never turns
OWN_CHIP = 0.7  # how much it minds feeding itself with a push that is meant for another
AS_SAFE = 0.005  # a push that is riskier than the safest by no more than this is just as good

FIRST_STEP = 0.0155  # strength for each point of the margin, after a newcomer's first game
SETTLING = 20  # games after which the step has halved
LEAST_STEP = 0.005  # children go on learning, so the buddy never stops following
WIDEST_MARGIN = 12  # points; one lucky game must not change too much
ALLOWANCE = 0.5  # points by which the child should be ahead on average


class Buddy(Bot):
    """Plays its best, plays simply, or shares. Strength and luck decide which, never the score.

    Whichever it does, it doesn't stand at a grey chip or push one into its own mouth, or a team-mate's.
    """

    def __init__(self, seed: int = 0, strength: float = 0.5) -> None:
        super().__init__(seed)
        if isinstance(strength, bool) or not isinstance(strength, int | float) or not 0 <= strength <= 1:
            raise BadOption(f"strength must be a number from 0 to 1, not {strength!r}")
        self.strength = strength

    def choose(self, view: View) -> Move:
        return finish(self.think(view))

    def think(self, view: View) -> Thought[Move]:
        moves, chance = choices(view), self.chance(view)
        if view.phase is Phase.ROLL:
            return moves[0]
        channels = harmless_places(view) if view.phase is Phase.PLACE else _harmless_pushes(view)
        luck = chance.below(1000) / 1000
        if luck < self.strength * self.strength:
            return (yield from best_move(view, channels))
        yield
        if view.phase is Phase.PLACE:
            return Place(_modest_place(view, channels, chance))
        if in_a_rut(view):
            channel = chance.pick(channels)
        elif luck >= 1 - self._generosity(view):
            channel = _sharing_push(view, channels)
        else:
            channel = _straight_push(view, channels, chance)
        return Push(chance.pick(view.hand), channel)

    def _generosity(self, view: View) -> float:
        """The share of its pushes that are meant for others. Where lava often turns, it takes more tries."""
        across = view.plan.across
        straight = fsum(exit_odds(*ends, view.options.plan) for ends in enumerate(across)) / len(across)
        return (1 - RESTRAINT * straight) * (1 - self.strength) * (1 - self.strength)


def _harmless_pushes(view: View) -> Sequence[int]:
    """The channels least likely to drop a grey chip in front of this dragon, and then of a team-mate."""
    own, channels = view.places[view.active], list(view.push_channels)
    for places in ([own], view.places if view.options.team else []):
        greys = [place for place in places if place is not None and front_chip(view, place) is Chip.GREY]
        risks = {pushed: fsum(drop_odds(view, pushed, place) for place in greys) for pushed in channels}
        channels = [pushed for pushed in channels if risks[pushed] <= min(risks.values()) + AS_SAFE]
    return channels


def _modest_place(view: View, channels: Sequence[int], chance: Chance) -> int:
    """It settles for red, unless the whole team would lose by that."""
    worth = {channel: (front_chip(view, channel) or Chip.RED).worth for channel in channels}
    wanted = max(worth.values()) if view.options.team else min(worth.values())
    return chance.pick([channel for channel in channels if worth[channel] == wanted])


def _straight_push(view: View, channels: Sequence[int], chance: Chance) -> int:
    """It pushes from straight across, and overlooks that lava can turn at a crossing."""
    across = [channel for channel in channels if view.plan.across[channel] == view.places[view.active]]
    return chance.pick(across or channels)


def _sharing_push(view: View, channels: Sequence[int]) -> int:
    """It pushes a good chip to another dragon, spares it a grey one, and leaves its own chip for later."""
    treats = {
        place: -OWN_CHIP if seat == view.active else value(chip)
        for seat, place in enumerate(view.places)
        if place is not None and (chip := front_chip(view, place))
    }
    return max(channels, key=lambda c: fsum(drop_odds(view, c, place) * treats[place] for place in treats))


class Rating(NamedTuple):
    """How strong a buddy suits a child, judged from that many games. `Rating()` is a newcomer's."""

    strength: float = 0.2  # about as good as the easy dragon
    games: int = 0

    def after(self, child_points: int, buddy_points: int) -> "Rating":
        """The next game's rating: up after the child's win, down after a loss, more for a clear one."""
        margin = max(-WIDEST_MARGIN, min(child_points - buddy_points, WIDEST_MARGIN)) - ALLOWANCE
        step = max(FIRST_STEP * SETTLING / (SETTLING + self.games), LEAST_STEP)
        return Rating(round(max(0.0, min(self.strength + step * margin, 1.0)), 3), self.games + 1)
