"""Games in which everyone follows the hints, and what became of each hint."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from game.bots.bot import finish
from game.bots.hints import Hint, Why, hint
from game.core import Chip, Cleared, Dropped, Game, Pushed, View
from game.core.events import PublicEvent


class Followed(NamedTuple):
    view: View
    hint: Hint
    events: Sequence[PublicEvent]  # from the hinted move to the end of its turn

    @property
    def came_true(self) -> bool:
        seat = self.view.to_move if self.hint.seat is None else self.hint.seat
        eaten = [event.chip for event in self.events if isinstance(event, Dropped) and event.seat == seat]
        if self.hint.why in (Why.SAFE, Why.KEEPS):
            return Chip.GREY not in eaten
        return self.hint.chip in eaten

    @property
    def source(self) -> int | None:
        """The channel of the push that dropped the hint's chip, if one did."""
        pushed = None
        for event in self.events:
            if isinstance(event, Pushed):
                pushed = event.channel
            if isinstance(event, Dropped) and (event.chip, event.channel) == (
                self.hint.chip,
                self.hint.channel,
            ):
                return pushed
        return None


def follow(seed: int) -> list[Followed]:
    """Every hint of one game. From seed to seed, there are 2, 3 and 4 players in turn."""
    game, given = Game.new(2 + seed % 3, seed), []
    while not game.is_over:
        view = game.view()
        advice = finish(hint(view))
        given.append((view, advice))
        game, _ = game.play(advice.move)
    return [Followed(view, advice, _rest_of_turn(view, game.history)) for view, advice in given]


def _rest_of_turn(view: View, history: Sequence[PublicEvent]) -> list[PublicEvent]:
    return list(takewhile(lambda event: not isinstance(event, Cleared), history[len(view.history) :]))
