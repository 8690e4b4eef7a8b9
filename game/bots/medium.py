"""The greedy dragon: it looks at the windows, and one push ahead."""

from game.bots.bot import Bot, choices
from game.bots.odds import exit_odds
from game.core import Chip, Move, Phase, Place, Push, View

GREY_COST = 2.3  # about what the best chip of a belly is worth
NEARNESS = (1.0, 0.5, 0.25)  # how much a chip of a window counts, outermost first
REACH = 1.1  # one push doesn't drop a chip that lies this far inside the rim


class Medium(Bot):
    """Stands at the best window, and pushes where the exit odds promise it the most."""

    def choose(self, view: View) -> Move:
        moves = choices(view)
        if view.phase is Phase.PLACE:
            return Place(max(view.free_channels, key=lambda channel: _appeal(view, channel)))
        if view.phase is Phase.PUSH:
            return Push(view.hand[0], max(view.free_channels, key=lambda channel: _promise(view, channel)))
        return moves[0]


def _value(chip: Chip) -> float:
    return -GREY_COST if chip is Chip.GREY else chip.worth


def _appeal(view: View, channel: int) -> float:
    window = view.windows[channel]
    return sum(near * _value(disc.chip) for near, disc in zip(NEARNESS, window, strict=False))


def _promise(view: View, channel: int) -> float:
    """What a push is likely to bring this dragon, less what it brings the others."""
    promise = 0.0
    for seat, place in enumerate(view.places):
        if place is not None and view.windows[place]:
            outermost = view.windows[place][0]
            odds = exit_odds(channel, place) * max(REACH - outermost.depth, 0)
            stake = 1 if seat == view.to_move else -1 / (view.players - 1)
            promise += stake * odds * _value(outermost.chip)
    return promise
