"""How a game ended."""

from typing import Any, NamedTuple

from game.core import score
from game.core.checks import listed, require, typed
from game.core.chips import ALL_CHIPS, Chips
from game.core.notation import read_chips, write_chips
from game.present.session.seats import Seats, read_seats, write_seats


class Result(NamedTuple):
    seats: Seats
    bellies: tuple[Chips, ...]

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(score, self.bellies))

    @property
    def winners(self) -> tuple[int, ...]:
        scores = self.scores
        return tuple(seat for seat, points in enumerate(scores) if points == max(scores))


def write_result(result: Result) -> dict[str, Any]:
    return {"seats": write_seats(result.seats), "bellies": [write_chips(belly) for belly in result.bellies]}


def read_result(raw: object) -> Result:
    data = typed(raw, dict, "the last result")
    seats = read_seats(data.get("seats"))
    bellies = tuple(read_chips(b, "a belly") for b in listed(data.get("bellies"), "bellies", len(seats)))
    require(len(seats) >= 2 and sum(map(len, bellies)) <= len(ALL_CHIPS), "the last result is no game's")
    return Result(seats, bellies)
