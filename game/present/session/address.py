"""The page's URL parameters."""

from collections.abc import Mapping

from game.core.chance import SEED_LIMIT
from game.present.session.seats import DRAGONS, PLAYERS, Seat, Seats, clean_name
from game.present.storage.settings import CHOICES
from game.present.ui.texts import language_of

PROGRESS_LINK = "progress="  # how the fragment of a link begins that carries progress on the island


class Address:
    """A bad parameter keeps its default, and is named in `bad`. Unknown ones are not ours."""

    def __init__(self, query: Mapping[str, str]) -> None:
        self.names: list[str] = []
        self.seed: int | None = None
        self.puzzle = ""
        self.settings: dict[str, str] = {}
        self.bad: list[str] = []
        self._players: list[str] = []
        self._lessons: bool | None = None
        for name, value in query.items():
            try:
                self._take(_plain(name), value)
            except ValueError:
                self.bad.append(_plain(name))
        if self.settings.get("sound") == "off":  # silence, unless the voice is asked for
            self.settings.setdefault("voice", "off")

    @property
    def seats(self) -> Seats:
        """Empty if the address leads to set-up."""
        return self.named(tuple(map(Seat, DRAGONS, self._players)))

    def named(self, seats: Seats) -> Seats:
        names = self.names + [""] * len(seats)
        return tuple(seat._replace(name=name) for seat, name in zip(seats, names, strict=False))

    @property
    def wants_lessons(self) -> bool:
        return not self._players if self._lessons is None else self._lessons

    @property
    def link(self) -> str:
        """Names the game that this address begins. Empty if it leads to set-up."""
        players = ",".join(self._players)
        return f"{players}@{self.seed}" if players and self.seed is not None else players

    def _take(self, name: str, typed: str) -> None:
        value = _plain(typed)
        if name == "players":
            players = value.split(",")
            _require(2 <= len(players) <= len(DRAGONS) and set(players) <= set(PLAYERS))
            self._players = players
        elif name == "names":
            names = [clean_name(part.strip()) for part in typed.split(",")]
            _require(len(names) <= len(DRAGONS))
            self.names = names
        elif name == "seed":
            _require(abs(int(value)) < SEED_LIMIT)
            self.seed = int(value)
        elif name == "lessons":
            _require(value in ("on", "off"))
            self._lessons = value == "on"
        elif name == "puzzle":
            _require(bool(value))
            self.puzzle = value  # only the island knows its puzzles
        elif name in CHOICES:
            value = (language_of(value) or "") if name == "lang" else value
            _require(value in CHOICES[name])
            self.settings[name] = value


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError


def _plain(text: str) -> str:
    return "".join(text.lower().split())
