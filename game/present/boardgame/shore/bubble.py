"""A dragon's speech bubble, in the free room nearest to the dragon."""

from collections.abc import Callable, Iterator, Sequence
from math import atan2, degrees, hypot, inf
from typing import NamedTuple

from game.core.tracks import Point
from game.present.board.card import BREAKABLE, LINE_HEIGHT, Caption, Measure, wrap
from game.present.board.rooms import free_rooms, nearest_in
from game.present.boardgame.shore.layout import ShoreLayout
from game.present.family.dragons import Look
from game.present.figures.pictures import dragon, pictures
from game.present.ui.geometry import Box
from game.present.ui.nodes import Button, Node

KEY = "words"
_LINES = (4.5, 6, 8, 10.5, 14, 20)  # em: the lengths of line that are tried
_PORTRAIT = 0.86  # buttons' widths, as in shore.css
_TAIL_REACH = 1.7  # buttons' widths between a dragon and its bubble

# What counts against a place, in buttons' widths of distance from the dragon.
_EACH_LINE = 0.2
_SMALL = 0.9
_NO_PICTURES = 11
_NO_PICTURES_FOR_A_READER = 4  # who has asked the browser for large letters
_ON_THE_VOLCANO = 0.6


class Talker(NamedTuple):
    look: Look
    box: Box
    facing: int  # degrees


class Cover(NamedTuple):
    """What a bubble covers only if that saves more than `cost`."""

    boxes: Sequence[Box]
    cost: float


class WayOn(NamedTuple):
    """Makes the whole bubble a button."""

    on_tap: Callable[[], object]
    label: str


class _Shape(NamedTuple):
    cost: float
    width: float
    height: float
    letters: float
    line: float  # the width of the words
    picture: float  # 0 for none
    beside: bool  # the pictures are beside the words, not under them


_Choices = list[tuple[float, list[Box]]]  # rooms, with the cost of what is covered there, the cheapest first


def bubble(
    caption: Caption,
    notice: str,
    speaker: Talker,
    layout: ShoreLayout,
    measure: Measure,
    *,
    never: Sequence[Box],
    covers: Sequence[Cover],
    way_on: WayOn | None = None,
) -> Node:
    """It keeps off the windows, the die, the tools and what is in `never`. `covers` has the dearest first."""
    paragraphs = [_widths(text, measure) for text in (caption.text, notice) if text]
    head = _head(speaker)

    def place(portrait: float) -> tuple[_Shape, Box]:
        shapes = sorted(_shapes(paragraphs, len(caption.pictures), portrait, layout, way_on is not None))
        return _place(shapes, head, bool(speaker.facing % 180), choices, layout)

    choices = _choices(free_rooms(layout.rooms, never, layout.target), covers, layout.target)
    shape, at = place(0)
    # From afar, a tail would point at something else. The speaker's face stands in for it, if that fits.
    is_far = _distance(at, head) > speaker.box.width / 2 + _TAIL_REACH * layout.target
    signed = False
    if is_far and caption.colour:
        larger, where = place(_PORTRAIT * layout.target)
        if signed := larger.cost < shape.cost + 4 and bool(larger.picture) >= bool(shape.picture):
            shape, at = larger, where
    size = (at.height, at.width) if speaker.facing % 180 else (at.width, at.height)
    inside = Node(
        "said" + " beside" * shape.beside + " signed" * signed,
        Node("portrait", dragon(speaker.look)) if signed else None,
        Node(
            "lines",
            Node("caption", text=caption.text) if caption.text else None,
            Node("notice", text=notice) if notice else None,
            style=f"width:{shape.line:.0f}px",
        ),
        Node(
            "shown",
            pictures(caption.pictures) if shape.picture else None,
            Node("tick icon-yes") if way_on else None,
        ),
        key=KEY,
        at=Box.around(at.width / 2, at.height / 2, *size),
        style=f"rotate:{speaker.facing}deg;font-size:{shape.letters:.1f}px;--picture:{shape.picture:.0f}px",
    )
    classes = f"speech of-{speaker.look.colour}"
    tail = None if is_far else _tail(at, head, speaker.box, layout, never)
    if way_on is None:
        return Node(classes, tail, inside, key="speech", at=at)
    return Button(
        classes,
        tail,
        inside,
        key="next",
        on_tap=way_on.on_tap,
        at=at,
        toggles=True,
        data_action="next",
        aria_label=" ".join(filter(None, (caption.text, notice, way_on.label))),
    )


