"""What everyone saw happen, read from the public history."""

from game.core import Cleared, Dropped, View
from game.core.chips import Chips
from game.present.board.strays import Missed


def bellies_of(view: View) -> list[Chips]:
    drops = [event for event in view.history if type(event) is Dropped]
    return [tuple(drop.chip for drop in drops if drop.seat == seat) for seat in range(view.players)]


def missed_this_turn(view: View) -> list[Missed]:
    missed = []
    for event in reversed(view.history):
        if isinstance(event, Cleared):
            break
        if isinstance(event, Dropped) and event.seat is None:
            missed.append(Missed(event.chip, event.channel))
    return missed[::-1]
