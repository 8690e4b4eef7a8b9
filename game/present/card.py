"""The card that tells whose move it is and what to do."""

from functools import lru_cache
from math import ceil

from game.present.geometry import Box
from game.present.nodes import Node
from game.present.pieces import Caption, dragon, pictures

LARGEST_LETTERS = 32
LINE_HEIGHT = 1.2
BREAKABLE = 8.5  # em: a word that is wider, as a name may be, can be broken


@lru_cache(maxsize=1)
def card(caption: Caption, colour: str | None, at: Box, facing: int = 0, corner: float = 0) -> Node:
    """The caption with its dragon, turned to face a player. `corner` is the size of a button on it."""
    if facing % 180:
        at = Box.around(*at.middle, at.height, at.width)
    tall = at.height > 0.62 * at.width
    face = min(at.width * 0.6, at.height * 0.36) if tall else min(at.height - 20, at.width * 0.24)
    face = face if colour else 0
    margin = 0 if tall else corner * 0.7
    above = max(face, corner * 0.6) if tall else 0
    width = at.width - 28 - (0 if tall else face + margin)
    height = at.height - 22 - above
    strip = min(height * 0.42, width / (len(caption.pictures) + 1), 52) if caption.pictures else 0
    letters = _letter_size(caption.text, width, height - strip)
    return Node(
        f"card of-{colour}" + " tall" * tall,
        Node("face", dragon(colour, caption.mood) if colour else None),
        Node(
            "words",
            Node("caption", tag="p", text=caption.text),
            pictures(caption.pictures) if strip else None,
            tag="div",
            key="words",
        ),
        tag="div",
        key="card",
        at=at,
        style=f"rotate:{facing}deg;font-size:{letters:.1f}px;--face:{above if tall else face:.0f}px;"
        f"--margin:{margin:.0f}px;--picture:{strip:.0f}px",
    )


def _letter_size(text: str, width: float, height: float) -> float:
    """The largest size at which the text fits, from a generous guess at each letter's width."""
    words = [sum(map(_em, word)) for word in text.split(" ")]
    size = min(LARGEST_LETTERS, width / max(1, min(BREAKABLE, max(words))))
    while size > 7 and _lines(words, width / size) * LINE_HEIGHT * size > height:
        size *= 0.94
    return size


def _em(letter: str) -> float:
    if letter in "MWmw@%" or letter > "\u024f":
        return 1.05
    return 0.33 if letter in "fijlrtI.,!:\u00a0" else 0.74 if letter.isupper() else 0.59


def _lines(words: list[float], room: float) -> int:
    lines, used = 0, room
    for word in words:
        if used + 0.3 + word <= room:
            used += 0.3 + word
        else:
            lines += ceil(word / room - 1e-9)
            used = word % room or room
    return lines
