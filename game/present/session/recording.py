"""A game played again from its start, to be watched. It changes nothing."""

from collections.abc import Generator
from typing import NamedTuple

from game.core import Disc, Event, Game, IllegalMove, Push, View


class Moment(NamedTuple):
    """The game between two moves."""

    view: View
    discs: tuple[Disc, ...]  # all of them: for the board, which hides what the lid hides


class Step(NamedTuple):
    before: Moment
    events: tuple[Event, ...]
    after: Moment


def moment_of(game: Game) -> Moment:
    return Moment(game.view(), game.volcano.discs)


def record(game: Game) -> Generator[None, None, list[Step]]:
    """Every move, worked out in slices. Empty if an older release's solver played the game another way."""
    again = game.restarted()
    steps, before = [], moment_of(again)
    for move in game.moves_played():
        try:
            again, events = again.play(move)
        except IllegalMove:
            return []
        steps.append(Step(before, events, before := moment_of(again)))
        if isinstance(move, Push):
            yield
    return steps if again.history == game.history else []
