"""A test: many games against one rival, in the figures that `simulate` gives for them."""

from typing import NamedTuple

from game.bots.arena.match import Result
from game.bots.arena.summary import summarise
from game.present.school.messages import Play, Played, match_against

LADDER = ("random", "easy", "medium", "hard")
LENGTHS = (20, 200)


class Figures(NamedTuple):
    wins: float  # a tie is half a win
    low: float  # the 95% interval of the share of wins
    high: float
    own_score: float  # means
    rival_score: float

    @property
    def verdict(self) -> str:
        """A rung is won only if the whole interval lies above one half."""
        return "won" if self.low > 0.5 else "lost" if self.high < 0.5 else "unclear"


class Exam:
    def __init__(self, name: str, rival: str, plan: str, games: int) -> None:
        self.name, self.rival, self.plan = name, rival, plan
        self.match = match_against(rival, plan, name, games)
        self.results: list[Result] = []
        self.worst: tuple[int, Played] | None = None  # with the game's number

    @property
    def is_over(self) -> bool:
        return len(self.results) == self.match.games

    @property
    def next_game(self) -> Play:
        return Play(self.rival, self.plan, len(self.results))

    @property
    def shares(self) -> list[float]:
        """For each game so far: 1 if the learner won it, 0.5 for a tie, or else 0."""
        return [result.share(result.seats[0]) for result in self.results]

    @property
    def figures(self) -> Figures:
        own, rival = summarise(self.match, self.results)["players"]
        low, high = own["interval"]
        return Figures(sum(self.shares), low, high, own["score"]["mean"], rival["score"]["mean"])

    @property
    def command(self) -> str:
        match = self.match
        flags = f"--games {match.games} --seed {match.seed} --volcano {self.plan}"
        return f"python3 -m game simulate --players {','.join(match.players)} {flags}"

    def add(self, played: Played) -> None:
        if not self.worst or _lead(played.result) < _lead(self.worst[1].result):
            self.worst = len(self.results), played
        self.results.append(played.result)


def scores_of(result: Result) -> tuple[int, int]:
    """The learner's, then the rival's."""
    own, rival = result.seats
    return result.scores[own], result.scores[rival]


def _lead(result: Result) -> int:
    own, rival = scores_of(result)
    return own - rival
