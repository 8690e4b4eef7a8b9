"""Who plays, as chosen so far, and where set-up stands."""

from enum import StrEnum

from game.present.family.dragons import Look
from game.present.family.seats import DRAGONS, HUMAN, Seat, Seats


class Question(StrEnum):
    """What is asked in place of the title. The answer to all but the level is a dragon."""

    STARTER = "starter"
    ISLAND = "island"
    PLAYGROUND = "playground"
    LEVEL = "level"


class Choices:
    """As made, it is what a newcomer finds."""

    def __init__(self) -> None:
        self.players: dict[str, str] = {}  # of the dragons that are awake
        self.names = dict.fromkeys(DRAGONS, "")  # of the children
        self.looks = {colour: Look(colour) for colour in DRAGONS}
        self.unused = list(DRAGONS)  # by any child
        self.options: list[str] = []  # the keys of the chosen volcano and way of playing
        self.running: Seats = ()  # of the game that can be carried on
        self.has_result = False
        self.untouched = True
        self.remark = ""  # what the bubble says about the latest choice
        self.question: Question | None = None
        self.asked: list[str] = []  # the dragons that the question is about
        self.stroked = ""  # the dragon that starts the game which has just begun
        self.awaits_quiet = False  # a finger that has just ended a game may still be tapping

    @property
    def playing(self) -> list[str]:
        return [colour for colour in DRAGONS if colour in self.players]

    @property
    def people(self) -> list[str]:
        return [colour for colour in self.playing if self.players[colour] == HUMAN]

    @property
    def are_enough(self) -> bool:
        return len(self.players) >= 2

    @property
    def lineup(self) -> Seats:
        return tuple(map(self.seat, self.playing))

    @property
    def for_computer(self) -> str:
        """The dragon that a computer player would take, once somebody is awake."""
        free = (colour for colour in reversed((*DRAGONS, *self.unused)) if colour not in self.players)
        return next(free, "") if self.players else ""

    def seat(self, colour: str) -> Seat:
        player = self.players.get(colour, HUMAN)
        return Seat(colour, player, self.names[colour] if player == HUMAN else "")

    def toggle(self, colour: str, player: str = HUMAN) -> None:
        if not self.players.pop(colour, None):
            self.players[colour] = player

    def carrying_on(self) -> Seats | None:
        """The running game's seats with the players who are awake. None if those don't fit.

        A computer that is not in that game stands in for a dragon that has gone to sleep.
        """
        dragons = {seat.dragon for seat in self.running}
        joined = [seat for seat in self.lineup if seat.dragon not in dragons]
        if len(self.players) != len(dragons) or not all(seat.is_bot for seat in joined):
            return None
        return tuple(
            self.seat(old.dragon) if old.dragon in self.players else old._replace(player=joined.pop().player)
            for old in self.running
        )
