"""Who takes part in the flight, and what each brings along."""

from typing import NamedTuple

from game.present.boardgame.flight.beats import Beat, Trip, trips_of
from game.present.family.buddy import rank_for, rank_of
from game.present.family.document import GAME_BABIES, GAMES_PER_EGG, Dragon, Egg
from game.present.family.dragons import Dragons, Look
from game.present.family.result import Result
from game.present.family.seats import BUDDY
from game.present.ui.texts import Texts


class Buddy(NamedTuple):
    """Its rank in this game, and in the next."""

    rank: int
    next_rank: int

    @property
    def has_risen(self) -> bool:
        return self.next_rank > self.rank


class Flyer(NamedTuple):
    seat: int
    look: Look
    name: str
    trip: Trip
    has_won: bool
    is_crowned: bool  # a team wins without crowns
    flag: int | None  # its furthest flight of this kind before, or 0. A computer has no flag
    companion: int | Egg | Buddy | None  # a number is a baby
    egg: Egg | None  # the one that this game counted for, until it has hatched

    @property
    def beats_best(self) -> bool:
        """A first flight beats nothing."""
        return bool(self.flag and self.trip.end > self.flag)

    @property
    def can_hatch(self) -> bool:
        return self.egg is not None and not self.egg.steps_left

    def passes_flag(self, field: int) -> bool:
        return self.beats_best and field - 1 == self.flag

    def holds_flag(self, beat: Beat) -> bool:
        """It takes its flag along when it passes it. After a first flight it is given one."""
        if self.flag is None or self.trip.end < max(1, self.flag):
            return False
        return beat.has_landed(self.trip) or 0 < self.flag < beat.field

    def key(self, part: str, index: int | str = "") -> str:
        return f"{part}{self.seat}.{index}"


def flyers_of(result: Result, dragons: Dragons, texts: Texts, strength: float | None) -> tuple[Flyer, ...]:
    """`strength` is the buddy's in that game. With None, it is shown as it is now."""
    seats, trips = result.seats, trips_of(result.bellies, result.team)
    looks, companions = dragons.looks(seats), dragons.companions(seats)
    ratings = [dragons[seat.dragon].rating for seat in seats if not seat.is_bot]
    next_rank = rank_for(ratings)
    buddy = Buddy(next_rank if strength is None else rank_of(strength), next_rank)
    return tuple(
        Flyer(
            number,
            looks[number],
            seat.called(texts),
            trips[number],
            has_won=number in result.winners,
            is_crowned=number in result.winners and not result.team,
            flag=None if seat.is_bot else result.flags[number],
            companion=buddy if seat.player == BUDDY else companions[number],
            egg=_egg_of(dragons[seat.dragon], result.cracks[number]),
        )
        for number, seat in enumerate(seats)
    )


def _egg_of(dragon: Dragon, cracks: int | None) -> Egg | None:
    egg, has_hatched = dragon.egg, cracks == GAMES_PER_EGG and not dragon.eggs
    return egg if egg and egg.baby in GAME_BABIES and cracks and not has_hatched else None
