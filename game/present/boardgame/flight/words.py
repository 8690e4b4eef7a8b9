"""The finale's lines, and when they are spoken. No line cuts another off, and none holds the flight up."""

from collections.abc import Sequence
from functools import partial

from game.core import Chip
from game.present.boardgame.flight.beats import Act, Beat, Trip
from game.present.family.result import Result
from game.present.navigator import Ui
from game.present.ui.texts import Texts

COUNTS_ALOUD = 600  # ms that a field must take for each number to be spoken
LISTENS_EVERY = 100
PATIENCE = 6000  # a browser may report a voice as speaking for ever
_LANE = "commentary"


def line_of(texts: Texts, beat: Beat, team: bool) -> str:
    """Nothing but the count goes with the flight itself."""
    if beat.act is Act.OPEN:
        return texts("finale.begin.team" if team else "finale.begin")
    return texts("finale.spit") if beat.act is Act.SPIT else ""


def cheer(texts: Texts, result: Result, names: Sequence[str]) -> str:
    if result.team:
        total = texts("finale.total", count=sum(result.scores))
        return f"{total} {texts(f'finale.goals.{result.goals_reached}')}"
    winners = [names[seat] for seat in result.winners]
    return texts("finale.wins", names=texts.listed(winners), count=len(winners))


def account(texts: Texts, name: str, trip: Trip, cracks: int | None) -> str:
    """A score and its reasons, for a screen reader."""
    lost = [chip for taken in trip.spat for chip in (Chip.GREY, taken) if chip]
    why = texts("finale.why", kept=texts.tally([hop.chip for hop in trip.hops]), lost=texts.tally(lost))
    parts = [texts("finale.points", name=name, count=trip.points), why]
    return " ".join(parts + [texts("finale.bath")] * (not trip.end) + [texts("finale.egg")] * bool(cracks))


class Commentary:
    def __init__(self, ui: Ui) -> None:
        self.ui = ui

    def new_line(self, line: str) -> None:
        self.ui.animator.stop(_LANE)  # a line that is still waiting has left the screen
        if line:
            self.ui.narrator.announce(line)
            self._say(line)

    def count(self, beat: Beat, matters: bool) -> None:
        """A quick count leaves out all numbers but those of landings and goals."""
        if (matters or beat.ms * self.ui.animator.pace >= COUNTS_ALOUD) and not self.ui.narrator.speaking:
            self.ui.narrator.speak(str(beat.field))

    def _say(self, line: str, waited: float = 0) -> None:
        if self.ui.narrator.speaking and waited < PATIENCE:
            self.ui.animator.later(_LANE, LISTENS_EVERY, partial(self._say, line, waited + LISTENS_EVERY))
        else:
            self.ui.narrator.speak(line)
