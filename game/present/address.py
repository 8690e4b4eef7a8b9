"""The page's URL parameters."""

from collections.abc import Mapping

from game.core.chance import SEED_LIMIT
from game.present.seats import DRAGONS, PLAYERS, Seat, Seats
from game.present.settings import CHOICES
from game.present.texts import language_of


class Address:
    """A bad parameter keeps its default, and is named in `bad`. Unknown ones are not ours."""

    def __init__(self, query: Mapping[str, str]) -> None:
        self.seats: Seats = ()
        self.seed: int | None = None
        self.settings: dict[str, str] = {}
        self.bad: list[str] = []
        for name, value in query.items():
            try:
                self._take(_plain(name), _plain(value))
            except ValueError:
                self.bad.append(_plain(name))
        if self.settings.get("sound") == "off":  # silence, unless the voice is asked for
            self.settings.setdefault("voice", "off")

    @property
    def link(self) -> str:
        """Names the game that this address begins. Empty if it leads to set-up."""
        players = ",".join(seat.player for seat in self.seats)
        return f"{players}@{self.seed}" if players and self.seed is not None else players

    def _take(self, name: str, value: str) -> None:
        if name == "players":
            players = value.split(",")
            if not 2 <= len(players) <= len(DRAGONS) or not set(players) <= set(PLAYERS):
                raise ValueError(value)
            self.seats = tuple(map(Seat, DRAGONS, players))
        elif name == "seed":
            if abs(int(value)) >= SEED_LIMIT:
                raise ValueError(value)
            self.seed = int(value)
        elif name in CHOICES:
            value = language_of(value) if name == "lang" else value
            if value not in CHOICES[name]:
                raise ValueError(value)
            self.settings[name] = value


def _plain(text: str) -> str:
    return "".join(text.lower().split())
