"""The events of a push, for the game, the puzzles and the toys alike."""

from collections.abc import Callable

from game.core.events import Dropped, Event, Pushed, Shoved
from game.core.volcano import Volcano


def push_events(
    seat: int, channel: int, shoved: Shoved, after: Volcano, eater_at: Callable[[int], int | None]
) -> tuple[Event, ...]:
    """`Pushed`, `Shoved`, and a `Dropped` for each chip that left the volcano.

    `eater_at` is called once for each such chip, with its channel. It gives the seat that eats it, or None.
    """
    events: list[Event] = [Pushed(seat, shoved.chips[-1], channel, after.window_chips), shoved]
    for disc in shoved.dropped:
        way_out = after.plan.nearest_channel(*shoved.frames[-1][disc])
        events.append(Dropped(shoved.chips[disc], way_out, eater_at(way_out)))
    return tuple(events)
