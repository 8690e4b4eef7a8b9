"""A good move, and a reason for it that a child can check in the windows."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import takewhile

from game.bots.bot import Thought
from game.bots.hard import Hard
from game.bots.odds import forecast, gaps_of
from game.core import Chip, Move, Place, Push, View

LIKELY = 0.6
UNLIKELY = 0.2


class Why(StrEnum):
    ROLL = "roll"
    COMING = "coming"  # a good chip is coming to this place, with no grey one in front of it
    SAFE = "safe"  # this window shows no grey chip
    BEST = "best"  # nothing better to say of this place
    FEEDS = "feeds"  # this push will likely bring the chip to your dragon
    GREY_AWAY = "grey_away"  # it likely sends a grey chip to another dragon
    KEEPS = "keeps"  # it likely keeps the grey chip at your window from dropping
    HARMLESS = "harmless"  # nothing better to say of this push


@dataclass(frozen=True)
class Hint:
    move: Move
    why: Why
    chip: Chip | None = None  # the chip that the reason is about
    channel: int | None = None  # the window where that chip lies now
    seat: int | None = None  # the other dragon concerned


def hint(view: View) -> Thought[Hint]:
    """The hard dragon's move, explained. It is thought out in slices, as `Bot.think` is."""
    move = yield from Hard().think(view)
    if isinstance(move, Place):
        return _explain_place(view, move)
    if isinstance(move, Push):
        return _explain_push(view, move)
    return Hint(move, Why.ROLL)


def _explain_place(view: View, move: Place) -> Hint:
    window = [disc.chip for disc in view.windows[move.channel]]
    before_grey = takewhile(lambda chip: chip is not Chip.GREY, window)
    best = max(before_grey, key=lambda chip: chip.worth, default=None)
    # Most chips are red, so "no grey" is the better news.
    if Chip.GREY not in window and best in (Chip.RED, None):
        return Hint(move, Why.SAFE)
    if best:
        return Hint(move, Why.COMING, best, move.channel)
    return Hint(move, Why.BEST)


def _explain_push(view: View, move: Push) -> Hint:
    drops = forecast(gaps_of(view.windows), move.channel).drops
    reasons = {}
    for seat, place in enumerate(view.places):
        if place is None or not view.windows[place]:
            continue
        chip, own = view.windows[place][0].chip, seat == view.to_move
        if own and chip is not Chip.GREY and drops[place] >= LIKELY:
            return Hint(move, Why.FEEDS, chip, place)
        if not own and chip is Chip.GREY and drops[place] >= LIKELY:
            reasons[Why.GREY_AWAY] = Hint(move, Why.GREY_AWAY, chip, place, seat)
        if own and chip is Chip.GREY and drops[place] <= UNLIKELY:
            reasons[Why.KEEPS] = Hint(move, Why.KEEPS, chip, place)
    return reasons.get(Why.GREY_AWAY) or reasons.get(Why.KEEPS) or Hint(move, Why.HARMLESS)
