"""What a finished match means for the children's dragons: their eggs, and the buddy's rating."""

from game.present.family import buddy
from game.present.family.dragons import Dragons
from game.present.family.result import Result
from game.present.family.seats import BUDDY, Seats
from game.present.session.match import Match


def result_of(match: Match | None, dragons: Dragons) -> Result | None:
    """Of this game once it is over, and of the game before until then."""
    if match and match.game.is_over:
        game = match.game
        result = Result(match.seats, game.bellies, game.options.plan, game.goals)
        return dragons.with_eggs_and_flags(match.lasting_id, result)
    return match.last if match else None


def reward(match: Match | None, dragons: Dragons) -> None:
    """Repeated until the flight has been shown, since an outage may have let only the match be saved."""
    if match and match.game.is_over and not match.flight_shown and (result := result_of(match, dragons)):
        is_rated = bool(match.id) and not match.began  # without an id, an earlier release has rated it
        dragons.finish_game(match.lasting_id, result, match.people, is_rated)


def buddy_strength(seats: Seats, dragons: Dragons) -> float | None:
    """For a new game. None if there is no buddy, or if it plays for a newcomer."""
    if all(seat.player != BUDDY for seat in seats):
        return None
    return buddy.strength_for([dragons[seat.dragon].rating for seat in seats if not seat.is_bot])
