"""The ladders and the dragons on them, as nodes. Only one lane changes at a time, so the rest are kept."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.core import Chip
from game.present.board.pictures import Mood, dragon
from game.present.screens.finale.count import Lane
from game.present.screens.finale.ladders import Ladders
from game.present.session.wardrobe import Look
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node, group

LADDERS = "ladders"


class Climber(NamedTuple):
    look: Look
    name: str
    label: str  # for a screen reader
    lane: Lane
    mood: Mood
    facing: int | None  # where its owner sits at a flat tablet, in degrees
    is_lit: bool
    has_won: bool | None  # None until the count is done


def climber_key(seat: int) -> str:
    return f"climber{seat}"


def crown_key(seat: int) -> str:
    return f"crown{seat}"


def points_key(seat: int) -> str:
    return f"points{seat}"


def pair_key(seat: int, index: int) -> str:
    return f"spat{seat}.{index}"


def chip_key(seat: int, index: int) -> str:
    return f"kept{seat}.{index}"


def rungs_key(seat: int, index: int) -> str:
    return f"rungs{seat}.{index}"


def lanes(layout: Ladders, climbers: Sequence[Climber], to_pass: int) -> list[Node | None]:
    """The picture that explains each score: every chip beside its rungs, and the spat pairs below."""
    seats = list(enumerate(climbers))
    return [
        _scenery(layout),
        Node(
            "ladders",
            *(_ladder(layout, seat, who.lane.counted) for seat, who in seats),
            Node("to-pass", key="to-pass", at=layout.line(to_pass)) if to_pass else None,
            key=LADDERS,
            at=Box(0, 0, 0, layout.ground),  # so that it can be stretched from the ground
        ),
        *(_foot(layout, seat, who.look.colour, who.name, who.lane.spat) for seat, who in seats),
        *(_rays(layout, seat, who.lane.points) for seat, who in seats if who.has_won),
        *(_climber(layout, seat, who) for seat, who in seats),
    ]


@lru_cache(maxsize=1)
def _scenery(layout: Ladders) -> Node:
    clouds = (Node("ladder-cloud", at=layout.cloud(seat)) for seat in range(len(layout.lanes)))
    hills = layout.hills()
    return group("scenery", Node("hills", at=hills, style=f"--meadow:{hills.width / 4:.0f}px"), *clouds)


@lru_cache(maxsize=8)
def _ladder(layout: Ladders, seat: int, counted: tuple[Chip, ...]) -> Node:
    def paid_for() -> Iterator[Node]:
        low = 0
        for index, chip in enumerate(counted):
            yield _chip(layout, seat, index, chip, low)
            low += chip.worth

    ladder = Node("ladder", at=layout.ladder(seat), style=f"--rung:{layout.rung:.3f}px")
    return group(f"ladder{seat}", ladder, *paid_for())


@lru_cache(maxsize=64)
def _chip(layout: Ladders, seat: int, index: int, chip: Chip, low: int) -> Node:
    high = low + chip.worth
    return group(
        f"counted{seat}.{index}",
        Node(f"rungs {chip}", key=rungs_key(seat, index), at=layout.stretch(seat, low, high)),
        Node(f"disc chip-{chip}", key=chip_key(seat, index), at=layout.counted(seat, index, low, high)),
    )


@lru_cache(maxsize=8)
def _foot(layout: Ladders, seat: int, colour: str, name: str, spat: tuple[Chip | None, ...]) -> Node:
    plate = layout.name(seat)
    pairs = (
        Node(
            "pair",
            Node("chip chip-grey"),
            Node(f"chip lost chip-{lost}") if lost else None,
            key=pair_key(seat, index),
            at=at,
        )
        for index, (lost, at) in enumerate(zip(spat, layout.spat(seat, len(spat)), strict=True))
    )
    return group(
        f"foot{seat}",
        Node(
            f"nameplate of-{colour}",
            Node("name", text=name, dir="auto"),
            at=plate,
            style=f"font-size:{plate.height * 0.6:.0f}px",
            aria_hidden=True,
        ),
        *pairs,
    )


def _rays(layout: Ladders, seat: int, points: int) -> Node:
    """Behind all dragons, or they would hide a neighbour's points."""
    size = layout.dragon_size
    return Node(
        "rays", key=f"rays{seat}", at=layout.dragon(seat, points).shifted(0, -0.09 * size).sized(2.1 * size)
    )


@lru_cache(maxsize=8)
def _climber(layout: Ladders, seat: int, who: Climber) -> Node:
    points, crown = who.lane.points, Node("crown", key=crown_key(seat)) if who.has_won else None
    return Node(
        f"climber of-{who.look.colour}" + " lit" * who.is_lit + " won" * bool(who.has_won),
        Node("figure", dragon(who.look, who.mood, who.lane.inside), crown, key=f"figure{seat}"),
        Node(
            "points" + " turned" * (who.facing is not None),
            key=points_key(seat),
            text=str(points),
            style=f"rotate:{who.facing or 0}deg",
            data_score=None if who.has_won is None else points,
        ),
        key=climber_key(seat),
        at=layout.dragon(seat, points),
        style=f"font-size:{layout.dragon_size * 0.27:.0f}px",
        role="img",
        aria_label=who.label,
    )
