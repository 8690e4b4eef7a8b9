"""Who plays, as chosen so far, and what set-up is asking."""

from enum import StrEnum

from game.present.family.buddy import rank_for
from game.present.family.document import Dragon
from game.present.family.seats import DRAGONS, HUMAN, Seat, Seats
from game.present.navigator import To

# The pictures to choose from, by the setting that they belong to, each with its value.
OPTIONS = {"volcano": {"little": "little", "big": "classic"}, "team": {"against": "off", "together": "on"}}


class Question(StrEnum):
    """What is asked in place of the title. The answer to all but the level is a dragon."""

    STARTER = "starter"
    ISLAND = "island"
    PLAYGROUND = "playground"
    WORKSHOP = "workshop"
    LEVEL = "level"


PLACES = {Question.ISLAND: To.ISLAND, Question.PLAYGROUND: To.PLAYGROUND, Question.WORKSHOP: To.WORKSHOP}


class Choices:
    """All that the title shows. A new one is what a newcomer finds."""

    def __init__(self) -> None:
        self.players: dict[str, str] = {}  # of the dragons that are awake
        self.names = dict.fromkeys(DRAGONS, "")  # of the children
        self.owned = dict.fromkeys(DRAGONS, Dragon())  # what each child has earned
        self.options: list[str] = []  # the keys of the chosen volcano and way of playing
        self.running: Seats = ()  # of the game that can be carried on
        self.has_result = False
        self.untouched = True
        self.remark = ""  # what the bubble says about the latest choice
        self.notice = ""  # for the grown-ups
        self.question: Question | None = None
        self.asked: list[str] = []  # the dragons that the question is about
        self.stroked = ""  # the dragon that starts the game which has just begun
        self.awaits_quiet = False  # a finger that has just ended a game may still be tapping
        self.dancing = ""  # the key of a baby, the buddy or the volcano, if it was just tapped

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
    def invites_back(self) -> bool:
        """A game is waiting, and nobody has begun to set up another."""
        return bool(self.running) and self.untouched

    @property
    def lineup(self) -> Seats:
        return tuple(map(self.seat, self.playing))

    @property
    def for_computer(self) -> str:
        """The dragon that a computer player would take, once somebody is awake."""
        unused = [colour for colour in DRAGONS if self.owned[colour] == Dragon()]
        free = (colour for colour in reversed((*DRAGONS, *unused)) if colour not in self.players)
        return next(free, "") if self.players else ""

    @property
    def buddy_rank(self) -> int:
        return rank_for([self.owned[colour].rating for colour in self.people])

    def belongings(self, colour: str) -> Dragon | None:
        """A computer player never shows a child's things."""
        return None if self.seat(colour).is_bot else self.owned[colour]

    def seat(self, colour: str) -> Seat:
        player = self.players.get(colour, HUMAN)
        return Seat(colour, player, self.names[colour] if player == HUMAN else "")

    def toggle(self, colour: str, player: str = HUMAN) -> None:
        if not self.players.pop(colour, None):
            self.players[colour] = player

    def bring_in(self, child: str) -> None:
        """Wake a child who was chosen on another screen. They take the place of one who played alone."""
        if child in self.people:
            return
        computer = self.players.get(child)
        if len(self.people) == 1:
            del self.players[self.people[0]]
        self.players[child] = HUMAN
        if computer and self.for_computer:
            self.players[self.for_computer] = computer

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
