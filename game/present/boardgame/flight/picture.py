"""The dragons and what they leave behind, as nodes. A beat changes few of them, so the rest are kept."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from typing import NamedTuple

from game.core import Chip
from game.present.boardgame.flight.beats import Act, Beat, Hop, Trip
from game.present.boardgame.flight.land import goals, land, region_of
from game.present.boardgame.flight.layout import Course
from game.present.family.dragons import Look
from game.present.figures.egg import egg
from game.present.figures.pictures import Mood, dragon
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node, group, layer

WORLD = "flight-world"
CRUISE = 0.16  # dragons above the ground
LEAN = 24  # degrees


class Flyer(NamedTuple):
    seat: int
    look: Look
    name: str
    account: str  # of its score, for a screen reader
    trip: Trip
    facing: int | None  # where its owner sits at a flat tablet, in degrees
    has_won: bool
    is_crowned: bool  # a team wins without crowns
    cracks: int | None  # in its egg, if it has one

    def key(self, part: str, index: int | str = "") -> str:
        return f"{part}{self.seat}.{index}"


def pose(course: Course, box: Box, turn: float = 0) -> str:
    """A dragon is placed by a transform alone, so that one long animation can outlast many draws."""
    x, y = box.middle
    return f"translate({x:.1f}px,{y:.1f}px) scale({box.width / course.size:.3f}) rotate({turn:.0f}deg)"


def view(left: float) -> str:
    """The land's transform, with this x at the screen's left edge."""
    return f"translateX({-left:.1f}px)"


def place_of(course: Course, who: Flyer, beat: Beat) -> tuple[Box, float]:
    """With the degrees that it leans."""
    if beat.is_at_volcano:
        return course.perch(who.seat), 0
    if beat.field >= who.trip.end:
        return course.dragon(who.seat, who.trip.end, 0 if who.trip.end else 0.1), 0  # or in its bath
    return course.dragon(who.seat, beat.field, CRUISE), LEAN


def world(
    course: Course, flyers: tuple[Flyer, ...], totals: tuple[int, ...], beat: Beat, least_font: float
) -> Node:
    """On the whole course, it explains each score: the chips over their fields, and the spat ones."""
    has_names = least_font <= course.size / 4  # larger letters would hide the dragons
    left = 0 if course.whole or beat.is_at_volcano else course.camera(beat.field)
    return Node(
        f"flight-world{' whole' * course.whole}",
        Node("", _scenery(course, len(flyers), totals), aria_hidden=True),
        Node("layer", *goals(course, totals, beat.field), key="goals", aria_hidden=True) if totals else None,
        Node("layer", *(_trail(course, who, beat) for who in flyers), key="trails", aria_hidden=True),
        layer("flyers", *(node for who in flyers for node in _dragon(course, who, beat, has_names))),
        key=WORLD + "-whole" * course.whole,
        style=f"transform:{view(left)};--size:{course.size:.1f}px;--stone:{course.stone_height:.1f}px",
    )


@lru_cache(maxsize=1)
def _scenery(course: Course, players: int, totals: tuple[int, ...]) -> Node:
    rows = (
        course.stone(seat, 1)._replace(left=course.x(0), width=course.ground.right - course.x(0))
        for seat in range(players)
    )
    ahead = (Node("stones-ahead", at=row, style=f"background-size:{course.step:.2f}px 100%") for row in rows)
    return group("scenery", land(course, totals), *(() if course.whole else ahead))


def _trail(course: Course, who: Flyer, beat: Beat) -> Node:
    draw = _hops_on(course)
    hops = (draw(who, hop, min(hop.end, beat.field)) for hop in who.trip.hops if hop.start < beat.field)
    rays = Node("rays", at=course.dragon(who.seat, who.trip.end).sized(2.3 * course.size))
    return group(who.key("trail"), rays if course.whole and who.is_crowned else None, *hops)


@lru_cache(maxsize=4)
def _spat(course: Course, who: Flyer, pairs: int) -> Node:
    spat = who.trip.spat[:pairs]
    nodes = (
        Node(
            "pair",
            Node("chip chip-grey"),
            Node(f"chip lost chip-{lost}") if lost else None,
            key=who.key("spat", index),
            at=at,
        )
        for index, (lost, at) in enumerate(zip(spat, course.spat(who.seat, len(spat)), strict=True))
    )
    return group(who.key("heap"), *nodes)


@lru_cache(maxsize=1)
def _hops_on(course: Course) -> Callable[[Flyer, Hop, int], Node]:
    """They are kept for one flight."""
    return cache(partial(_hop, course))


def _hop(course: Course, who: Flyer, hop: Hop, field: int) -> Node:
    stones = (_stone(course, who, hop.chip, number) for number in range(hop.start + 1, field + 1))
    arc = Node(f"arc {hop.chip}", key=who.key("arc", hop.start), at=course.arc(who.seat, hop))
    kept = Node(f"kept chip-{hop.chip}", key=who.key("kept", hop.start), at=course.chip(who.seat, hop))
    return group(who.key("hop", hop.start), arc if course.chip_rows <= 3 else None, kept, *stones)


def _stone(course: Course, who: Flyer, chip: Chip, number: int) -> Node:
    """Its number is a drawing, so that no minimum font size makes it outgrow the stone."""
    box, every = course.stone(who.seat, number), 1 if course.step >= 14 else 5 if course.step >= 5 else 10
    # On small stones, only some have a number, and it stands below.
    y, size = (box.height / 2, min(box.height, box.width) * 0.8) if every == 1 else (box.height + 9, 13)
    figure = f'<svg><text x="50%" y="{y:.0f}" dy=".36em" font-size="{size:.0f}">{number}</text></svg>'
    return Node(f"stone {chip}", key=who.key("stone", number), at=box, svg=figure * (number % every == 0))


def _dragon(course: Course, who: Flyer, beat: Beat, has_name: bool) -> Iterator[Node]:
    trip, size, whole = who.trip, course.size, course.whole
    home, has_landed = course.dragon(who.seat, trip.end), beat.has_landed(trip)
    depth = f"z-index:{round(course.y(who.seat))}"
    if not (beat.is_at_volcano or has_landed):
        yield Node(
            "flyer-shadow",
            key=who.key("shadow"),
            style=f"transform:{pose(course, course.shadow(who.seat, beat.field))}",
        )
    if not beat.is_at_volcano and beat.field >= trip.end:
        name = region_of(course, trip.end).name if trip.end else "bath"
        height, below = (0.58 * size, 0.26 * size) if trip.end else (0.96 * size, 0.34 * size)
        spot = Box(home.left - size * 0.17, home.bottom + below - height, size * 1.34, height)
        above = "" if trip.end else f"z-index:{round(course.y(who.seat)) + 1}"
        yield Node(f"landing {name}", key=who.key("landing"), at=spot, style=above)
    yield _spat(course, who, beat.pairs)
    mood = _mood(who, beat, whole)
    inside = trip.inside(beat.pairs, beat.field) // 3 * 3  # each size of belly is a new drawing
    yield Node(
        f"flyer of-{who.look.colour}",
        Node(f"flame {_burning(trip, beat)}", key=who.key("flame")),
        Node(
            "figure",
            dragon(who.look, mood, inside, turn="right" if mood is Mood.FLY else None),
            Node("crown", key=who.key("crown")) if whole and who.is_crowned else None,
            key=who.key("figure"),
        ),
        key=who.key("flyer"),
        style=f"transform:{pose(course, *place_of(course, who, beat))};{depth}",
        role="img",
        aria_label=who.account if whole else who.name,
    )
    if has_landed:
        yield Node(
            f"landed of-{who.look.colour}",
            Node(
                "points" + " turned" * (who.facing is not None and bool({"6", "9"} & set(str(trip.points)))),
                key=who.key("points"),
                text=str(trip.points),
                style=f"rotate:{who.facing or 0}deg",
                data_score=trip.points if whole else None,
            ),
            Node("flyer-name", text=who.name, dir="auto") if has_name else None,
            key=who.key("landed"),
            at=home,
            aria_hidden=True,
        )
    if whole and who.cracks:
        box = course.egg(who.seat, trip.end)
        yield Node("own-egg", egg(who.look.colour, who.cracks), key=who.key("egg"), at=box)


def _burning(trip: Trip, beat: Beat) -> Chip:
    return next((hop.chip for hop in trip.hops if hop.end >= beat.field), Chip.RED)


def _mood(who: Flyer, beat: Beat, whole: bool) -> Mood:
    if beat.is_at_volcano:
        return Mood.SPIT if beat.act is Act.SPIT and len(who.trip.spat) >= beat.pairs else Mood.READY
    if not beat.has_landed(who.trip):
        return Mood.FLY
    if whole and who.has_won:
        return Mood.CHEER
    if not who.trip.end:
        return Mood.STROKED
    return Mood.CLAP if whole else Mood.BEAM
