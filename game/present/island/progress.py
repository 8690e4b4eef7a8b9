"""What the dragon whose island it is has done there."""

from datetime import date

from game.present.family.document import Dragon, Unfinished
from game.present.family.dragons import Dragons
from game.present.family.seats import DRAGONS
from game.present.island.stars import Stars, open_puzzles
from game.puzzles import PUZZLES


class Progress:
    def __init__(self, dragons: Dragons) -> None:
        self.dragons = dragons
        self._visited: dict[str, str] = {}

    @property
    def dragon(self) -> str:
        return self.dragons.current

    @property
    def own(self) -> Dragon:
        return self.dragons[self.dragon]

    @property
    def everyone(self) -> dict[str, Dragon]:
        return {colour: self.dragons[colour] for colour in DRAGONS}

    @property
    def stars(self) -> Stars:
        return self.own.stars

    @property
    def visited(self) -> str | None:
        """The island's puzzle that was open last."""
        return self._visited.get(self.dragon)

    @property
    def offered(self) -> list[str]:
        """The unsolved puzzles that the map lets the child open."""
        if self.dragons.all_open:
            return [name for name in PUZZLES if name not in self.stars]
        return open_puzzles(self.stars)

    @property
    def ahead(self) -> str | None:
        """The open puzzle that the dragon has got to: one that it left behind doesn't hold it back."""
        offered, names = open_puzzles(self.stars), list(PUZZLES)
        if not offered:
            return None
        touched = {*self.stars, *self._unfinished}
        furthest = max((i for i in range(names.index(offered[-1]) + 1) if names[i] in touched), default=0)
        return next(name for name in offered if names.index(name) >= furthest)

    def next_unsolved(self, after: str) -> str | None:
        """From the last puzzle it goes on with the first. None if no other is left."""
        names = list(PUZZLES)
        at = names.index(after)
        return next((name for name in names[at + 1 :] + names[:at] if name not in self.stars), None)

    @property
    def unfinished_days(self) -> list[date]:
        """The daily puzzles that were begun and never solved, the latest first."""
        begun = (name for name, left in self._unfinished.items() if left.moves and name not in self.stars)
        return sorted(filter(None, map(day_of, begun)), reverse=True)

    @property
    def _unfinished(self) -> dict[str, Unfinished]:
        """By puzzle. An embedded game stores its moves under "NAME in SLOT"."""
        return {name.partition(" in ")[0]: left for name, left in self.own.unfinished.items()}

    def visit(self, name: str) -> None:
        self._visited[self.dragon] = name


def day_of(name: str) -> date | None:
    """The date of a daily puzzle's name, such as 2027-03-01."""
    try:
        day = date.fromisoformat(name)
    except ValueError:
        return None
    return day if day.isoformat() == name else None
