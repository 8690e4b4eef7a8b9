"""Each child's own dragon: the one place for its name, stars, outfit, babies and buddy rating."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.present.family import buddy
from game.present.family.document import FAMILY, GAME_BABIES, GAMES_PER_EGG, OUTFITS, Dragon, Family
from game.present.family.result import Result
from game.present.family.seats import DRAGONS, Seats, clean_name, read_lineup
from game.present.storage.documents import Documents
from game.present.storage.settings import MOST_GAMES, Settings
from game.present.ui.texts import Texts

KEY = "island"  # at first it held only the stars
KEPT_GAMES = 100  # a game is remembered for this many others, so that it counts once


class Look(NamedTuple):
    """How a dragon is drawn."""

    colour: str
    outfit: str = ""


class Dragons:
    def __init__(self, documents: Documents, settings: Settings) -> None:
        self._document = documents.open(KEY, FAMILY)
        family = self._document.value
        if not family.migrated and _migrate(settings, family).dragons != family.dragons:
            self._document.update(partial(_migrate, settings))
        self.current = family.last  # whose island, playground and workshop this tab shows

    def __getitem__(self, colour: str) -> Dragon:
        return self._document.value.dragons[colour]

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

    def called(self, colour: str, texts: Texts) -> str:
        return self[colour].name or texts(f"dragon.{colour}")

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
        self.change(colour, lambda dragon: dragon._replace(name=clean_name(name), claimed=True))

    def wear(self, colour: str, outfit: str) -> None:
        self.change(colour, lambda dragon: dragon._replace(outfit=outfit))

    def hatch(self, colour: str, baby: int) -> None:
        """The child has opened one of the dragon's `eggs`."""
        self.change(colour, lambda d: d._replace(babies=(*d.babies, baby)) if baby in d.eggs else d)

    def finish_game(self, game_id: str, result: Result, people: list[str], is_rated: bool) -> None:
        """Crack the people's eggs, and let the buddy learn. A second call for the same game does nothing."""

        def count(family: Family) -> Family:
            if game_id in family.finished:
                return family
            dragons = dict(family.dragons)
            for colour in people:
                dragon = dragons[colour]
                rating = buddy.rating_after(result, colour, dragon.rating) if is_rated else dragon.rating
                dragons[colour] = dragon._replace(games=min(dragon.games + 1, MOST_GAMES), rating=rating)
            finished = [*family.finished.items(), (game_id, {c: dragons[c].games for c in people})]
            return family._replace(dragons=dragons, finished=dict(finished[-KEPT_GAMES:]))

        if people:
            self._document.update(count)

    def cracks_after(self, game_id: str, seats: Seats) -> tuple[int | None, ...]:
        """By seat, the cracks in its egg once that game had ended. None where it cracked no egg."""
        games = self._document.value.finished.get(game_id, {})
        counts = (games.get(seat.dragon, 0) for seat in seats)
        last = GAMES_PER_EGG * len(GAME_BABIES)
        return tuple((count - 1) % GAMES_PER_EGG + 1 if 0 < count <= last else None for count in counts)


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
