"""What the dragon whose island it is has done there."""

from collections.abc import Mapping
from datetime import date
from functools import partial

from game.present.family.document import Dragon, Star, Unfinished
from game.present.family.dragons import Dragons
from game.present.family.seats import DRAGONS
from game.present.island.stars import Stars, merged_stars, open_puzzles
from game.puzzles import PUZZLES

KEPT_DAYS = 31  # the daily puzzles played last keep their moves. Stars are kept for ever


class Progress:
    def __init__(self, dragons: Dragons, child: str = "") -> None:
        self.dragons, self._child = dragons, child
        self._visited: dict[str, str] = {}

    @property
    def dragon(self) -> str:
        return self._child or self.dragons.current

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
        touched = {*self.stars, *self.own.unfinished}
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
        begun = (name for name, left in self.own.unfinished.items() if left.moves and name not in self.stars)
        return sorted(filter(None, map(day_of, begun)), reverse=True)

    def unfinished(self, name: str) -> Unfinished:
        return self.own.unfinished.get(name, Unfinished())

    def visit(self, name: str) -> None:
        self._visited[self.dragon] = name

    def gains(self, carried: Mapping[str, Dragon]) -> dict[str, tuple[Dragon, Dragon]]:
        """Each dragon that a link would change, before and after."""
        pairs = {c: (self.dragons[c], _joined(self.dragons[c], theirs)) for c, theirs in carried.items()}
        return {colour: (before, after) for colour, (before, after) in pairs.items() if before != after}

    def add(self, carried: Mapping[str, Dragon]) -> None:
        """Take in what a link carries."""
        for colour, theirs in carried.items():
            self.dragons.change(colour, partial(_joined, theirs=theirs))

    def leave(self, name: str, before: Unfinished, left: Unfinished) -> None:
        """Keep a puzzle as it stands, unless another tab has played on from `before`."""

        def change(dragon: Dragon) -> Dragon:
            stored = dragon.unfinished.get(name, Unfinished())
            moves = left.moves if stored.moves in ("", before.moves) else stored.moves
            kept = Unfinished(moves, left.hinted or stored.hinted)
            return dragon._replace(unfinished=_with(dragon.unfinished, name, kept))

        self.dragons.play_as(self.dragon, change)

    def win(self, name: str, star: Star, solution: Unfinished, outfit: str = "") -> None:
        def change(dragon: Dragon) -> Dragon:
            return dragon._replace(
                stars=merged_stars(dragon.stars, {name: star}),
                unfinished=_with(dragon.unfinished, name, Unfinished()),
                solutions=_with(dragon.solutions, name, solution) if day_of(name) else dragon.solutions,
                outfit=outfit or dragon.outfit,
            )

        self.dragons.play_as(self.dragon, change)


def _joined(ours: Dragon, theirs: Dragon) -> Dragon:
    """With all that it has earned on either device. An outfit that it wears here stays on."""
    return ours._replace(
        stars=merged_stars(ours.stars, theirs.stars),
        outfit=ours.outfit or theirs.outfit,
        games=max(ours.games, theirs.games),
        babies=tuple(dict.fromkeys(ours.babies + theirs.babies)),
    )


def day_of(name: str) -> date | None:
    """The date of a daily puzzle's name, such as 2027-03-01."""
    try:
        day = date.fromisoformat(name)
    except ValueError:
        return None
    return day if day.isoformat() == name else None


def _with(puzzles: Mapping[str, Unfinished], name: str, left: Unfinished) -> dict[str, Unfinished]:
    kept = {other: its for other, its in puzzles.items() if other != name}
    if any(left):
        kept[name] = left
    old = [other for other in kept if day_of(other)][:-KEPT_DAYS]
    return {other: its for other, its in kept.items() if other not in old}
