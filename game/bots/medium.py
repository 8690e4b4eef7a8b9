"""The greedy dragon: it looks at the windows, and one push ahead."""

from game.bots.bot import Bot, choices
from game.bots.odds import exit_odds
from game.core import Chip, Dropped, Move, Phase, Place, Push, Pushed, View

GREY_COST = 2.3  # about what the best chip of a belly is worth
NEARNESS = (1.0, 0.5, 0.25)  # how much a chip of a window counts, outermost first
REACH = 1.1  # one push doesn't drop a chip that lies this far inside the rim
BOREDOM = 0.03  # with a channel, for each push into it that fed nobody


class Medium(Bot):
    """Stands at the best window, and pushes where the exit odds promise it the most."""

    def choose(self, view: View) -> Move:
        moves = choices(view)
        if view.phase is Phase.PLACE:
            return Place(max(view.free_channels, key=lambda channel: _appeal(view, channel)))
        if view.phase is Phase.PUSH:
            # Pushes into one channel can run straight through for ever, and then the bag never empties.
            tried = fruitless_pushes(view)
            hopes = {c: _promise(view, c) - BOREDOM * tried.count(c) for c in view.free_channels}
            return Push(view.hand[0], max(hopes, key=hopes.__getitem__))
        return moves[0]


def fruitless_pushes(view: View) -> list[int]:
    """The channels that were pushed into since a dragon last ate."""
    channels = []
    for event in reversed(view.history):
        if isinstance(event, Dropped) and event.seat is not None:
            break
        if isinstance(event, Pushed):
            channels.append(event.channel)
    return channels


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
