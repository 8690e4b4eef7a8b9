"""What a board tells and asks the screen that owns it."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from game.core import Dropped, Event, Place, Push, Shoved
from game.present.ui.nodes import Node


def _nothing(*_: object) -> None:
    pass


class Callbacks(NamedTuple):
    # A player wants this move, which may be illegal. Make it, save it, and give its events to `Board.play`.
    on_move: Callable[[Place | Push], object] = _nothing
    # The events have been played. Give the new position to `Board.show`.
    on_played: Callable[[], object] = _nothing
    # After that, once a tap counts again.
    on_ready: Callable[[], object] = _nothing
    # A player has tapped this chip of the hand.
    on_choose: Callable[[int], object] = _nothing
    # Chips have just left the volcano, in the animation.
    on_drops: Callable[[Sequence[Dropped]], object] = _nothing
    # How the discs will move at the next push into a channel. None if it jams. The colours are not used.
    foresee: Callable[[int], Shoved | None] = _nothing
    # Slices of work after which `foresee` is quick.
    work_ahead: Callable[[int], Iterable[None]] = lambda channel: ()
    # A move in words, in place of the board's own.
    describe: Callable[[Sequence[Event]], str] | None = None
    # A button in place of a channel's. It gets the channel and its label.
    own_button: Callable[[int, str], Node | None] = _nothing
