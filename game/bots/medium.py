"""The greedy dragon: it looks at the windows, and one push ahead."""

from game.bots.bot import Bot, choices
from game.bots.odds import exit_odds
from game.core import Chip, Move, Phase, Place, Push, View

GREY_COST = 2.3  # about what the best chip of a belly is worth
NEARNESS = (1.0, 0.5, 0.25)  # how much a chip of a window counts, outermost first


class Medium(Bot):
    """Stands at the best window, and pushes where the exit odds promise it the most."""

    def choose(self, view: View) -> Move:
        moves = choices(view)
        if view.phase is Phase.PLACE:
            return Place(max(view.free_channels, key=lambda c: _appeal(view, c)))
        if view.phase is Phase.PUSH:
            return Push(view.hand[0], max(view.free_channels, key=lambda c: _promise(view, c)))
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
            odds = exit_odds(channel, place)
            share = 1 if seat == view.to_move else -1 / (view.players - 1)
            promise += share * odds * _value(view.windows[place][0].chip)
    return promise
