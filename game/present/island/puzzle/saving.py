"""What a dragon keeps of one puzzle: the moves so far, its last solution, and its stars."""

from collections.abc import Callable, Mapping

from game.present.family.document import Dragon, Unfinished
from game.present.family.joining import merged_stars
from game.present.island.progress import Progress, day_of
from game.present.island.stars import NO_STARS, Star
from game.present.ui.device import Host
from game.puzzles import PUZZLES

KEPT = 31  # moves are kept for this many daily puzzles, and this many made ones. Stars are kept for ever


class SavedPuzzle:
    """`name` is that of an island's puzzle, a daily puzzle's date, or a made puzzle's code.

    Each embedded game has its own moves. The stars are the dragon's everywhere.
    """

    def __init__(self, progress: Progress, name: str, host: Host) -> None:
        self._progress, self._name = progress, name
        self._key = f"{name} in {host.slot}" if host.embedded else name

    @property
    def stars(self) -> Star:
        return self._progress.stars.get(self._name, NO_STARS)

    @property
    def solution(self) -> Unfinished | None:
        solution = self._own(self._progress.own.solutions)
        return solution if solution.moves else None

    def read(self) -> Unfinished:
        """The moves so far, also those of another tab."""
        self._progress.dragons.catch_up()
        return self._own(self._progress.own.unfinished)

    def leave(self, before: Unfinished, left: Unfinished) -> None:
        """Keep the puzzle as it stands, unless another tab has played on from `before`."""

        def change(dragon: Dragon) -> Dragon:
            stored = self._own(dragon.unfinished)
            moves = left.moves if stored.moves in ("", before.moves) else stored.moves
            kept = Unfinished(moves, left.hinted or stored.hinted)
            return dragon._replace(unfinished=self._with(dragon.unfinished, kept))

        self._change(change)

    def win(self, stars: Star, solution: Unfinished, outfit: str = "") -> None:
        """A made puzzle adds no stars to the dragon's, since anyone can make an easy one."""
        won = {} if _kind(self._name) == "made" else {self._name: stars}

        def change(dragon: Dragon) -> Dragon:
            return dragon._replace(
                stars=merged_stars(dragon.stars, won),
                unfinished=self._with(dragon.unfinished, Unfinished()),
                solutions=self._with(dragon.solutions, solution),
                outfit=outfit or dragon.outfit,
            )

        self._change(change)

    def reopen(self) -> None:
        """Let the puzzle open unsolved. A daily puzzle keeps its result, so that it can be copied again."""
        if self.solution and _kind(self._name) != "daily":
            self._change(lambda dragon: dragon._replace(solutions=self._with(dragon.solutions, Unfinished())))

    def _own(self, puzzles: Mapping[str, Unfinished]) -> Unfinished:
        """Earlier releases stored an embedded game's moves under the plain name."""
        return puzzles.get(self._key, puzzles.get(self._name, Unfinished()))

    def _change(self, change: Callable[[Dragon], Dragon]) -> None:
        self._progress.dragons.play_as(self._progress.dragon, change)

    def _with(self, puzzles: Mapping[str, Unfinished], moves: Unfinished) -> dict[str, Unfinished]:
        """With this puzzle's moves last, and without the oldest of its kind."""
        kept = {name: other for name, other in puzzles.items() if name != self._key}
        if any(moves) or self._key != self._name:
            kept[self._key] = moves
        if (kind := _kind(self._name)) != "island":
            for name in [name for name in kept if _kind(name) == kind][:-KEPT]:
                del kept[name]
        return kept


def _kind(key: str) -> str:
    name = key.partition(" in ")[0]
    return "island" if name in PUZZLES else "daily" if day_of(name) else "made"
