"""The small pieces that the desk is made of."""

from collections.abc import Callable

from game.present.ui.nodes import Button, Node, Value


def region(name: str, *children: Node | None) -> Node:
    """All that goes into the element of school.html with this id."""
    return Node(f"in-{name}", *children, tag="div", key=name)


def prose(text: str, classes: str = "", **more: Value) -> Node:
    """A paragraph. What stands between backticks is set as code."""
    pieces = (
        Node("", tag="code" if index % 2 else "span", text=piece)
        for index, piece in enumerate(text.split("`"))
    )
    paragraph = Node(classes, *pieces, tag="p")
    paragraph.attributes |= more
    return paragraph


def code(text: str, classes: str = "") -> Node:
    return Node(classes, tag="code", text=text)


def icon(name: str) -> Node:
    return Node(f"icon icon-{name}")


def button(
    action: str, classes: str, on_tap: Callable[[], object], *inside: Node | None, **more: Value
) -> Button:
    """Buttons that share an `action` differ in `data_value`."""
    made = Button(
        classes, *inside, key=f"{action}{more.get('data_value', '')}", on_tap=on_tap, data_action=action
    )
    made.attributes |= more
    return made


def words(text: str) -> Node:
    return Node("label", text=text)
