"""What a screen tells its board about where things lie."""

from collections.abc import Sequence
from typing import NamedTuple

from game.present.board.layout import BoardLayout
from game.present.ui.geometry import Box


class Home(NamedTuple):
    """Where a dragon sits while it is at no channel."""

    box: Box
    facing: int = 0  # degrees by which it is turned to its player, here and at a channel


class Arrangement(NamedTuple):
    layout: BoardLayout
    slots: Sequence[Box] = ()  # for the chips of the hand
    homes: Sequence[Home] = ()  # by seat
    face_side: int = 2  # of the volcano, as `TrackPlan.sides` numbers them
    draws_things: bool = True  # False for a screen that draws the beach things itself
