"""A puzzle, and an attempt at it: a move goes in, and a new attempt and its events come out."""

from dataclasses import dataclass, field

from game.core import (
    Chip,
    Event,
    IllegalMove,
    Move,
    Place,
    Placed,
    Push,
    Reason,
    Shoved,
    Volcano,
)
from game.core.chips import Chips
from game.core.pushing import push_events
from game.puzzles.crater import Crater
from game.puzzles.state import Spoilt, State

PuzzleMove = Place | Push

CHIPS = {chip[0]: chip for chip in Chip}  # by letter


def _chips(letters: str) -> Chips:
    return tuple([CHIPS[letter] for letter in letters])


@dataclass(frozen=True)
class Puzzle:
    """Feed each dragon what it wishes for, and no grey."""

    name: str  # "2-3", "daily", or a code
    chapter: int  # whose idea it needs; 0 for one from a code
    crater: Crater
    opening: State
    walker: int | None  # the one dragon that a `Place` moves. All others stay on their nests
    solution: tuple[PuzzleMove, ...] = field(repr=False)

    def __hash__(self) -> int:
        return hash(self.opening)

    @property
    def par(self) -> int:
        """The fewest moves that solve it."""
        return len(self.solution)

    def start(self) -> "Attempt":
        return Attempt(self, self.opening)


@dataclass(frozen=True)
class Attempt:
    """A puzzle after some moves. It is immutable: to undo, keep the one before."""

    puzzle: Puzzle
    position: State
    moves: int = 0

    @property
    def volcano(self) -> Volcano:
        return self.puzzle.crater.volcano(_chips(self.position.chips))

    @property
    def hand(self) -> Chips:
        return _chips(self.position.hand)

    @property
    def places(self) -> tuple[int, ...]:
        """By dragon, the channel where it stands."""
        return self.position.places

    @property
    def wishes(self) -> tuple[Chips, ...]:
        """By dragon, what it has yet to eat, in any order."""
        return tuple(map(_chips, self.position.wishes))

    @property
    def walker(self) -> int | None:
        """The dragon that a `Place` moves, if there is one."""
        return self.puzzle.walker

    @property
    def free_channels(self) -> tuple[int, ...]:
        return tuple([c for c in self.puzzle.crater.plan.channels if c not in self.position.places])

    @property
    def is_solved(self) -> bool:
        return self.position.is_solved

    @property
    def spoilt(self) -> Spoilt | None:
        """Why it is over without being solved. It can be past saving sooner: ask `check_solvable`."""
        return self.position.spoilt

    @property
    def is_over(self) -> bool:
        return self.position.is_solved or self.position.spoilt is not None

    def legal_moves(self) -> tuple[PuzzleMove, ...]:
        if self.is_over:
            return ()
        free = self.free_channels
        pushes = [Push(chip, channel) for chip in dict.fromkeys(self.hand) for channel in free]
        return (*pushes, *(() if self.walker is None else map(Place, free)))

    def why_not(self, move: object) -> Reason | None:
        """Why a move is illegal, or None if it is legal."""
        if not isinstance(move, Place | Push):
            return Reason.NOT_A_MOVE
        if self.is_over:
            return Reason.GAME_OVER
        if isinstance(move, Place) and self.walker is None:
            return Reason.MUST_PUSH
        if type(move.channel) is not int or move.channel not in self.puzzle.crater.plan.channels:
            return Reason.NO_SUCH_CHANNEL
        if move.channel in self.places:
            return Reason.CHANNEL_TAKEN
        if isinstance(move, Push) and move.chip not in self.hand:
            return Reason.NOT_IN_HAND
        return None

    def play(self, move: Move) -> tuple["Attempt", tuple[Event, ...]]:
        """Make a move, or raise `IllegalMove`. In the events, a seat is a dragon, and seat 0 pushes."""
        if reason := self.why_not(move):
            raise IllegalMove(reason)
        if isinstance(move, Push):
            position, events = self._push(Chip(move.chip), move.channel)
        else:
            assert isinstance(move, Place) and self.walker is not None
            position = self.position.placed(self.walker, move.channel)
            events = (Placed(self.walker, move.channel),)
        return Attempt(self.puzzle, position, self.moves + 1), events

    def _push(self, chip: Chip, channel: int) -> tuple[State, tuple[Event, ...]]:
        crater = self.puzzle.crater
        shove = crater.shove(channel)
        position = self.position.pushed(chip[0], shove)
        shoved = Shoved((*_chips(self.position.chips), chip), shove.frames, (shove.dropped,))
        eaters = {place: dragon for dragon, place in enumerate(self.places)}
        return position, push_events(0, channel, shoved, crater.volcano(_chips(position.chips)), eaters.get)
