"""The flight's lines, and when they are spoken. No line cuts another off, and none holds the flight up."""

from collections.abc import Sequence
from functools import partial

from game.core import Chip
from game.present.boardgame.flight.beats import Act, Beat
from game.present.boardgame.flight.flyers import Buddy, Flyer
from game.present.family.result import Result
from game.present.navigator import Ui
from game.present.ui.texts import Texts

COUNTS_ALOUD = 550  # ms that a field must take for each number to be spoken
NEWS_FIELDS = 6  # for how many fields the line about a flag or a goal stays
LISTENS_EVERY = 100
PATIENCE = 6000  # a browser may report a voice as speaking for ever
_LANE = "commentary"


def line_of(texts: Texts, beat: Beat, flyers: Sequence[Flyer], goals: Sequence[int]) -> str:
    """On the way, only a flag that is passed and a goal that is reached have words."""
    if beat.act is Act.OPEN:
        return texts("flight.begin.team" if goals else "flight.begin")
    if beat.act is Act.SPIT:
        return texts("flight.spit")
    for field in range(beat.field, max(0, beat.field - NEWS_FIELDS), -1):
        if passing := [who for who in flyers if who.passes_flag(field)]:
            return best_line(texts, passing)
        if field in goals:
            return texts(f"flight.goals.{goals.index(field) + 1}")
    return ""


def best_line(texts: Texts, flyers: Sequence[Flyer]) -> str:
    return texts("flight.best", names=texts.listed(who.name for who in flyers), count=len(flyers))


def cheer(texts: Texts, result: Result, flyers: Sequence[Flyer]) -> str:
    if result.team:
        total = texts("flight.total", count=sum(result.scores))
        return f"{total} {texts(f'flight.goals.{result.goals_reached}')}"
    winners = [who.name for who in flyers if who.has_won]
    return texts("flight.wins", names=texts.listed(winners), count=len(winners))


def account(texts: Texts, who: Flyer) -> str:
    """All that the last picture shows of one dragon, for a screen reader."""
    trip = who.trip
    lost = [chip for taken in trip.spat for chip in (Chip.GREY, taken) if chip]
    parts = [
        texts("flight.points", name=who.name, count=trip.points),
        texts("flight.why", kept=texts.tally([hop.chip for hop in trip.hops]), lost=texts.tally(lost)),
    ]
    if not trip.end:
        parts.append(texts("flight.bath"))
    if who.flag is not None and (best := max(who.flag, trip.end)):
        parts.append(texts("flight.flag", field=best))
    if who.egg:
        parts.append(texts("flight.egg.ready" if who.can_hatch else "flight.egg"))
    if isinstance(who.companion, Buddy):
        parts.append(texts("buddy.rank", count=who.companion.next_rank))
    return " ".join(parts)


class Commentary:
    def __init__(self, ui: Ui) -> None:
        self.ui = ui

    def new_line(self, line: str, *more: str) -> None:
        self.ui.animator.stop(_LANE)  # a line that is still waiting has left the screen
        if line:
            self.ui.narrator.announce(" ".join((line, *more)))
            self._say((line, *more))

    def count(self, beat: Beat, is_landing: bool) -> None:
        """A quick count says only the tens, and the fields where a dragon lands."""
        has_time = beat.ms * self.ui.animator.scale >= COUNTS_ALOUD
        if (has_time or is_landing or beat.field % 10 == 0) and not self.ui.narrator.speaking:
            self.ui.narrator.speak(str(beat.field))

    def _say(self, lines: Sequence[str], waited: float = 0) -> None:
        """Each when the voice is free."""
        if not (self.ui.narrator.speaking and waited < PATIENCE):
            self.ui.narrator.speak(lines[0])
            lines, waited = lines[1:], 0
        if lines:
            self.ui.animator.later(_LANE, LISTENS_EVERY, partial(self._say, lines, waited + LISTENS_EVERY))
