"""The two shapes of button that every screen uses."""

from collections.abc import Callable

from game.present.ui.geometry import Box
from game.present.ui.nodes import Button, Node


def round_button(
    action: str,
    icon: str,
    label: str,
    on_tap: Callable[[], object],
    *,
    at: Box | None = None,
    classes: str = "",
    any_time: bool = False,
    toggles: bool = False,
    disabled: bool | None = None,
) -> Button:
    return Button(
        f"round {classes}",
        Node(f"icon icon-{icon}"),
        key=action,
        on_tap=on_tap,
        at=at,
        any_time=any_time,
        toggles=toggles,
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
