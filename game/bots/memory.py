"""What a player with a perfect memory knows of the hidden chips."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core import CHANNELS, Chip, Disc, Dropped, Pushed, Stuck, View
from game.core.chips import ALL_CHIPS, Chips, without
from game.core.tracks import distance, in_window

CORNERS = tuple((channel + 1) // 2 % 4 for channel in CHANNELS)  # two windows share each crossing


class Memory(NamedTuple):
    bellies: tuple[Chips, ...]
    rows: tuple[Chips, ...]  # by channel: the window, then the chip behind it if that is known
    unseen: Chips  # what any other hidden chip can be


def remember(view: View) -> Memory:
    drops = [event for event in view.history if isinstance(event, Dropped)]
    bellies = tuple(tuple(drop.chip for drop in drops if drop.seat == seat) for seat in range(view.players))
    windows = [tuple(disc.chip for disc in window) for window in view.windows]
    if view.inside is None:
        crossings = _crossings(view)
        behind = [crossings.get(corner) for corner in CORNERS]
        heaps = (*bellies, *windows, view.hand, view.table, view.removed)
        unseen = without(ALL_CHIPS, (chip for heap in heaps for chip in heap))
    else:
        hidden = [disc for disc in view.inside if not in_window(disc.x, disc.y)]
        behind = [_behind(window, hidden) for window in view.windows]
        unseen = tuple(disc.chip for disc in hidden)
    rows = tuple((*window, chip) if chip else window for window, chip in zip(windows, behind, strict=True))
    return Memory(bellies, rows, unseen)


def _crossings(view: View) -> dict[int, Chip]:
    """By corner, the chip that a push hid there. It is nearly always the next to show up at that corner."""
    known: dict[int, Chip] = {}
    shown: Sequence[Chips] | None = view.opening_windows
    for index, event in enumerate(view.history):
        if isinstance(event, Stuck):
            known, shown = {}, None  # nobody notes what the rumble moved
        elif isinstance(event, Pushed):
            if shown:
                rows = list(shown)
                rows[event.channel] = (event.chip, *rows[event.channel])
                _follow(known, rows, _exits(view, index), event.windows)
            shown = event.windows
    return known


def _exits(view: View, push: int) -> list[int]:
    """Where chips dropped in the push at this place of the history."""
    exits = []
    for event in view.history[push + 1 :]:
        if not isinstance(event, Dropped):
            break
        exits.append(event.channel)
    return exits


def _follow(known: dict[int, Chip], rows: list[Chips], exits: list[int], windows: Sequence[Chips]) -> None:
    """Compare the rows with the windows: a chip too many came from the crossing, one too few went there."""
    for channel in exits:
        rows[channel] = rows[channel][1:]
    sunk = {}
    for corner, row, window in zip(CORNERS, rows, windows, strict=True):
        if len(window) > len(row):
            known.pop(corner, None)
        elif len(window) < len(row):
            sunk[corner] = row[len(window)]
    known.update(sunk)


def _behind(window: Sequence[Disc], hidden: Sequence[Disc]) -> Chip | None:
    if not window or not hidden:
        return None
    _, x, y = window[-1]
    return min(hidden, key=lambda disc: distance((x, y), (disc.x, disc.y))).chip
