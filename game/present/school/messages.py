"""What the page and its worker say to each other, as JSON lists: the class's name, then the fields.

The page sends one request and waits. The worker answers with any number of `Alive`, then with one reply.
"""

import json
from typing import NamedTuple

from game.bots.arena.match import Match, Result
from game.core import Chip, Move, Options, Place, Push, Roll

MODULE = "mydragon"  # the learner's code runs under this name, and is saved under it
FILE = f"{MODULE}.py"

# The limits
SECONDS = 3  # for one move, and for loading the code
MEGABYTES = 256
DEPTH = 1000  # of calls, as in Python everywhere
PRINTED = 5000  # characters that are kept of what one move prints

Written = list[str | int]  # a move


class Load(NamedTuple):
    """Run the code, and find its bot. The reply is `Loaded`."""

    source: str


class Choose(NamedTuple):
    """Ask for one move. Another `seed` makes a new bot, for another game. The reply is `Chosen`."""

    game: str  # as JSON
    seed: int


class Play(NamedTuple):
    """Play one whole game of a test. The reply is `Played`."""

    rival: str
    plan: str
    number: int


class Ready(NamedTuple):
    """Python has started."""


class Alive(NamedTuple):
    """Another move begins, and has its own time."""


class Loaded(NamedTuple):
    name: str  # of the class
    printed: str


class Chosen(NamedTuple):
    move: Written
    printed: str


class Played(NamedTuple):
    fields: list[list[int] | int]  # of a `Result`
    moves: list[tuple[Written, str]]  # of both players, each with what it printed

    @property
    def result(self) -> Result:
        return Result._make(tuple(field) if isinstance(field, list) else field for field in self.fields)


class Mistake(NamedTuple):
    """The reply to any request that failed."""

    kind: str  # its text has the key school.mistake.KIND
    blanks: dict[str, str]  # for that text
    line: int = 0  # of the learner's code, if known
    details: str = ""  # Python's own words, or the legal moves
    printed: str = ""


Request = Load | Choose | Play
Reply = Loaded | Chosen | Played | Mistake
Message = Request | Reply | Ready | Alive

_CLASSES = {
    kind.__name__: kind for kind in (Load, Choose, Play, Ready, Alive, Loaded, Chosen, Played, Mistake)
}


def write(message: Message) -> str:
    return json.dumps([type(message).__name__, *message])


def read(text: str) -> Message:
    name, *fields = json.loads(text)
    message: Message = _CLASSES[name](*fields)
    return message


def match_against(rival: str, plan: str, name: str = "", games: int = 1) -> Match:
    """The match that `simulate` plays for the same flags. The learner is its first player."""
    return Match((f"{MODULE}:{name}", rival), games, seed=1, options=Options(plan=plan))


def write_move(move: Move) -> Written:
    return list(vars(move).values())


def read_move(written: Written) -> Move:
    match written:
        case [str(chip), int(channel)]:
            return Push(Chip(chip), channel)
        case [int(channel)]:
            return Place(channel)
    return Roll()


def as_code(move: Move) -> str:
    """A move as the learner would type it."""
    match move:
        case Push(chip, channel):
            return f"Push(Chip.{Chip(chip).name}, {channel})"
        case Place(channel):
            return f"Place({channel})"
    return "Roll()"
