"""The first game teaches itself: one line and a pointing hand at each new step."""

from game.core import Cleared, Drew, Dropped, Event, Game, Phase
from game.core.tracks import ACROSS
from game.present.director import Script
from game.present.narration import GREY_COSTS, PIPS
from game.present.picture import Picture
from game.present.pieces import Caption
from game.present.settings import Settings

LESSONS = ("roll", "pips", "grey", "place", "push", "catch", "table", "bag")
LISTENING = 4200  # ms to hear a line out


class Tutor:
    def __init__(self, settings: Settings, wanted: bool) -> None:
        self._settings, self._wanted = settings, wanted

    @property
    def teaching(self) -> bool:
        return any(map(self._is_due, LESSONS))

    def restart(self) -> None:
        self._settings.learned, self._wanted = [], True

    def finish(self) -> None:
        if self.teaching:
            self._settings.learned = list(LESSONS)

    def explain(self, picture: Picture, game: Game) -> None:
        """Make more of the prompt, if this step is new."""
        if self._is_due(game.phase):
            text = picture.stage.texts(f"lesson.{game.phase}", name=picture.name(game.to_move))
            picture.caption = picture.caption._replace(text=text)
            picture.pointer = "roll" if game.phase is Phase.ROLL else f"channel{_example(game)}"

    def learn(self, lesson: str) -> None:
        if self._is_due(lesson):
            self._settings.learned = [*self._settings.learned, str(lesson)]

    def remark(self, picture: Picture, event: Event) -> Script:
        """Pause after something that has happened for the first time."""
        match event:
            case Drew():
                yield from self._teach(picture, "pips", "chip0", PIPS)
                yield from self._teach(picture, "grey", "", GREY_COSTS)  # before the first spot is chosen
            case Dropped(seat=int(seat)):
                shown = (f"chip-{event.chip}", "icon-arrow", f"dragon-{picture.seats[seat].dragon}-open")
                yield from self._teach(picture, "catch", f"channel{event.channel}", shown)
            case Dropped():
                fallen = f"table{len(picture.table) - 1}"
                yield from self._teach(picture, "table", fallen, (f"chip-{event.chip}",))
            case Cleared():
                yield from self._teach(picture, "bag", "bag", ("bag", "icon-arrow", "icon-ladder"))

    def _is_due(self, lesson: str) -> bool:
        return self._wanted and lesson not in self._settings.learned

    def _teach(self, picture: Picture, lesson: str, ringed: str, shown: tuple[str, ...]) -> Script:
        if not self._is_due(lesson):
            return
        stage, before = picture.stage, picture.caption
        picture.caption, picture.ringed = Caption(stage.texts(f"lesson.{lesson}"), None, shown), ringed
        stage.draw()
        stage.say(picture.caption.text)
        yield LISTENING / min(1, stage.pace)  # a fast game doesn't make the voice any faster
        self.learn(lesson)
        picture.caption, picture.ringed = before, ""


def _example(game: Game) -> int:
    """A free channel to point at: one with tasty chips, or one that may feed the dragon."""
    view = game.view()
    own = game.places[game.to_move]
    if own is None:
        return max(view.free_channels, key=lambda c: view.windows[c][0].chip.worth if view.windows[c] else 0)
    return ACROSS[own] if ACROSS[own] in view.free_channels else view.free_channels[0]
