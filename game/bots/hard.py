"""The strongest dragon: it remembers, reads the gaps in the windows, and plans the whole turn.

Its sums use `fsum`, as `sum` rounds differently from Python 3.12 on and would break ties another way.
"""

from collections.abc import Sequence
from math import fsum

from game.bots.bot import Bot, choices
from game.bots.leftovers import best_order
from game.bots.medium import fruitless_pushes, greedy_move
from game.bots.plans import best_plans
from game.bots.position import Position
from game.core import Move, Phase, Place, Push, View
from game.core.moves import free_places
from game.core.thought import Thought, finish

PLACE_WIDTH = 10  # plans that are followed up, for each place
PUSH_WIDTH = 14
FINALISTS = 4  # plans for which the chips are put in order
PATIENCE = 18  # pushes in a row that feed nobody
APPEAL = 0.2  # plans go wrong, so a window's own appeal counts a little too


class Hard(Bot):
    """Needs no luck, so its seed makes no difference."""

    def choose(self, view: View) -> Move:
        return finish(self.think(view))

    def think(self, view: View) -> Thought[Move]:
        moves = choices(view)
        if view.phase is Phase.ROLL:
            return moves[0]
        return (yield from best_move(view, view.free_channels))


def best_move(view: View, channels: Sequence[int]) -> Thought[Place | Push]:
    """The best place or push at one of these channels."""
    if in_a_rut(view):
        # The same plans would fail for ever. The greedy dragon gets bored, and tries other channels.
        return greedy_move(view, channels)
    position = Position(view)
    if view.phase is Phase.PLACE:
        return (yield from _place(position, channels))
    return (yield from _push(position, channels))


def in_a_rut(view: View) -> bool:
    """Whether so many pushes have fed nobody that plans are not to be trusted."""
    return len(fruitless_pushes(view)) > PATIENCE


def _place(position: Position, channels: Sequence[int]) -> Thought[Place]:
    """Try each place, and see what the active dragon would then do with the hand."""
    view = position.view
    stakes = position.stakes(view.to_move)
    values = {}
    for channel in channels:
        yield
        plans = best_plans(position, likely_places(position, channel), PLACE_WIDTH)
        values[channel] = fsum(plan.value(stakes) for plan in plans) / len(plans)
        values[channel] += APPEAL * position.appeal(view.to_move, channel)
    return Place(max(values, key=values.__getitem__))


def likely_places(position: Position, channel: int) -> list[int]:
    """Where all will stand if this dragon takes `channel`, and each after it the best window left."""
    view = position.view
    places = {seat: place for seat, place in enumerate(view.places) if place is not None}
    places[view.to_move] = channel
    while len(places) < view.players:
        seat = (view.active + len(places)) % view.players
        free = free_places(tuple(places.values()), view.options)
        places[seat] = max(free, key=lambda c: position.appeal(seat, c))
    return [places[seat] for seat in range(view.players)]


def _push(position: Position, channels: Sequence[int]) -> Thought[Push]:
    """The first push of the best plan. The rest is planned anew once this push has shown what it does."""
    view = position.view
    stakes = position.stakes(view.active)
    yield
    plans = best_plans(position, [p for p in view.places if p is not None], PUSH_WIDTH, channels)
    rated = []
    for plan in plans[:FINALISTS]:
        yield
        outlook, order = best_order(position, plan.channels)
        rated.append((plan.value(stakes) + outlook, Push(order[0], plan.channels[0])))
    return max(rated, key=lambda pair: pair[0])[1]
