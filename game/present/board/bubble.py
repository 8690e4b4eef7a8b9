"""The bubble: a prompt, lesson or hint, fitted into the room that a layout keeps for it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.present.board.card import BREAKABLE, LINE_HEIGHT, Caption, wrap
from game.present.family.dragons import Look
from game.present.figures.pictures import Figure, dragon, pictures
from game.present.ui.geometry import Box
from game.present.ui.nodes import Button, Node
from game.present.ui.page import Page

KEY = "words"
SMALLEST_LETTERS = 13  # px

# In em, as in card.css.
_PADDING_X, _PADDING_Y, _GAP = 0.5, 0.4, 0.3
_PICTURE, _SMALL_PICTURE, _PORTRAIT = 1.85, 1.3, 2.3


class WayOn(NamedTuple):
    """Makes the whole bubble a button."""

    on_tap: Callable[[], object]
    label: str


class _Fit(NamedTuple):
    letters: float  # px
    width: float
    height: float
    line: float  # the width of the words
    stacked: bool  # all pictures lie under the words, and not beside them
    has_portrait: bool
    has_pictures: bool
    picture: float = _SMALL_PICTURE  # em. The tick follows it


def bubble(
    caption: Caption,
    room: Box,
    page: Page,
    target: float,
    speaker: Look | None = None,
    facing: int = 0,
    notice: str = "",
    way_on: WayOn | None = None,
) -> Node:
    """It never leaves its room. A `notice` goes under the caption, or in its place if both don't fit."""
    space = (room.height, room.width) if facing % 180 else (room.width, room.height)

    def fitted(caption: Caption) -> _Fit | None:
        paragraphs = [_widths(text, page) for text in (caption.text, notice) if text]
        sizes = _letter_sizes(target if caption.text else 0.8 * target, page.least_font)
        is_pictured = any(isinstance(it, Figure) and it.look == speaker for it in caption.pictures)
        wants_portrait = bool(speaker) and not is_pictured
        return next(
            _fits(paragraphs, space, sizes, wants_portrait, len(caption.pictures), bool(way_on)), None
        )

    fit = fitted(caption)
    if not fit and notice and caption.text:
        fit = fitted(caption := Caption())
    # Huge letters on a tiny screen: the words are cut off, so that they still cover nothing.
    fit = fit or _Fit(max(SMALLEST_LETTERS, page.least_font), *space, space[0], False, False, False)
    width, height = max(fit.width, target), min(max(fit.height, target), space[1])
    at = Box.around(*room.middle, width, height).turned(facing, *room.middle)
    inside = Node(
        "said stacked" if fit.stacked else "said",
        Node("portrait", dragon(speaker)) if speaker and fit.has_portrait else None,
        Node(
            "lines",
            Node("caption", text=caption.text) if caption.text else None,
            Node("notice", text=notice) if notice else None,
            style="" if fit.stacked else f"width:{fit.line:.0f}px",
        ),
        pictures(caption.pictures) if caption.pictures and fit.has_pictures else None,
        Node("tick") if way_on else None,
        key=KEY,
        at=Box.around(at.width / 2, at.height / 2, width, height),
        style=f"rotate:{facing}deg;font-size:{fit.letters:.1f}px;--picture:{fit.picture}em",
    )
    classes, says = f"speech of-{speaker.colour}" if speaker else "speech", bool(caption.text) or None
    if way_on is None:
        return Node(classes, inside, key="speech", at=at, data_bubble=says)
    return Button(
        classes,
        inside,
        key="next",
        on_tap=way_on.on_tap,
        at=at,
        toggles=True,
        data_action="next",
        data_bubble=says,
        aria_label=" ".join(filter(None, (caption.text, notice, way_on.label))),
    )


def _widths(text: str, page: Page) -> list[float]:
    """Of a space and each word. A word that must be broken leaves part of each line unused."""
    return [
        width * (1.15 if width > BREAKABLE else 1) for width in map(page.measure, (" ", *text.split(" ")))
    ]


def _letter_sizes(target: float, least_font: float) -> list[float]:
    """The largest first."""
    least = max(SMALLEST_LETTERS, least_font)
    largest = max(least, min(0.42 * target, 22))
    return sorted({largest - (largest - least) * step / 4 for step in range(5)}, reverse=True)


def _fits(
    paragraphs: Sequence[Sequence[float]],
    space: tuple[float, float],
    sizes: Sequence[float],
    has_speaker: bool,
    pictured: int,
    has_tick: bool,
) -> Iterator[_Fit]:
    """The best first. The letters shrink, then the portrait goes, and the pictures shrink before they go."""
    for has_portrait, count, picture, tried in (
        (has_speaker, pictured, _PICTURE, sizes[:4]),
        (False, pictured, _PICTURE, sizes),
        (False, pictured, _SMALL_PICTURE, sizes[-1:]),
        (False, 0, _SMALL_PICTURE, sizes[-1:]),
    ):
        widths = _PORTRAIT * has_portrait, 1.09 * picture * count, 1.3 * picture * has_tick
        extras = [width for width in widths if width]
        extra_width = sum(extras) + _GAP * len(extras)
        extra_height = _PORTRAIT if has_portrait else picture if extras else 0
        for letters in tried:
            across, down = space[0] / letters - 2 * _PADDING_X, space[1] / letters - 2 * _PADDING_Y
            for stacked in (False, True):
                line = (across - (0 if stacked else extra_width)) / 1.03
                wrapped = [wrap(words, line) for words in paragraphs]
                widest = max(width for _, width in wrapped) * 1.03
                lines = sum(lines for lines, _ in wrapped)
                if stacked:
                    width, height = max(widest, extra_width), lines * LINE_HEIGHT + _GAP + extra_height
                else:
                    width, height = widest + extra_width, max(lines * LINE_HEIGHT, extra_height)
                is_readable = stacked or lines <= 2 or line >= 8 or not extras  # not a word to a line
                if width <= across + 1e-6 and height <= down and is_readable:
                    size = (width + 2 * _PADDING_X) * letters, (height + 2 * _PADDING_Y) * letters
                    yield _Fit(letters, *size, widest * letters, stacked, has_portrait, bool(count), picture)
