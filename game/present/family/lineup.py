"""Who played last, as set-up offers it again."""

from game.present.family.dragons import Dragons
from game.present.family.seats import DRAGONS, Seats, read_lineup, write_seats
from game.present.storage.settings import Settings


class Lineup:
    def __init__(self, settings: Settings, dragons: Dragons) -> None:
        self._settings, self._dragons = settings, dragons
        self._names = {colour: dragons[colour].name for colour in DRAGONS}  # as this tab last knew them

    @property
    def seats(self) -> Seats:
        seats = read_lineup(self._settings.get("lineup"))
        return tuple(s if s.is_bot else s._replace(name=self._dragons[s.dragon].name) for s in seats)

    def remember(self, seats: Seats) -> None:
        """Each person's dragon keeps their name, and one of them is the dragon who played last."""
        self._settings.update("lineup", lambda _: write_seats(seats))
        people = {seat.dragon: seat.name for seat in seats if not seat.is_bot}
        for colour, name in people.items():
            self._dragons.change(colour, lambda dragon: dragon._replace(claimed=True))
            if name != self._names[colour]:  # or an older tab would undo a newer one's renaming
                self.rename(colour, name)
        if people and self._dragons.current not in people:
            self._dragons.choose(next(iter(people)))

    def rename(self, colour: str, name: str) -> None:
        self._names[colour] = name
        self._dragons.rename(colour, name)
