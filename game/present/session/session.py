"""The match that is being played. A screen gets a view of it, and sends it moves."""

from collections.abc import Iterator

from game.core import Event, Game, Move, Pushed, Reason, Shoved, View
from game.present.family import buddy
from game.present.family.dragons import Dragons
from game.present.family.result import Result
from game.present.family.seats import BUDDY, Seats
from game.present.session.match import is_running
from game.present.session.recording import snapshot
from game.present.session.rewards import result_of
from game.present.session.saves import Saves
from game.present.session.tray import Tray


class Session:
    """Every change is saved before it is returned. A false result means that another tab has played on."""

    def __init__(self, saves: Saves, dragons: Dragons) -> None:
        self._saves, self._dragons = saves, dragons
        self._view: tuple[Game, View] | None = None

    @property
    def has_match(self) -> bool:
        return self._saves.match is not None

    @property
    def is_running(self) -> bool:
        """There is a match, and its flight has not been shown."""
        return is_running(self._saves.match)

    @property
    def view(self) -> View:
        game = self._saves.current.game
        if self._view is None or self._view[0] is not game:
            self._view = game, game.view()
        return self._view[1]

    @property
    def moves(self) -> int:
        return self._saves.current.game.moves if self.has_match else 0

    @property
    def seats(self) -> Seats:
        return self._saves.current.seats

    @property
    def tray(self) -> Tray:
        return self._saves.current.tray

    @property
    def strength(self) -> float:
        """The buddy's in this game, or 0 without one."""
        if all(seat.player != BUDDY for seat in self.seats):
            return 0
        strength = self._saves.current.strength
        return buddy.newcomers_strength() if strength is None else strength

    @property
    def result(self) -> Result | None:
        """Of this game once it is over, and of the game before until then."""
        return result_of(self._saves.match, self._dragons)

    def catch_up(self) -> bool:
        """Take over what another tab has saved. True if there was something."""
        return self._saves.catch_up()

    def why_not(self, move: Move) -> Reason | None:
        return self._saves.current.game.why_not(move)

    def foresee(self, channel: int) -> Shoved | None:
        """How the discs will move at the next push into a channel, or None for a jam. It is secret.

        It can be asked from the start of a turn. The push then has nothing to solve, whatever its colour.
        """
        return self._saves.current.game.foresee(channel)

    def work_ahead(self, channel: int) -> Iterator[None]:
        return self._saves.current.game.work_ahead(channel)

    def play(self, move: Move) -> tuple[Event, ...]:
        match = self._saves.current
        game, events = match.game.play(move)
        after = match._replace(
            game=game,
            tray=match.tray.after(events),
            id=match.lasting_id if game.is_over else match.id,
            last=None if game.is_over else match.last,
            before_push=snapshot(match.game) if isinstance(events[0], Pushed) else match.before_push,
        )
        return events if self._saves.store(after) else ()

    def choose(self, slot: int) -> bool:
        """Pick the chip of the hand that goes in next."""
        match = self._saves.current
        tray = match.tray._replace(chosen=slot)
        return tray == match.tray or self._saves.store(match._replace(tray=tray))

    def take_back(self, seat: int) -> bool:
        """Lift this seat's dragon, and all that were placed after it."""
        match = self._saves.current
        game = match.game
        while game.places[seat] is not None:
            game = game.take_back()
        return self._saves.store(match._replace(game=game))

    def mark_flight_shown(self) -> bool:
        return self._saves.store(self._saves.current._replace(flight_shown=True))
