"""What a hint can say of a move: reasons that a child can check in the windows."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import takewhile

from game.bots.advice import front_chip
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
    SHARES = "shares"  # it will likely bring the chip to a team-mate
    GREY_AWAY = "grey_away"  # it likely sends a grey chip to a rival
    AFTER_GREY = "after_grey"  # it likely drops the grey chip in front, and the good one follows in this turn
    SOON = "soon"  # it begins a turn's plan that brings the chip, to you or a team-mate
    KEEPS = "keeps"  # it likely keeps the grey chip from dropping, at your window or a team-mate's
    DENIES = "denies"  # it likely leaves a rival's good chip where it is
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
            yield Hint(move, Why.SAFE, window[0], move.channel, index=0) if window else Hint(move, Why.SAFE)
        if chip in before_grey:
            index = window.index(chip)
            source = prospects.source(move.channel, index)
            yield Hint(move, Why.COMING, chip, move.channel, index=index, source=source)


def _push_reasons(prospects: Prospects, move: Push) -> Iterator[Hint]:
    position, places = prospects.position, prospects.places
    view, me = position.view, position.view.to_move
    drops = position.forecast(position.gaps, move.channel).drops
    others = [seat for seat in range(view.players) if seat != me]
    friends, rivals = ([me, *others], []) if view.options.team else ([me], others)

    def facing(seats: list[int], grey: bool) -> list[int]:
        """Those with a grey chip in front, or those with a good one: the best chip first."""
        fronts = {seat: chip for seat in seats if (chip := front_chip(view, places[seat]))}
        return sorted((s for s in fronts if (fronts[s] is Chip.GREY) == grey), key=lambda s: -fronts[s].worth)

    def about(why: Why, seat: int, index: int = 0, source: int | None = None) -> Hint:
        chip = view.windows[places[seat]][index].chip
        return Hint(move, why, chip, places[seat], None if seat == me else seat, index=index, source=source)

    for seat in facing(friends, grey=False):
        if drops[places[seat]] >= LIKELY:
            yield about(Why.FEEDS if seat == me else Why.SHARES, seat, source=move.channel)
    for seat in facing(rivals, grey=True):
        if drops[places[seat]] >= LIKELY:
            yield about(Why.GREY_AWAY, seat, source=move.channel)
    for seat in facing(friends, grey=True):
        good = [index for index, disc in enumerate(view.windows[places[seat]]) if disc.chip.worth]
        if good and drops[places[seat]] >= LIKELY:
            yield about(Why.AFTER_GREY, seat, good[0], source=move.channel)
    for seat in facing(friends, grey=False):
        if drops[places[seat]] < LIKELY:
            yield about(Why.SOON, seat, source=prospects.source(places[seat], 0))
    for seat in facing(friends, grey=True):
        if drops[places[seat]] <= UNLIKELY:
            yield about(Why.KEEPS, seat)
    for seat in facing(rivals, grey=False):
        if drops[places[seat]] <= UNLIKELY:
            yield about(Why.DENIES, seat)
