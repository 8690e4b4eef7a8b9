"""How strong the buddy is against each dragon. The bots are imported late, to start sooner."""

from game.present.family.result import Result
from game.present.family.seats import BUDDY

Rated = tuple[float, int] | None  # None is a newcomer
RANKS = 5
NEWCOMERS_RANK = 2  # stated here, so that the title need not import the bots


def strength_for(ratings: list[Rated]) -> float | None:
    """It plays for the weakest person at the game. None if one of them is a newcomer."""
    return min(rating[0] for rating in ratings if rating) if ratings and all(ratings) else None


def newcomers_strength() -> float:
    from game.bots.buddy import Rating

    return Rating().strength


def rating_after(result: Result, colour: str, rating: Rated) -> Rated:
    scored = list(zip(result.seats, result.scores, strict=True))
    buddies = [points for seat, points in scored if seat.player == BUDDY]
    if not buddies or result.team:
        return rating
    from game.bots.buddy import Rating

    own = next(points for seat, points in scored if seat.dragon == colour)
    return (Rating(*rating) if rating else Rating()).after(own, max(buddies))


def rank_of(strength: float | None) -> int:
    """From 1 to `RANKS`. None is a newcomer's strength."""
    return NEWCOMERS_RANK if strength is None else 1 + round(strength * (RANKS - 1))


def rank_for(ratings: list[Rated]) -> int:
    """The rank at which it would now play the people with these ratings."""
    return rank_of(strength_for(ratings))
