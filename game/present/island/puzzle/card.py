"""The card that shows a puzzle's caption."""

from collections.abc import Sequence
from functools import lru_cache

from game.present.board.card import BREAKABLE, LINE_HEIGHT, Caption, wrap
from game.present.figures.pictures import pictures
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node
from game.present.ui.page import Page

LARGEST_LETTERS = 28
SMALLEST_LETTERS = 7
LARGEST_PICTURE = 56
PADDING = 9
LOW = 3.2  # a card that is this many times as wide as high has its pictures beside the words


def card(caption: Caption, at: Box, page: Page) -> Node:
    widths = tuple(map(page.measure, (" ", *caption.text.split(" "))))
    return _card(caption, at, widths, max(SMALLEST_LETTERS, page.least_font))


@lru_cache(maxsize=2)
def _card(caption: Caption, at: Box, widths: tuple[float, ...], least: float) -> Node:
    room, count = at.inset(PADDING), len(caption.pictures)
    largest = min(room.height, LARGEST_PICTURE, room.width / 1.09 / count)
    if low := room.width > LOW * room.height:
        size = min(largest, room.width * 0.42 / count)
        letters = _letter_size(widths, room.width - size * 1.09 * count - 6, room.height, least)
    else:
        size = min(largest, room.height * 0.46)
        letters = _letter_size(widths, room.width, room.height - size - 3, least)
    if not letters:  # the words take the pictures' room. If that is too small, only the pictures show
        letters = _letter_size(widths, room.width, room.height, least)
        size = 0 if letters else largest
    words = Node(
        "words low" if low else "words",
        Node("caption", tag="p", text=caption.text, hidden=None if letters else ""),
        pictures(caption.pictures) if size else None,
        tag="div",
        key="words",
        at=room.shifted(-at.left, -at.top),
        style=f"font-size:{letters:.1f}px;--picture:{size:.0f}px",
    )
    return Node(f"card of-{caption.colour}", words, tag="div", key="card", at=at, data_bubble="")


def _letter_size(widths: Sequence[float], width: float, height: float, least: float) -> float:
    """The largest size at which the text fits, or 0 if it doesn't at the `least` size."""
    width *= 0.94  # browsers round, and a full line would touch the frame
    size = max(least, min(LARGEST_LETTERS, width / max(1, min(BREAKABLE, max(widths)))))
    while True:
        lines, widest = wrap(widths, width / size)
        if lines * LINE_HEIGHT * size <= height and widest * size <= width + 0.01:
            return size
        if size == least:
            return 0
        size = max(least, size * 0.95)
