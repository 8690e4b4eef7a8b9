"""How strong the buddy is against each dragon. The bots are imported late, to start sooner."""

from game.present.session.result import Result
from game.present.session.seats import BUDDY, Seats
from game.present.storage.settings import Settings

KEY = "buddy"


def strength_against(seats: Seats, settings: Settings) -> float | None:
    """It plays for the weakest person at the game. None if one of them is a newcomer."""
    ratings = _ratings(settings)
    people = [seat.dragon for seat in seats if not seat.is_bot]
    if not people or not _has_buddy(seats) or not ratings.keys() >= set(people):
        return None
    return min(ratings[dragon][0] for dragon in people)


def newcomers_strength() -> float:
    from game.bots.buddy import Rating

    return Rating().strength


def learn_from(result: Result, settings: Settings) -> None:
    if not _has_buddy(result.seats):
        return
    from game.bots.buddy import Rating

    ratings, scored = _ratings(settings), list(zip(result.seats, result.scores, strict=True))
    buddy_points = max(points for seat, points in scored if seat.player == BUDDY)
    for seat, points in scored:
        if not seat.is_bot:
            ratings[seat.dragon] = Rating(*ratings.get(seat.dragon, ())).after(points, buddy_points)
    settings.remember(KEY, {dragon: list(rating) for dragon, rating in ratings.items()})


def _has_buddy(seats: Seats) -> bool:
    return any(seat.player == BUDDY for seat in seats)


def _ratings(settings: Settings) -> dict[str, tuple[float, int]]:
    stored, ratings = settings.recall(KEY), {}
    for dragon, rating in stored.items() if isinstance(stored, dict) else ():
        match rating:
            case [float() | int() as strength, int(games)] if 0 <= strength <= 1 and games >= 0:
                ratings[dragon] = float(strength), games
    return ratings
