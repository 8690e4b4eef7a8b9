"""All that stays in place under the flyers: the sea, the islets and the numbered fields."""

from functools import lru_cache

from game.present.boardgame.flight.trail import FIELD, Trail
from game.present.figures.ground import islet
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node, group

_TREATS = ("ice-cream", "treasure", "castle")  # a team's goals


def sight_keys(trail: Trail, field: int) -> list[str]:
    """Of the goal and the landmark that lie at a field."""
    return [f"sight{index}" for index, (_, at) in enumerate(_sights(trail)) if at == field]


@lru_cache(maxsize=1)
def islets(trail: Trail, whole: bool) -> Node:
    places = list(enumerate(zip(_sights(trail), trail.sights, strict=True)))
    return group(
        "islets",
        Node("sea", key="flight-sea", at=trail.sea),
        islet(trail.island(whole), shape=2, square=0.15),
        *(islet(_sand_under(box), shape=field) for _, ((_, field), box) in places),
        Node("flight-volcano", at=trail.volcano(whole)),
        _line(trail),
        group("clouds", *(Node("flight-cloud", at=box) for box in trail.clouds if not whole)),
        *(Node(f"sight sight-{name}", key=f"sight{index}", at=box) for index, ((name, _), box) in places),
    )


def fields(trail: Trail, reached: int) -> Node:
    """Those that the flyers have reached are lit, and a goal that is reached has a star."""
    stars = (
        Node(
            "goal-star icon-star", key=f"star{goal}", at=box.sized(box.width / 2).shifted(box.width * 0.45, 0)
        )
        for goal, box in zip(trail.goals, trail.sights, strict=False)
        if goal <= reached
    )
    numbers = _fields(trail)
    return group(
        "fields", *(numbers[field <= reached][field - 1] for field in range(1, trail.fields + 1)), *stars
    )


def _sights(trail: Trail) -> list[tuple[str, int]]:
    return [*zip(_TREATS, trail.goals, strict=False), *trail.landmarks]


def _sand_under(sight: Box) -> Box:
    return Box.around(*sight.shifted(0, sight.height * 0.05).middle, sight.width * 1.45, sight.height * 1.2)


def _line(trail: Trail) -> Node:
    """It joins the fields."""
    box = trail.bounds
    line = " ".join("{:.0f} {:.0f}".format(*trail.point(half / 2)) for half in range(2 * trail.fields + 1))
    view = " ".join(f"{side:.0f}" for side in box)
    return Node("flight-line", svg=f'<svg viewBox="{view}"><path d="M{line}"/></svg>', at=box)


@lru_cache(maxsize=1)
def _fields(trail: Trail) -> tuple[list[Node], list[Node]]:
    """Each field unlit, and lit."""

    def node(number: int, light: str) -> Node:
        kind = " goal" if number in trail.goals else " fifth" if number % 5 == 0 else ""
        box = trail.field(number, FIELD * 1.14 if kind else FIELD)
        return Node(f"flight-field{kind}{light}", key=f"field{number}", at=box, text=str(number))

    numbers = range(1, trail.fields + 1)
    return [node(number, "") for number in numbers], [node(number, " lit") for number in numbers]
