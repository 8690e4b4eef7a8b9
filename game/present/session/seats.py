"""Who sits at the table."""

from typing import NamedTuple

from game.core.checks import one_of, require, typed
from game.present.ui.texts import Texts

DRAGONS = ("green", "blue", "purple", "pink")
HUMAN = "human"
BUDDY = "buddy"
OFFERED_PLAYERS = (HUMAN, BUDDY, "easy", "medium", "hard")
PLAYERS = (*OFFERED_PLAYERS, "random")
NAME_LIMIT = 20


class Seat(NamedTuple):
    dragon: str
    player: str = HUMAN  # or a bot's level
    name: str = ""

    @property
    def is_bot(self) -> bool:
        return self.player != HUMAN

    def called(self, texts: Texts) -> str:
        return self.name.strip() or texts(f"dragon.{self.dragon}")


Seats = tuple[Seat, ...]


def clean_name(typed_in: str) -> str:
    """As typed, but short, and without what no screen shows: controls and halves of emoji."""
    shown = (c for c in typed_in if c >= " " and not "\ud800" <= c <= "\udfff")
    return "".join(shown)[:NAME_LIMIT]


def write_seats(seats: Seats) -> list[dict[str, str]]:
    return [seat._asdict() for seat in seats]


def read_seats(raw: object) -> Seats:
    seats = tuple(
        Seat(
            one_of(entry.get("dragon"), "a dragon", DRAGONS),
            one_of(entry.get("player"), "a player", PLAYERS),
            clean_name(typed(entry.get("name"), str, "a name")),
        )
        for entry in (typed(item, dict, "a seat") for item in typed(raw, list, "seats"))
    )
    require(len({seat.dragon for seat in seats}) == len(seats), "two seats share a dragon")
    return seats
