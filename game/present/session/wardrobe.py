"""What each dragon wears. The island hands the outfits out."""

from typing import NamedTuple

from game.present.session.seats import Seats
from game.present.storage.settings import Settings

KEY = "outfits"
OUTFITS = ("flowers", "goggles", "scarf", "explorer", "wizard", "pirate")


class Look(NamedTuple):
    """How a dragon is drawn."""

    colour: str
    outfit: str = ""


class Wardrobe:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def look(self, colour: str) -> Look:
        outfit = self._worn().get(colour)
        return Look(colour, str(outfit) if outfit in OUTFITS else "")

    def looks(self, seats: Seats) -> tuple[Look, ...]:
        return tuple(self.look(seat.dragon) for seat in seats)

    def wear(self, colour: str, outfit: str) -> None:
        self._settings.remember(KEY, self._worn() | {colour: outfit})

    def _worn(self) -> dict[str, object]:
        worn = self._settings.recall(KEY)
        return worn if isinstance(worn, dict) else {}
