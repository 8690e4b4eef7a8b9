"""The land that the dragons fly over: regions with their landmarks, and a team's goals."""

from collections.abc import Iterator
from itertools import count, takewhile
from math import ceil
from typing import NamedTuple

from game.present.boardgame.flight.layout import Course
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node, group


class Region(NamedTuple):
    name: str  # finale.css has a landmark and a landing place for each
    ground: str
    far: str  # its hills, and the marks on its ground
    mark: str


_TUFT, _WAVE, _DOTS = "l-3-7m7 7v-10m4 10l3-7", "q5-5 10 0t10 0", "h1m9-5h1m6 8h1"
REGIONS = (
    Region("meadow", "#d3e89a", "#b3d67e", _TUFT),
    Region("forest", "#a9dc96", "#7fc48a", _TUFT),
    Region("beach", "#fdeab0", "#7fd0ee", _WAVE),
    Region("snow", "#f2f8ff", "#c5dcf5", _DOTS),
    Region("desert", "#f9d49a", "#eab678", _WAVE),
    Region("sweets", "#ffdcea", "#f3b2d6", _DOTS),
)
_GOALS = ("ice-cream", "treasure", "castle")
_GOLDEN = 0.618  # its multiples spread evenly, and look like chance


def region_of(course: Course, field: int) -> Region:
    return REGIONS[(field - 1) // course.region % len(REGIONS)]


def goal_key(index: int) -> str:
    return f"goal{index}"


def land(course: Course, totals: tuple[int, ...]) -> Node:
    """Landmarks make way for a team's goals, which lie at these `totals`."""
    box = course.ground
    borders = list(takewhile(lambda x: x < box.right, map(course.border, count(1))))
    spans = list(zip([box.left, *borders], [*borders, box.right + course.size], strict=True))
    regions = [(REGIONS[i % len(REGIONS)], *span) for i, span in enumerate(spans)]
    shapes = "".join(_hills(course, *region) for region in regions)
    shapes += "".join(_ground(course, *region) for region in regions)
    view, many = " ".join(f"{side:.0f}" for side in box), 1 if course.whole else ceil(course.region / 5)
    room = course.region * course.step / many
    places = (
        (region, course.border(i) + (n + 0.5) * room)
        for i, (region, *_) in enumerate(regions)
        for n in range(many)
    )
    taken = [course.x(total) for total in totals]
    landmarks = (
        _landmark(course, region, x, room)
        for region, x in places
        if all(abs(x - goal) > room for goal in taken)
    )
    return group(
        "land",
        Node("flight-ground", svg=f'<svg viewBox="{view}" stroke-linecap="round">{shapes}</svg>', at=box),
        *(() if totals and course.whole else landmarks),
        Node("flight-volcano", key="flight-volcano", at=course.volcano(under_sun=bool(totals))),
    )


def goals(course: Course, totals: tuple[int, ...], field: int) -> Iterator[Node]:
    """Each is a treat on the horizon, with its number on a line across the strips."""
    for index, total in enumerate(totals):
        gap = min(abs(total - other) for other in totals if other != total) * course.step
        reached = " reached" * (field >= total)
        is_far = course.whole and not reached  # it must lie beyond the dragons, who stand past their field
        box = course.landmark(course.x(total) + course.size * is_far, max(gap * 1.15, 36))
        line = Box(box.middle[0] - 3, course.horizon, 6, course.frame.land.bottom - course.horizon)
        if not is_far:
            yield Node(f"goal-line{reached}", at=line)
        yield Node(
            f"goal{reached}",
            Node("rays") if reached else None,
            Node(f"treat {_GOALS[index]}", key=f"treat{index}"),
            Node("goal-star icon-star") if reached else None,
            Node("goal-total", key=f"goal-total{index}", text=str(total)),
            key=goal_key(index),
            at=box,
            style=f"font-size:{max(14, box.width * 0.2):.0f}px",
        )


def _landmark(course: Course, region: Region, x: float, room: float) -> Node:
    """With smaller things to its sides, if there is room."""
    box = course.landmark(x, room)
    if room < 1.25 * box.width:
        return Node(f"region alone {region.name}", at=box)
    return Node(f"region {region.name}", at=Box.around(*box.middle, min(room, box.width * 1.7), box.height))


def _hills(course: Course, region: Region, left: float, right: float) -> str:
    many = max(2, round((right - left) / course.size / 1.6))
    width = (right - left + course.size) / many
    rise = min(course.strip, width) * 0.9 + course.strip * 0.3
    hills = "".join(f"q{width / 2:.0f} {-rise * (0.7 + i % 2 * 0.3):.0f} {width:.0f} 0" for i in range(many))
    x, y = left - course.size / 2, course.horizon + course.strip * 0.1
    return f'<path fill="{region.far}" d="M{x:.0f} {y:.0f}{hills}z"/>'


def _ground(course: Course, region: Region, left: float, right: float) -> str:
    """Its left edge winds, and lies on the region before."""
    top, bottom, sway = course.horizon, course.ground.bottom, min(course.size, right - left) * 0.3
    bend, width = (bottom - top) / 4, right - left + sway
    edge = f"q{sway:.0f} {-bend / 2:.0f} 0 {-bend:.0f}" + f"t0 {-bend:.0f}" * 3
    outline = f"M{left:.0f} {bottom:.0f}{edge}q{width / 2:.0f} {-sway * 0.6:.0f} {width:.0f} 0V{bottom:.0f}z"
    many = round(width * (bottom - top) / course.size**2 * 0.9)
    places = (
        (left + sway + i * _GOLDEN % 1 * (width - 3 * sway), top + (i + 0.7) / many * 4 * bend)
        for i in range(many)
    )
    marks = "".join(f"M{x:.0f} {y:.0f}{region.mark}" for x, y in places)
    return (
        f'<path fill="{region.ground}" d="{outline}"/>'
        f'<path fill="none" stroke="{region.far}" stroke-width="3" d="{marks}"/>'
    )
