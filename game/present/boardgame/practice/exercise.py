"""The practice's moves. The pushes are the real solver's, and only the colours are chosen."""

from enum import IntEnum

from game.core import PLANS, Chip, Event, Place, Placed, Push, Shoved, Volcano
from game.core.chance import SET_UP, Chance
from game.core.pushing import push_events
from game.present.session.tray import Tray

PLAN = PLANS["little"]
SEED = 0  # of a volcano in which each of two pushes into ENTRY drops one chip, at EXIT
ENTRY = 1  # at the top, so that the dragon waits below, where nothing hides its face
EXIT = PLAN.across[ENTRY]
ASIDE = 5  # the channel that is suggested


class Task(IntEnum):
    FEED = 0
    STEP_ASIDE = 1
    DROP_GREY = 2
    DONE = 3


class Exercise:
    def __init__(self, seat: int) -> None:
        self._seat = seat
        self.task, self.place = Task.FEED, EXIT
        self.tray = Tray((Chip.RED, Chip.RED))
        volcano = Volcano.filled(Chance(SEED, SET_UP), PLAN)
        first, second = volcano.windows[EXIT][:2]
        colours = {disc: Chip.RED for disc in volcano.discs if disc.chip is Chip.GREY}
        colours |= {first: Chip.YELLOW, second: Chip.GREY}
        self.volcano = Volcano(tuple(d._replace(chip=colours.get(d, d.chip)) for d in volcano.discs), PLAN)

    @property
    def open_channels(self) -> list[int]:
        if self.task is Task.STEP_ASIDE:
            return [channel for channel in PLAN.channels if channel not in (ENTRY, EXIT)]
        return [] if self.task is Task.DONE else [ENTRY]

    def allows(self, move: Place | Push) -> bool:
        is_due = isinstance(move, Place) == (self.task is Task.STEP_ASIDE)
        return is_due and move.channel in self.open_channels

    def foresee(self, channel: int) -> Shoved | None:
        outcome = self.volcano.foresee(Chip.RED, channel, Chance(SEED, self.task))
        return outcome.shoved if outcome else None

    def play(self, move: Place | Push) -> tuple[Event, ...]:
        chance, self.task = Chance(SEED, self.task), Task(self.task + 1)
        if isinstance(move, Place):
            self.place = move.channel
            return (Placed(self._seat, move.channel),)
        outcome = self.volcano.push(move.chip, ENTRY, chance)
        assert outcome
        self.volcano, self.tray = outcome.volcano, self.tray.without(move.chip)
        return push_events(self._seat, ENTRY, outcome.shoved, self.volcano, {self.place: self._seat}.get)