def _widths(text: str, measure: Measure) -> list[float]:
    """Of a space and each word. A word that must be broken leaves part of each line unused."""
    return [width * (1.15 if width > BREAKABLE else 1) for width in map(measure, (" ", *text.split(" ")))]


def _head(speaker: Talker) -> Point:
    head = complex(*speaker.box.middle) - 0.12j * speaker.box.height * 1j ** (speaker.facing // 90)
    return head.real, head.imag


def _shapes(
    paragraphs: Sequence[Sequence[float]], count: int, portrait: float, layout: ShoreLayout, has_tick: bool
) -> Iterator[_Shape]:
    """The ways to set the words and `count` pictures."""
    target, blocks = layout.target, set[tuple[int, float]]()
    for length in _LINES:
        wrapped = [wrap(widths, length) for widths in paragraphs]
        blocks.add((sum(lines for lines, _ in wrapped), max(width for _, width in wrapped)))
    no_pictures = _NO_PICTURES_FOR_A_READER if layout.least_font > 0.4 * target else _NO_PICTURES
    tick = 0.56 * target * has_tick
    for cost, letters, picture, padding in (
        (0, 0.37 * target, 0.66 * target, 0.19 * target),
        (_SMALL, max(14, 0.29 * target), 0.54 * target, 0.14 * target),
        (_SMALL + no_pictures * bool(count), max(13, 0.26 * target), 0, 0.11 * target),
    ):
        letters, picture = max(letters, layout.least_font), picture * bool(count)
        row, row_height = count * picture * 1.09 + tick * 1.2, max(picture, tick)
        for lines, ems in blocks:
            width, height = ems * letters * 1.02 + 2, lines * letters * LINE_HEIGHT
            for beside, (across, down) in enumerate(
                ((max(width, row), height + row_height + 2), (width + row + 4, max(height, row_height)))
            ):
                size = max(target, across + portrait + 2.4 * padding), max(target, down + 2 * padding)
                yield _Shape(
                    cost + _EACH_LINE * (lines + beside), *size, letters, width, picture, bool(beside)
                )


def _choices(rooms: list[Box], covers: Sequence[Cover], least: float) -> _Choices:
    choices = []
    for boxes, cost in covers:
        choices.append((cost, rooms))
        rooms = free_rooms(rooms, boxes, least)
    return [(0, rooms), *reversed(choices)]


def _place(
    shapes: Sequence[_Shape], head: Point, sideways: bool, choices: _Choices, layout: ShoreLayout
) -> tuple[_Shape, Box]:
    target, rim = layout.target, layout.board.rim
    least, best = inf, None
    for cost, rooms in choices:
        for far, room in sorted((_distance(room, head) / target + cost, room) for room in rooms):
            across, down = (room.height, room.width) if sideways else (room.width, room.height)
            for shape in shapes:
                if far + shape.cost >= least:
                    break
                if shape.width <= across and shape.height <= down:
                    size = (shape.height, shape.width) if sideways else (shape.width, shape.height)
                    at = nearest_in(room, head, *size)
                    total = far + shape.cost + _ON_THE_VOLCANO * rim.holds(*at.middle)
                    if total < least:
                        least, best = total, (shape._replace(cost=total), at)
    if best:
        return best
    # Huge letters on a tiny screen: the line is cut off, so that it still covers no control.
    room = max(choices[-1][1], key=lambda room: room.width * room.height)
    return shapes[-1]._replace(cost=inf, picture=0, beside=True), room


def _distance(box: Box, point: Point) -> float:
    x, y = point
    return hypot(max(box.left - x, x - box.right, 0), max(box.top - y, y - box.bottom, 0))


def _tail(at: Box, head: Point, speaker: Box, layout: ShoreLayout, never: Sequence[Box]) -> Node | None:
    """From inside the bubble towards the dragon's head, as far as the way is free."""
    root = 0.36 * layout.target
    x, y = nearest_in(at.inset(root), head, 0, 0).middle
    way = hypot(head[0] - x, head[1] - y)
    length = min(max(way - 0.3 * speaker.width, 2.1 * root), 1.3 * layout.target)
    if way <= root:
        return None
    dx, dy = (head[0] - x) / way, (head[1] - y) / way
    blocked = (*layout.board.windows, layout.die, *never)
    for reach in range(round(1.6 * root), round(length), 6):
        if any(box.holds(x + dx * reach, y + dy * reach) for box in blocked):
            length = reach
            break
    box = Box(x - at.left, y - at.top - 0.8 * root, length, 1.6 * root)
    return Node("tail", at=box, style=f"rotate:{degrees(atan2(dy, dx)):.0f}deg")
