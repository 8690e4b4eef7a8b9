"""What a hint can say of a move: reasons that a child can check in the windows."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import takewhile

from game.bots.odds import forecast
from game.bots.prospects import Prospects
from game.core import Chip, Move, Place, Push

LIKELY = 0.6  # that the very next push drops a chip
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
    chance: float = 0.0  # that the reason comes true in this turn; 0 if it promises nothing
    index: int | None = None  # which disc of that window the chip is, from the outermost
    source: int | None = None  # the channel whose push most likely brings the chip


def reasons(prospects: Prospects, move: Place | Push) -> Iterator[Hint]:
    """What could be promised of a move, the best news first, and as yet without a chance."""
    return _place_reasons(prospects, move) if isinstance(move, Place) else _push_reasons(prospects, move)


def _place_reasons(prospects: Prospects, move: Place) -> Iterator[Hint]:
    window = [disc.chip for disc in prospects.position.view.windows[move.channel]]
    before_grey = list(takewhile(lambda chip: chip is not Chip.GREY, window))
    for chip in (Chip.YELLOW, Chip.ORANGE, Chip.RED):
        # Most chips are red, so "no grey" is the better news.
        if chip is Chip.RED and Chip.GREY not in window:
            yield Hint(move, Why.SAFE)
        if chip in before_grey:
            index = window.index(chip)
            source = prospects.source(move.channel, index)
            yield Hint(move, Why.COMING, chip, move.channel, index=index, source=source)


def _push_reasons(prospects: Prospects, move: Push) -> Iterator[Hint]:
    view = prospects.position.view
    drops = forecast(prospects.position.gaps, move.channel).drops
    outermost = {channel: window[0].chip for channel, window in enumerate(view.windows) if window}
    own = prospects.places[view.to_move]
    if own in outermost and outermost[own] is not Chip.GREY and drops[own] >= LIKELY:
        yield Hint(move, Why.FEEDS, outermost[own], own, index=0, source=move.channel)
    for seat, place in enumerate(prospects.places):
        if place != own and outermost.get(place) is Chip.GREY and drops[place] >= LIKELY:
            yield Hint(move, Why.GREY_AWAY, Chip.GREY, place, seat, index=0, source=move.channel)
    if outermost.get(own) is Chip.GREY and drops[own] <= UNLIKELY:
        yield Hint(move, Why.KEEPS, Chip.GREY, own, index=0)
