"""Where a tab is."""

from enum import StrEnum
from typing import NamedTuple

ISLAND, ENDING = "island", "ending"  # the values of `puzzle` that name no puzzle


class ScreenName(StrEnum):
    """The values of the parameter `screen`, and `PUZZLE` for the parameter `puzzle`."""

    TITLE = "title"
    GAME = "game"
    RESULT = "result"
    REPLAY = "replay"
    HATCHING = "hatching"
    PLAYGROUND = "playground"
    WORKSHOP = "workshop"
    PUZZLE = "puzzle"


class Location(NamedTuple):
    screen: ScreenName = ScreenName.TITLE
    puzzle: str = ""  # `ISLAND`, `ENDING`, a puzzle's name, a date, or a workshop's code
    child: str = ""  # the colour of the dragon whose island, playground, workshop or egg it is
    save: str = ""  # the link whose save is open, if that is not the address's own
    then: "Location | None" = None  # where the player was going when an egg came first

    @property
    def is_a_childs(self) -> bool:
        return self.screen not in (ScreenName.TITLE, ScreenName.GAME, ScreenName.RESULT, ScreenName.REPLAY)

    @property
    def is_puzzle(self) -> bool:
        return self.puzzle not in ("", ISLAND, ENDING)

    def shows_same_as(self, other: "Location") -> bool:
        whose = self.child == other.child if self.is_a_childs else self.save == other.save
        return (self.screen, self.puzzle) == (other.screen, other.puzzle) and whose
