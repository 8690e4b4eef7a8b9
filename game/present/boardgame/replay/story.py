"""A recorded game as scenes: one for each move, ending on the picture that tells it best."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.core import Chip, Cleared, Dropped, Event
from game.present.session.recording import Moment, RecordedMove
from game.present.session.tray import Tray

BIG_BITES = (Chip.YELLOW, Chip.GREY)


class Scene(NamedTuple):
    events: tuple[Event, ...]
    end: Moment
    tray: Tray

    @property
    def bites(self) -> list[tuple[int, Chip]]:
        """Who ate what."""
        drops = (event for event in self.events if isinstance(event, Dropped))
        return [(drop.seat, drop.chip) for drop in drops if drop.seat is not None]

    @property
    def big_bites(self) -> list[tuple[int, Chip]]:
        return [(seat, chip) for seat, chip in self.bites if chip in BIG_BITES]


def scenes_of(steps: Sequence[RecordedMove]) -> list[Scene]:
    """The first is the game before any move. A turn is cleared away only when the next one begins."""
    scenes = [Scene((), step.before, Tray()) for step in steps[:1]]
    clearing: tuple[Event, ...] = ()
    tray = Tray()
    for before, events, after in steps:
        tray = tray.after(events)
        view, left_over = replace(after.view, to_move=before.view.to_move), clearing
        clearing = events[-1:] if isinstance(events[-1], Cleared) else ()
        if clearing:
            was, events = before.view, events[:-1]
            view = replace(view, places=was.places, die=was.die, bag_count=was.bag_count)
            view = replace(view, history=view.history[:-1])
        scenes.append(Scene(left_over + events, Moment(view, after.discs), tray))
    return scenes
