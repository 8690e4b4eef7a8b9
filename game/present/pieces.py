"""Small things that several scenes show."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.present.geometry import Box
from game.present.nodes import Button, Node


class Caption(NamedTuple):
    """A line for whoever must act, with pictures for those who can't read it."""

    text: str = ""
    seat: int | None = None
    pictures: tuple[str, ...] = ()
    mood: str = "idle"


def picture(name: str) -> Node:
    """A class of art.css such as `chip-red`, or a dragon such as `dragon-green-beam`."""
    kind, *rest = name.split("-")
    if kind == "dragon":
        return Node("picture figure", dragon(*rest))
    return Node(f"picture {name}")


def pictures(names: Iterable[str]) -> Node:
    return Node("pictures", *map(picture, names), aria_hidden=True)


def dragon(colour: str, mood: str = "idle", style: str = "") -> Node:
    return Node("dragon", art=colour, style=style, data_colour=colour, data_mood=mood, aria_hidden=True)


def fatness(chips: int) -> str:
    return f"--fat:{min(1, chips / 14):.2f}"


def round_button(
    action: str,
    icon: str,
    label: str,
    on_tap: Callable[[], object],
    *,
    at: Box | None = None,
    classes: str = "",
    any_time: bool = False,
    disabled: bool | None = None,
) -> Button:
    return Button(
        f"round {classes}",
        Node(f"icon icon-{icon}"),
        key=action,
        on_tap=on_tap,
        at=at,
        any_time=any_time,
        data_action=action,
        aria_label=label,
        aria_disabled=disabled,
        title=label,
    )


def wide_button(
    action: str, icon: str, label: str, on_tap: Callable[[], object], classes: str = ""
) -> Button:
    inside = Node(f"icon icon-{icon}"), Node("label", text=label)
    return Button(f"wide {classes}", *inside, key=action, on_tap=on_tap, data_action=action)
