"""Between destinations and locations, and the egg that can lie on the way."""

from game.present.family.dragons import Dragons
from game.present.family.result import Result
from game.present.navigator import Destination, To, ToHatching, ToPlay, ToPuzzle, ToSetup
from game.present.session.location import ENDING, ISLAND, Location, ScreenName

_RESULTS = (ScreenName.RESULT, ScreenName.REPLAY)
_LOCATIONS = {
    To.SETUP: Location(ScreenName.TITLE),
    To.PRACTICE: Location(ScreenName.GAME),
    To.FLIGHT: Location(ScreenName.RESULT),
    To.REPLAY: Location(ScreenName.REPLAY),
    To.ISLAND: Location(ScreenName.PUZZLE, ISLAND),
    To.ENDING: Location(ScreenName.PUZZLE, ENDING),
    To.PLAYGROUND: Location(ScreenName.PLAYGROUND),
    To.WORKSHOP: Location(ScreenName.WORKSHOP),
}


def location_of(to: Destination) -> Location:
    """Of a screen. It names no child and no save."""
    match to:
        case ToSetup():
            return Location(ScreenName.TITLE)
        case ToPlay():
            return Location(ScreenName.GAME)
        case ToPuzzle(name):
            return Location(ScreenName.PUZZLE, name)
        case To():
            return _LOCATIONS[to]
    raise LookupError(to)


def destination_of(location: Location) -> Destination:
    """For a game, the router looks at the match instead."""
    if location.screen is ScreenName.HATCHING:
        return ToHatching(location.child)
    screen = Location(location.screen, location.puzzle)
    return next((to for to in _LOCATIONS if _LOCATIONS[to] == screen), ToPuzzle(location.puzzle))


def egg_on_the_way(here: Location, goal: Location, result: Result | None, dragons: Dragons) -> str | None:
    """The child whose ready egg comes first, so that no way on skips it."""
    owners: list[str] = []
    if here.is_puzzle or goal.puzzle == ISLAND or goal.screen is ScreenName.PLAYGROUND:
        owners = [goal.child]
    elif (here.screen in _RESULTS or here.then) and not goal.is_a_childs and goal.screen not in _RESULTS:
        owners = people_of(result)
    return next((colour for colour in owners if dragons[colour].eggs), None)


def people_of(result: Result | None) -> list[str]:
    return [seat.dragon for seat in result.seats if not seat.is_bot] if result else []
