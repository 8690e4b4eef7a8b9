"""Between destinations and what the address says, and the hatching scene that can lie on the way."""

from game.present.family.document import GAME_BABIES
from game.present.family.dragons import Dragons
from game.present.navigator import Destination, To, ToHatching, ToOops, ToPlay, ToPuzzle, ToSetup
from game.present.session.address import Location, PuzzleLocation
from game.present.session.looking_back import LookingBack
from game.present.session.session import Session

_LOCATIONS: dict[To, Location | PuzzleLocation] = {
    To.SETUP: Location.TITLE,
    To.REPLAY: Location.REPLAY,
    To.ISLAND: PuzzleLocation("island"),
    To.ENDING: PuzzleLocation("ending"),
    To.PLAYGROUND: Location.PLAYGROUND,
    To.WORKSHOP: Location.WORKSHOP,
}


def location_of(to: Destination, session: Session) -> Location | PuzzleLocation | None:
    """None leaves the address as it is."""
    match to:
        case ToSetup():
            return Location.TITLE
        case ToPlay() | To.PRACTICE:
            return Location.GAME
        case To.FLIGHT:
            return Location.GAME if session.view.is_over else Location.RESULT
        case ToPuzzle(name):
            return PuzzleLocation(name)
        case ToHatching():
            return Location.HATCHING
    return _LOCATIONS.get(to) if isinstance(to, To) else None


def destination_of(
    location: Location | PuzzleLocation, session: Session, looking_back: LookingBack, dragons: Dragons
) -> Destination | None:
    """None means the match as it stands."""
    match location:
        case Location.HATCHING:
            if owner := _first_with_egg([*_people(session), dragons.current], dragons):
                after_game = ToPlay() if session.is_running else To.SETUP
                return ToHatching(owner, after_game if dragons[owner].eggs[0] in GAME_BABIES else To.ISLAND)
            return None if session.is_running else To.SETUP
        case Location.RESULT:
            return To.FLIGHT if session.result else None
        case Location.REPLAY if not looking_back.lift_lid():
            return None
    known = next((to for to in _LOCATIONS if _LOCATIONS[to] == location), None)
    return known or (ToPuzzle(location.name) if isinstance(location, PuzzleLocation) else None)


def by_way_of_eggs(
    at: Destination | None, to: Destination, session: Session, dragons: Dragons
) -> Destination:
    """An egg that is ready comes first, so that no way on skips it."""
    results, owners = (To.FLIGHT, To.REPLAY), []
    if isinstance(to, ToOops | ToHatching) or to in results:
        return to
    if isinstance(at, ToHatching):
        owners = [colour for colour in _people(session) if colour != at.colour]
    elif at in results:
        owners = _people(session)
    elif isinstance(at, ToPuzzle) or to in (To.ISLAND, To.PLAYGROUND):
        owners = [dragons.current]
    return ToHatching(owner, to) if (owner := _first_with_egg(owners, dragons)) else to


def _people(session: Session) -> list[str]:
    """The dragons of those who played the last game."""
    result = session.result
    return [seat.dragon for seat in result.seats if not seat.is_bot] if result else []


def _first_with_egg(colours: list[str], dragons: Dragons) -> str | None:
    return next((colour for colour in colours if dragons[colour].eggs), None)
