"""Small things that several scenes show."""

from collections.abc import Callable, Iterable
from math import sqrt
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


def card(caption: Caption, colour: str | None, at: Box, facing: int = 0, corner: float = 0) -> Node:
    """The caption with its dragon, turned to face a player. The letters shrink until they fit.

    `corner` is the size of a button that lies on the card.
    """
    if facing % 180:
        at = Box.around(*at.middle, at.height, at.width)
    tall = at.height > 0.62 * at.width
    face = min(at.width * 0.6, at.height * 0.36) if tall else min(at.height - 20, at.width * 0.24)
    face = face if colour else 0
    margin = 0 if tall else corner * 0.7
    width = at.width - 28 - (0 if tall else face + margin)
    height = at.height - 20 - (face if tall else 0)
    strip = min(height * 0.42, width / (len(caption.pictures) + 1), 52) if caption.pictures else 0
    longest = min(13, max(map(len, caption.text.split()), default=1))
    fitting = sqrt(width * (height - strip) / (len(caption.text) + 8) / 0.95)
    letters = min(fitting, width / longest / 0.6, (height - strip) / 1.3, 32)
    return Node(
        f"card {'tall' if tall else ''} of-{colour}",
        Node("face", dragon(colour, caption.mood)) if colour else None,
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
        style=f"rotate:{facing}deg;font-size:{letters:.1f}px;--face:{face:.0f}px;"
        f"--margin:{margin:.0f}px;--picture:{strip:.0f}px",
    )
