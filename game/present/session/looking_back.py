"""What may be seen of a match's past: its last push, and the whole game once the lid is lifted."""

from collections.abc import Generator

from game.present.session.recording import Moment, RecordedMove, last_push, moment_of, record
from game.present.session.saves import Saves


class LookingBack:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves

    def lift_lid(self) -> bool:
        """Once a game is over, its inside may be seen. The next one then gets a new filling."""
        match = self._saves.match
        return match is not None and match.game.is_over and self._saves.store(match._replace(looked=True))

    def inside(self) -> Moment:
        """With every disc, if the lid has been lifted."""
        match = self._saves.current
        return moment_of(match.game) if match.looked else Moment(match.game.view(), ())

    def recording(self) -> Generator[None, None, list[RecordedMove]]:
        """Every move of a game whose lid has been lifted."""
        match = self._saves.current
        return (yield from record(match.game)) if match.looked else []

    def last_push(self) -> Generator[None, None, RecordedMove | None]:
        match = self._saves.current
        return last_push(match.game, match.before_push)
