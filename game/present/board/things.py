"""The beach thing that lies beside each channel of the board game, and gives the channel its name."""

from functools import lru_cache
from typing import Literal

from game.core import PLANS, TrackPlan
from game.present.board.layout import BoardLayout
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node, group
from game.present.ui.texts import Texts

# By channel. Neighbours differ in colour and in outline.
THINGS = ("starfish", "boat", "crab", "bucket", "shell", "turtle", "duck", "palm")

Form = Literal["name", "at"]  # "the crab", "at the crab"


def has_things(plan: TrackPlan) -> bool:
    """Whether it is a volcano of the board game. A puzzle's crater has only numbers."""
    return plan in PLANS.values()


def thing(channel: int, at: Box | None = None, style: str = "") -> Node:
    name = THINGS[channel]
    return Node(f"thing thing-{name}", key=f"thing{channel}", at=at, style=style, aria_hidden=True)


@lru_cache(maxsize=1)
def things_node(layout: BoardLayout) -> Node:
    return group("beach", *(thing(channel, at) for channel, at in enumerate(layout.things)))


def thing_words(texts: Texts, channel: int, form: Form = "at") -> str:
    return texts(f"thing.{THINGS[channel]}.{form}")
