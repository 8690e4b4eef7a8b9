"""A screen as a tree of plain values. Text is only ever text here, so it can't become markup."""

from collections.abc import Callable, Iterator

from game.present.geometry import Box

Value = str | int | bool | None


class Node:
    """One element. A `key` is unique on the screen, and keeps the element from draw to draw.

    Further keywords are attributes: `aria_label="Bag"`. One that is None is left out.
    """

    __slots__ = ("art", "attributes", "children", "key", "style", "tag", "text")

    def __init__(
        self,
        classes: str,
        *children: "Node | None",
        tag: str = "span",
        key: str = "",
        at: Box | None = None,
        style: str = "",
        text: str = "",
        art: str = "",  # a dragon's colour: its drawing goes inside
        **attributes: Value,
    ) -> None:
        if at:
            classes += " placed"
            style += f";left:{at[0]:.1f}px;top:{at[1]:.1f}px;width:{at[2]:.1f}px;height:{at[3]:.1f}px"
        attributes["class"] = classes
        self.tag, self.key, self.style, self.text, self.art = tag, key, style, text, art
        self.attributes = attributes
        self.children = [child for child in children if child] if children else []

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def find(self, key: str) -> "Node | None":
        return next((node for node in self.walk() if node.key == key), None)


class Button(Node):
    """Something to press. Unless it works at `any_time`, it is deaf while the game is busy."""

    __slots__ = ("any_time", "carries", "on_drop", "on_tap")

    def __init__(
        self,
        classes: str,
        *children: Node | None,
        key: str,
        on_tap: Callable[[], object],
        at: Box | None = None,
        style: str = "",
        any_time: bool = False,
        **attributes: Value,
    ) -> None:
        super().__init__(classes, *children, tag="button", key=key, at=at, style=style)
        self.attributes.update(attributes, type="button", data_key=key)
        self.on_tap, self.any_time = on_tap, any_time
        self.carries = ""
        self.on_drop: Callable[[int], object] | None = None

    def draggable(self, carries: str, on_drop: Callable[[int], object]) -> "Button":
        """Let a finger drag the node with the key `carries` from here to a channel."""
        self.carries, self.on_drop = carries, on_drop
        self.attributes["data_drag"] = True
        return self


class Field(Node):
    """A line of text to type."""

    __slots__ = ("on_type",)

    def __init__(
        self, classes: str, *, key: str, on_type: Callable[[str], object], **attributes: Value
    ) -> None:
        super().__init__(classes, tag="input", key=key)
        self.attributes.update(attributes, type="text", data_key=key)
        self.on_type = on_type
