"""What a move made happen. All but `Shoved` are public, and make up the game's history."""

from dataclasses import dataclass

from game.core.chips import Chip, Chips
from game.core.solver import Frame


@dataclass(frozen=True)
class Rolled:
    seat: int
    die: int


@dataclass(frozen=True)
class Drew:
    seat: int
    chips: Chips


@dataclass(frozen=True)
class Placed:
    seat: int
    channel: int


@dataclass(frozen=True)
class Pushed:
    seat: int
    chip: Chip
    channel: int
    windows: tuple[Chips, ...]  # what each window showed afterwards, outermost first


@dataclass(frozen=True)
class Stuck:
    """The push jammed: the volcano rumbles, and the chip stays in the hand."""

    seat: int
    chip: Chip
    channel: int


@dataclass(frozen=True)
class Dropped:
    chip: Chip
    channel: int
    seat: int | None  # whose dragon ate it; None if it landed on the table


@dataclass(frozen=True)
class Cleared:
    """The turn ended. The table's chips went back in the bag, unless they were removed."""

    chips: Chips
    removed: bool


@dataclass(frozen=True)
class Ended:
    """The bag had fewer chips than the die showed."""


@dataclass(frozen=True)
class Shoved:
    """How every disc moved in a push, for the animation. It shows the inside, so it is secret."""

    chips: Chips  # the volcano's discs before the push, then the new one
    frames: tuple[Frame, ...]  # where they lay at the start and after each step
    dropped: tuple[int, ...]  # which of them dropped, in the order of the `Dropped` events


PublicEvent = Rolled | Drew | Placed | Pushed | Stuck | Dropped | Cleared | Ended
Event = PublicEvent | Shoved
