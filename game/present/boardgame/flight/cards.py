"""A card for each dragon, which explains its score as a sum of chips. What it spat out lies apart, on ice."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil, inf
from typing import NamedTuple

from game.core import Chip
from game.present.boardgame.flight.beats import Trip
from game.present.boardgame.flight.figures import buddy_figure, spat_pair
from game.present.boardgame.flight.flyers import Buddy, Flyer
from game.present.boardgame.flight.layout import Frame
from game.present.boardgame.flight.words import account
from game.present.figures.egg import own_egg
from game.present.figures.pictures import Mood, dragon
from game.present.navigator import Ui
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node, group


class Term(NamedTuple):
    """The chips of one colour."""

    chip: Chip
    boxes: list[Box]
    label: Box  # for what they are worth together


class CardLayout:
    """Measured from the card's top left corner. All cards of a result have the same columns."""

    def __init__(self, card: Box, has_ice: bool, has_extra: bool) -> None:
        """An extra is an egg or the buddy, beside the dragon."""
        width, height = card.width, card.height
        self.letters = max(12, min(height * 0.17, width * 0.042))
        body = Box(0, 0, width, height).cut_top(self.letters * 0.75)[1]
        ice, panel = body.cut_right(width * 0.2, width * 0.04)
        self.ice = ice._replace(height=min(ice.height, ice.width * 1.15))
        self.panel = panel if has_ice else body
        size = min(body.height, width * 0.155)
        self.dragon = Box(size * 0.08, body.middle[1] - size / 2, size, size)
        self.extra = Box(
            size * 0.62, min(self.dragon.bottom - size * 0.4, height - size * 0.72), size * 0.64, size * 0.64
        )
        left = self.extra.right if has_extra else self.dragon.right
        inner = self.panel.cut_left(left + 2)[1].cut_right(size * 0.1)[1]
        score, rest = inner.cut_right(size * 0.8)
        self.score = score.sized(score.width)
        self.equals, rest = rest.cut_right(size * 0.3)
        self.name = Box(self.dragon.right, 0, self.panel.right - self.dragon.right - 8, self.letters * 1.35)
        self.sum = rest.cut_top(self.letters * 0.7)[1].cut_bottom(height * 0.07)[1]

    def terms(self, trip: Trip, largest: float = inf) -> list[Term]:
        """The best chips first, in as few rows as make them largest."""
        counts = sorted(Counter(hop.chip for hop in trip.hops).items(), key=lambda kind: -kind[0].worth)
        labels, room = self.sum.cut_bottom(self.letters * 1.1 if len(counts) > 1 else 0)
        gap = self.letters * 0.9
        free = room.width - gap * (len(counts) - 1)

        def size_in(rows: int) -> float:
            columns = sum(ceil(count / rows) for _, count in counts)
            return min(room.height / rows, free / max(1, columns), self.score.width * 0.8, largest)

        rows = max(range(1, 9), key=size_in)
        size, terms = size_in(rows), []
        x = room.left + (free - size * sum(ceil(count / rows) for _, count in counts)) / 2
        spare = (room.height - rows * size) / 2
        for chip, count in counts:
            columns, foot = ceil(count / rows), room.bottom - spare
            boxes = [
                Box(x + i % columns * size, foot - (i // columns + 1) * size, size, size)
                for i in range(count)
            ]
            terms.append(Term(chip, boxes, Box(x, foot, columns * size, labels.height)))
            x += columns * size + gap
        return terms

    def spat(self, pairs: int) -> list[Box]:
        room = self.ice.inset(3).cut_top(self.letters * 0.5)[1]
        return room.grid(pairs, self.score.width * 0.62, aspect=1.9)


def cards(ui: Ui, frame: Frame, flyers: Sequence[Flyer]) -> Node:
    has_ice = any(who.trip.spat for who in flyers)
    has_extra = any(who.egg or isinstance(who.companion, Buddy) for who in flyers)
    layouts = [CardLayout(card, has_ice, has_extra) for card in frame.cards]
    # A few large chips would look like more than many small ones.
    sizes = (term.boxes[0].width for who in flyers for term in layouts[who.seat].terms(who.trip))
    largest = max(min(sizes, default=0), 1.5 * layouts[0].letters)
    return group("cards", *(_card(ui, frame, who, layouts[who.seat], largest) for who in flyers))


def counter(frame: Frame, who: Flyer, field: int) -> Node:
    """During the flight, a dragon's points so far. It stays in sight when the view has moved on."""
    points = who.trip.points_at(field)
    return Node(
        f"flight-counter of-{who.look.colour}",
        Node("portrait", dragon(who.look, Mood.ADMIRE)),
        Node(_number_class("counted", points, frame), text=str(points)),
        key=who.key("counter"),
        at=frame.counter(who.seat),
        style=f"rotate:{frame.facings[who.seat]}deg",
        aria_hidden=True,
    )


def _card(ui: Ui, frame: Frame, who: Flyer, layout: CardLayout, largest_chip: float) -> Node:
    trip, mood = who.trip, Mood.CHEER if who.has_won else Mood.ADMIRE
    has_words = ui.page.least_font <= layout.letters * 1.3  # larger letters would cover the chips
    large = f"font-size:{layout.score.width * (0.58 if trip.points < 100 else 0.44):.1f}px"
    score = _number_class("score", trip.points, frame)
    return Node(
        f"score-card of-{who.look.colour}" + (" winner" if who.is_crowned else ""),
        Node("panel", at=layout.panel),
        Node("portrait", dragon(who.look, mood), Node("crown") if who.is_crowned else None, at=layout.dragon),
        _extra(who, mood, layout.extra),
        Node("tab", Node("flyer-name", text=who.name, dir="auto"), at=layout.name) if has_words else None,
        *_sum(layout.terms(trip, largest_chip), layout.letters, has_words),
        None if trip.hops or trip.end else Node("bath", at=layout.sum),
        Node("sign", text="=", at=layout.equals, style=large),
        Node(
            score,
            key=who.key("score"),
            text=str(trip.points),
            at=layout.score,
            style=large,
            data_score=trip.points,
        ),
        *_ice(ui, trip, layout, has_words),
        key=who.key("card"),
        at=frame.cards[who.seat],
        style=f"rotate:{frame.facings[who.seat]}deg;font-size:{layout.letters:.1f}px",
        role="img",
        aria_label=account(ui.texts, who),
    )


def _number_class(name: str, number: int, frame: Frame) -> str:
    """At a flat tablet, a line tells a 6 from a 9. Seen from the side, it would turn a 0 into a 10."""
    return f"{name} underlined" if any(frame.facings) and {"6", "9"} & set(str(number)) else name


def _extra(who: Flyer, mood: Mood, at: Box) -> Node | None:
    if isinstance(who.companion, Buddy):
        return Node("", buddy_figure(who.companion, mood, is_over=True), key=who.key("buddy"), at=at)
    if who.egg:
        return Node("card-egg", own_egg(who.look.colour, who.egg), key=who.key("egg"), at=at)
    return None


def _sum(terms: Sequence[Term], gap: float, has_words: bool) -> Iterator[Node]:
    for index, (chip, boxes, label) in enumerate(terms):
        yield from (Node(f"kept chip-{chip}", at=box) for box in boxes)
        if label.height and has_words:
            yield Node("worth", text=str(len(boxes) * chip.worth), at=label)
            if index:
                yield Node(
                    "sign", text="+", at=Box(label.left - gap * 0.9, label.top, gap * 0.9, label.height)
                )


def _ice(ui: Ui, trip: Trip, layout: CardLayout, has_words: bool) -> Iterator[Node]:
    if trip.spat:
        yield Node("ice", at=layout.ice)
        if has_words:
            tab = Box.around(
                layout.ice.middle[0], layout.name.middle[1], layout.ice.width, layout.name.height
            )
            yield Node("tab over-ice", Node("", text=ui.texts("flight.spat")), at=tab)
        yield from map(spat_pair, trip.spat, layout.spat(len(trip.spat)))
