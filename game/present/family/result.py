"""How a game ended."""

from typing import Any, NamedTuple

from game.core import PLANS, score
from game.core.checks import listed, one_of, require, typed, whole
from game.core.chips import ALL_CHIPS, Chips
from game.core.notation import read_chips, write_chips
from game.present.family.document import GAMES_PER_EGG, read_points
from game.present.family.seats import Seats, read_seats, write_seats


class Result(NamedTuple):
    seats: Seats
    bellies: tuple[Chips, ...]
    plan: str = "classic"
    goals: tuple[int, ...] = ()  # only a team has them
    # By seat, the cracks that this game left in its egg: 3 is ready to hatch, and None is no egg.
    cracks: tuple[int | None, ...] = (None,) * 4
    flags: tuple[int, ...] = (0,) * 4  # by seat, the child's furthest flight of this kind before. 0 is none

    @property
    def kind(self) -> str:
        """Only flights of one kind are compared, as in "little-2" and "classic-3-team"."""
        return f"{self.plan}-{len(self.seats)}" + ("-team" if self.team else "")

    def flight_of(self, colour: str) -> int:
        """The field that a dragon reached. A team flies together."""
        scores = dict(zip((seat.dragon for seat in self.seats), self.scores, strict=True))
        return sum(scores.values()) if self.team else scores[colour]

    @property
    def team(self) -> bool:
        return bool(self.goals)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(score, self.bellies))

    @property
    def goals_reached(self) -> int:
        return sum(sum(self.scores) >= goal for goal in self.goals)

    @property
    def winners(self) -> tuple[int, ...]:
        scores = self.scores
        return tuple(seat for seat, points in enumerate(scores) if self.team or points == max(scores))


def write_result(result: Result) -> dict[str, Any]:
    data = {"seats": write_seats(result.seats), "bellies": [write_chips(belly) for belly in result.bellies]}
    optional = {name: getattr(result, name) for name in Result._field_defaults}
    return data | {name: value for name, value in optional.items() if value != Result._field_defaults[name]}


def read_result(raw: object) -> Result:
    data = typed(raw, dict, "the last result")
    seats = read_seats(data.get("seats"))
    bellies = tuple(read_chips(b, "a belly") for b in listed(data.get("bellies"), "bellies", len(seats)))
    require(len(seats) >= 2 and sum(map(len, bellies)) <= len(ALL_CHIPS), "the last result is no game's")
    plan = one_of(data.get("plan", "classic"), "the plan", PLANS)
    goals = listed(data["goals"], "goals", 3) if "goals" in data else ()
    result = Result(seats, bellies, plan, tuple(map(read_points, goals)))
    if "flags" in data:
        result = result._replace(flags=tuple(map(read_points, listed(data["flags"], "flags", len(seats)))))
    if "cracks" not in data:
        return result
    cracks = listed(data["cracks"], "cracks", len(seats))
    return result._replace(
        cracks=tuple(n if n is None else whole(n, "cracks", 1, GAMES_PER_EGG) for n in cracks)
    )
