"""A good move, and a reason for it that a child can check."""

from dataclasses import dataclass
from enum import StrEnum

from game.bots.bot import Thought
from game.bots.hard import Hard
from game.core import Chip, Move, Place, Push, View


class Why(StrEnum):
    ROLL = "roll"
    COMING = "coming"  # a good chip is coming to this place
    SAFE = "safe"  # no grey chip is coming to this place
    BEST = "best"  # nothing better to say of this place
    FEEDS = "feeds"  # this push will likely bring the chip to your dragon
    GREY_AWAY = "grey_away"  # it likely sends a grey chip to another dragon
    KEEPS = "keeps"  # it likely keeps the grey chip at your window from dropping
    HARMLESS = "harmless"  # nothing better to say of this push


@dataclass(frozen=True)
class Hint:
    move: Move
    why: Why
    chip: Chip | None = None  # the chip that the reason is about
    channel: int | None = None  # the window where that chip lies now
    seat: int | None = None  # the other dragon concerned


def hint(view: View) -> Thought[Hint]:
    move = yield from Hard().think(view)
    match move:
        case Place(channel):
            window = view.windows[channel]
            if window and window[0].chip.worth:
                return Hint(move, Why.COMING, window[0].chip, channel)
            return Hint(move, Why.BEST)
        case Push():
            return Hint(move, Why.HARMLESS)
    return Hint(move, Why.ROLL)
