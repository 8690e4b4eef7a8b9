"""The volcano: coloured discs on the tracks."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import ClassVar, NamedTuple

from game.core import solver
from game.core.chance import Chance
from game.core.chips import ALL_CHIPS, Chip, Chips
from game.core.errors import BadOption
from game.core.events import Shoved
from game.core.plan import TrackPlan
from game.core.tracks import CLASSIC
from game.core.walls import Point

FINGER_WOBBLE = 0.04
FULL_AFTER_DROPS = 8  # stopping sooner can leave gaps
MOST_ROUNDS = 100
SHAKE = 0.15
SHAKE_GROWTH = 0.05
STRONGEST_SHAKE = 0.5
SHAKE_DEPTH = 1.5  # discs nearer to the rim are left alone, or they would fall out
SHAKE_TRIES = 4


class _DiscFields(NamedTuple):
    chip: Chip
    x: float
    y: float


class Disc(_DiscFields):
    """A chip in a volcano. It is a tuple of three, so its class carries the plan: see `_disc_class`."""

    __slots__ = ()
    plan: ClassVar[TrackPlan] = CLASSIC

    @property
    def depth(self) -> float:
        """How far inside the rim it lies. Below 0 it drops."""
        return self.plan.depth(self.x, self.y)

    @property
    def channel(self) -> int:
        return self.plan.nearest_channel(self.x, self.y)

    def __reduce__(self) -> tuple[object, ...]:
        return _disc_on, (self.plan, *self)


@cache
def _disc_class(plan: TrackPlan) -> type[Disc]:
    return Disc if plan == CLASSIC else type("Disc", (Disc,), {"__slots__": (), "plan": plan})


def _disc_on(plan: TrackPlan, chip: Chip, x: float, y: float) -> Disc:
    return _disc_class(plan)(chip, x, y)


Frames = tuple[solver.Frame, ...]
Windows = tuple[tuple[Disc, ...], ...]


class Outcome(NamedTuple):
    volcano: "Volcano"
    dropped: tuple[Disc, ...]
    shoved: Shoved


@dataclass(frozen=True)
class Volcano:
    """Discs on a track plan."""

    discs: tuple[Disc, ...]
    plan: TrackPlan = CLASSIC

    def __post_init__(self) -> None:
        own = _disc_class(self.plan)
        if any(type(disc) is not own for disc in self.discs):
            object.__setattr__(self, "discs", tuple(map(own._make, self.discs)))

    @classmethod
    def filled(cls, chance: Chance, plan: TrackPlan = CLASSIC) -> "Volcano":
        """Push blank discs into all channels in shuffled rounds until it is full, then deal."""
        points: list[Point] = []
        drops = rounds = 0
        while drops < FULL_AFTER_DROPS:
            if (rounds := rounds + 1) > MOST_ROUNDS:
                raise BadOption("this track plan jams before it is full")
            for channel in chance.draw(plan.channels, len(plan.channels))[0]:
                if frames := solver.shove(points, channel, chance.within(FINGER_WOBBLE), plan):
                    points = [point for point in frames[-1] if plan.depth(*point) >= 0]
                    drops += len(frames[-1]) - len(points)
                else:
                    points = _shake(points, chance, STRONGEST_SHAKE, plan)
        chips, _ = chance.draw(ALL_CHIPS, len(points))
        return cls(_discs(chips, points, plan), plan)

    @property
    def chips(self) -> Chips:
        return tuple(disc.chip for disc in self.discs)

    @property
    def points(self) -> list[Point]:
        return [(x, y) for _, x, y in self.discs]

    @cached_property
    def windows(self) -> Windows:
        """By channel, the discs that players can see, outermost first."""
        plan = self.plan
        windows: list[list[Disc]] = [[] for _ in plan.channels]
        for inside, disc in sorted((plan.depth(disc.x, disc.y), disc) for disc in self.discs):
            if inside >= plan.window_depth:
                break
            windows[plan.nearest_channel(disc.x, disc.y)].append(disc)
        return tuple(map(tuple, windows))

    @cached_property
    def window_chips(self) -> tuple[Chips, ...]:
        return tuple(tuple(disc.chip for disc in window) for window in self.windows)

    def push(self, chip: Chip, channel: int, chance: Chance | None) -> Outcome | None:
        """Push a chip all the way in. None means that it is stuck. With no chance, the finger is steady."""
        return self._outcome(chip, self._frames(channel, chance.within(FINGER_WOBBLE) if chance else 0.0))

    def foresee(self, chip: Chip, channel: int, chance: Chance) -> Outcome | None:
        """Like `push`, but the motion is kept. The same push of any colour then has nothing to solve."""
        push = channel, chance.within(FINGER_WOBBLE)
        self._foreseen[push] = self._frames(*push)
        return self._outcome(chip, self._foreseen[push])

    def work_ahead(self, channel: int, chance: Chance) -> Iterator[None]:
        """Do the solving for `foresee` in slices."""
        push, frames = (channel, chance.within(FINGER_WOBBLE)), []
        if push not in self._foreseen:
            for frame in solver.shove_in_steps(self.points, *push, self.plan):
                frames.append(frame)
                yield
            self._foreseen[push] = solver.completed(frames)

    @cached_property
    def _foreseen(self) -> dict[tuple[int, float], Frames | None]:
        return {}

    def _frames(self, channel: int, wobble: float) -> Frames | None:
        if (channel, wobble) in self._foreseen:
            return self._foreseen[channel, wobble]
        return solver.shove(self.points, channel, wobble, self.plan)

    def _outcome(self, chip: Chip, frames: Frames | None) -> Outcome | None:
        if frames is None:
            return None
        chips = (*self.chips, chip)
        discs = _discs(chips, frames[-1], self.plan)
        out = tuple(i for i, (x, y) in enumerate(frames[-1]) if self.plan.depth(x, y) < 0)
        kept = tuple(disc for i, disc in enumerate(discs) if i not in out)
        return Outcome(Volcano(kept, self.plan), tuple(discs[i] for i in out), Shoved(chips, frames, out))

    def shaken(self, chance: Chance, jams: int) -> "Volcano":
        """Rumble after a jam, the harder the more `jams` came just before it."""
        strength = min(SHAKE + SHAKE_GROWTH * jams, STRONGEST_SHAKE)
        points = _shake(self.points, chance, strength, self.plan)
        return Volcano(_discs(self.chips, points, self.plan), self.plan)


def _discs(chips: Chips, points: list[Point] | solver.Frame, plan: TrackPlan) -> tuple[Disc, ...]:
    disc = _disc_class(plan)
    return tuple([disc(chip, x, y) for chip, (x, y) in zip(chips, points, strict=True)])


def _shake(points: list[Point], chance: Chance, strength: float, plan: TrackPlan) -> list[Point]:
    for _ in range(SHAKE_TRIES):
        scattered = (
            (x + chance.within(strength), y + chance.within(strength))
            if plan.depth(x, y) > SHAKE_DEPTH
            else (x, y)
            for x, y in points
        )
        settled = solver.settle(scattered, plan)
        # Only a push may make a chip drop.
        if settled and all(plan.depth(*point) >= 0 for point in settled):
            return list(settled)
    return points
