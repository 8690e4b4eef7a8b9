"""One game on the school's board, with a note of each decision of the learner's dragon."""

from typing import NamedTuple

from game.core import Event, Game, Move, View


class Note(NamedTuple):
    view: View  # that `choose` was given
    move: Move | None  # None if it failed
    printed: str


class Journal:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.view = game.view()
        self.notes: list[Note] = []
        self._picked: int | None = None  # None follows the newest

    @property
    def shown(self) -> int:
        """The index of the note that the learner reads."""
        return len(self.notes) - 1 if self._picked is None else self._picked

    def leaf(self, by: int) -> None:
        index = max(0, self.shown + by)
        self._picked = index if index < len(self.notes) - 1 else None

    def note(self, move: Move | None, printed: str) -> None:
        self.notes.append(Note(self.view, move, printed))

    def play(self, move: Move) -> tuple[Event, ...]:
        self.game, events = self.game.play(move)
        self.view = self.game.view()
        return events
