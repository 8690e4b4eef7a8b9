"""Each child's own dragon: the one place for its name, stars, outfit, babies and buddy rating."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.present.family import buddy
from game.present.family.document import FAMILY, HATCHING_GAMES, OUTFITS, Dragon, Egg, Family, Finish
from game.present.family.result import Result
from game.present.family.seats import DRAGONS, Seat, Seats, clean_name, read_lineup
from game.present.storage.documents import Documents
from game.present.storage.settings import BIG_OFFER, MOST_GAMES, Settings

KEY = "island"  # at first it held only the stars
KEPT_GAMES = 100  # a game is remembered for this many others, so that it counts once
GAMES_BEFORE_BIG = 2  # then a newcomer is offered the big volcano


class Look(NamedTuple):
    """How a dragon is drawn."""

    colour: str
    outfit: str = ""


class Dragons:
    def __init__(self, documents: Documents, settings: Settings) -> None:
        self._document, self._settings = documents.open(KEY, FAMILY), settings
        family = self._document.value
        if not family.migrated and _migrate(settings, family).dragons != family.dragons:
            self._document.migrate(partial(_migrate, settings))
        # Whose island, playground and workshop this tab shows. The router sets it from the tab's history, so
        # what is stored is only the default for a new tab.
        self.current = family.last

    def __getitem__(self, colour: str) -> Dragon:
        return self._document.value.dragons[colour]

    @property
    def offers_big_volcano(self) -> bool:
        """A family that began on the little volcano has played enough, and has yet to try the big one."""
        dragons = self._document.value.dragons.values()
        return (
            bool(self._settings.get(BIG_OFFER))
            and self._settings["volcano"] == "little"
            and any(dragon.games >= GAMES_BEFORE_BIG for dragon in dragons)
            and not any(kind.startswith("classic") for dragon in dragons for kind in dragon.flights)
        )

    def end_big_offer(self) -> None:
        self._settings.update(BIG_OFFER, lambda _: False)

    @property
    def unused(self) -> list[str]:
        """The dragons that no child uses."""
        return [colour for colour in DRAGONS if self[colour] == Dragon()]

    @property
    def all_open(self) -> bool:
        """A grown-up has opened all puzzles."""
        return self._document.value.all_open

    def look(self, colour: str) -> Look:
        return Look(colour, self[colour].outfit)

    def looks(self, seats: Seats) -> tuple[Look, ...]:
        """A computer player never wears a child's outfit."""
        return tuple(Look(seat.dragon) if seat.is_bot else self.look(seat.dragon) for seat in seats)

    def cast(self, own_seat: int = 0) -> list[Look]:
        """Who appears in a puzzle, by seat: the child's own dragon, and the others around it."""
        colours = [colour for colour in DRAGONS if colour != self.current]
        colours.insert(own_seat, self.current)
        return [self.look(colour) for colour in colours]

    def companions(self, seats: Seats) -> tuple[int | Egg | None, ...]:
        """By seat, the baby that comes along, or the egg until there is one. A computer has neither."""
        own = (None if seat.is_bot else self[seat.dragon] for seat in seats)
        return tuple(dragon and (dragon.companion if dragon.babies else dragon.egg) for dragon in own)

    def seat(self, colour: str) -> Seat:
        return Seat(colour, name=self[colour].name)

    def open_all(self, is_open: bool) -> None:
        self._document.update(lambda family: family._replace(all_open=is_open))

    def catch_up(self) -> None:
        self._document.refresh()

    def change(self, colour: str, change: Callable[[Dragon], Dragon]) -> None:
        self._document.update(lambda family: family.changing(colour, change))

    def play_as(self, colour: str, change: Callable[[Dragon], Dragon]) -> None:
        """A change that makes this the dragon who played last."""
        self.current = colour
        self._document.update(lambda family: family.changing(colour, change)._replace(last=colour))

    def choose(self, colour: str) -> None:
        self.play_as(colour, lambda dragon: dragon._replace(claimed=True))

    def rename(self, colour: str, name: str) -> None:
        self._document.migrate(partial(_migrate, self._settings))  # or it would bring a cleared name back
        self.change(colour, lambda dragon: dragon._replace(name=clean_name(name), claimed=True))

    def wear(self, colour: str, outfit: str) -> None:
        self.change(colour, lambda dragon: dragon._replace(outfit=outfit))

    def take_along(self, colour: str, baby: int) -> None:
        self.change(colour, lambda dragon: dragon._replace(picked=baby))

    def hatch(self, colour: str, baby: int) -> None:
        """The child has opened one of the dragon's `eggs`."""
        self.change(colour, lambda d: d._replace(babies=(*d.babies, baby)) if baby in d.eggs else d)

    def finish_game(self, game_id: str, result: Result, people: list[str], is_rated: bool) -> None:
        """Count the game for its people's eggs, flags and ratings. A second call for it does nothing."""

        def count(family: Family) -> Family:
            if game_id in family.finished:
                return family
            old = family.dragons
            new = {colour: _after_game(old[colour], colour, result, is_rated) for colour in people}
            finishes = {c: Finish(new[c].games, old[c].flights.get(result.kind, 0)) for c in people}
            finished = [*family.finished.items(), (game_id, finishes)][-KEPT_GAMES:]
            return family._replace(dragons={**old, **new}, finished=dict(finished))

        if people:
            self._document.update(count)

    def with_eggs_and_flags(self, game_id: str, result: Result) -> Result:
        """They are as that game left and found them, whatever has been played since."""
        finished = self._document.value.finished.get(game_id, {})
        finishes = [finished.get(seat.dragon, Finish(0)) for seat in result.seats]
        cracks = tuple(_cracks_after(finish.games) for finish in finishes)
        return result._replace(cracks=cracks, flags=tuple(finish.flag for finish in finishes))


def _after_game(dragon: Dragon, colour: str, result: Result, is_rated: bool) -> Dragon:
    furthest = max(dragon.flights.get(result.kind, 0), result.flight_of(colour))
    return dragon._replace(
        games=min(dragon.games + 1, MOST_GAMES),
        rating=buddy.rating_after(result, colour, dragon.rating) if is_rated else dragon.rating,
        flights={**dragon.flights, result.kind: furthest},
    )


def _cracks_after(games: int) -> int | None:
    """In the egg that a child's latest game counted for. None if it counted for none."""
    eggs = (Egg(baby, due - games) for baby, due in enumerate(HATCHING_GAMES) if 0 < games <= due)
    return next((egg.cracks for egg in eggs), None)


def _migrate(settings: Settings, family: Family) -> Family:
    """Earlier releases kept names, outfits and ratings with the settings."""
    if family.migrated:
        return family
    names = {seat.dragon: seat.name for seat in read_lineup(settings.get("lineup")) if not seat.is_bot}
    outfits, ratings = settings.get("outfits") or {}, settings.get("buddy") or {}
    dragons = {
        colour: dragon._replace(
            name=dragon.name or names.get(colour, ""),
            claimed=dragon.claimed or colour in names,
            outfit=dragon.outfit or (outfits[colour] if outfits.get(colour) in OUTFITS else ""),
            rating=dragon.rating or ratings.get(colour),
        )
        for colour, dragon in family.dragons.items()
    }
    return family._replace(dragons=dragons, migrated=True)
