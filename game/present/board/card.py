"""A caption, and how its words break into lines."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from game.present.figures.pictures import Picture

LINE_HEIGHT = 1.17
BREAKABLE = 8.5  # em: a word that is wider, as a name may be, can be broken

Measure = Callable[[str], float]


class Caption(NamedTuple):
    """A line, with pictures for those who can't read it."""

    text: str = ""
    pictures: tuple[Picture, ...] = ()
    colour: str = ""  # of the dragon that it is meant for


def wrap(widths: Sequence[float], room: float) -> tuple[int, float]:
    """The number of lines and the widest. `widths` are those of a space and then of each word, in em."""
    space, *words = widths
    room = max(room, min(BREAKABLE, max(words)))
    lines, used, widest = 0, room, 0.0
    for word in words:
        if used + space + word <= room:
            used += space + word
        else:
            lines += max(1, ceil(word / room - 1e-9))
            used = word % room or min(word, room)
        widest = max(widest, used, min(word, room))
    return lines, widest
