"""The scenery of home: the sky with the landmarks that were reached, and the beach."""

from game.present.figures.ground import islet
from game.present.ui.nodes import Node
from game.present.ui.texts import Texts


def horizon(furthest: int, texts: Texts, volcano: Node | None = None) -> Node:
    """The landmarks up to the field `furthest` lie on both sides of the volcano, the first ones nearest."""
    sights = _sights(furthest, texts) if furthest else []
    return Node(
        "skyline",
        Node("sights on-left", *sights[1::2]),
        volcano,
        Node("sights on-right", *sights[::2]),
        tag="div",
    )


def beach() -> Node:
    return Node("home-beach", islet(shape=3, square=0.35), aria_hidden=True)


def _sights(furthest: int, texts: Texts) -> list[Node]:
    from game.present.boardgame.landmarks import landmark, reached  # a newcomer's title needs none

    return [
        Node("far-off", landmark(mark), role="img", aria_label=texts(mark.text_key))
        for mark in reached(furthest)
    ]
