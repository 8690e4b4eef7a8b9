"""What a dragon says and what is pointed at: the prompt, a lesson, a hint, or a passing remark."""

from collections.abc import Callable, Sequence

from game.core import Event, Phase, View
from game.present.board import bubble
from game.present.board.card import Caption
from game.present.board.controls import channel_key
from game.present.board.route import Route
from game.present.boardgame.controllers import Controllers
from game.present.boardgame.play.captions import prompt
from game.present.boardgame.play.teaching import STEPS, Teacher
from game.present.boardgame.shore.guide import Guide, the_die
from game.present.boardgame.shore.shore import Shore
from game.present.family.lessons import Lesson, Lessons
from game.present.navigator import Ui
from game.present.session.session import Session
from game.present.ui import sounds
from game.present.ui.motions import SHAKE

LISTENING = 5500  # ms to hear a lesson out and look at it
LISTENING_TO_BOT = 3500
WAITING = 7000  # until a prompt returns
REMARK = 2400
REFUSAL = 3000
_GUIDE_LANE, _REMARK_LANE = "guide", "remark"


def next_key(view: View) -> str:
    """Of a button that makes a move."""
    return "roll" if view.phase is Phase.ROLL else channel_key(view.free_channels[0])


class Advisor:
    def __init__(
        self, ui: Ui, session: Session, controllers: Controllers, shore: Shore, lessons: Lessons
    ) -> None:
        self.ui = ui
        self._session, self._shore, self._lessons = session, shore, lessons
        self._controllers = controllers
        self._teacher = Teacher(session, controllers, ui.texts, lessons.is_due)
        self._guide = Guide()  # empty while nobody speaks
        self._remark: Guide | None = None  # takes its place for a moment
        self._lesson: Lesson | None = None
        self._hint: Callable[[], tuple[Guide, Route]] | None = None  # until the person acts
        self._asks_after_remark = False

    def reset(self) -> None:
        self._end_remark()
        self.prompt()

    def prompt(self, events: Sequence[Event] = (), is_stuck: bool = False) -> None:
        """Fit the bubble to the game as it stands. A computer needs none, nor does the rest of a hand."""
        view = self._session.view
        if view.is_over:
            return
        self._put(Guide())
        due = self._prompt()
        if self._awaits_touch and not (view.phase is Phase.PUSH and len(view.hand) < (view.die or 0)):
            self._guide = due
        if self._hint:
            self._guide, route = self._hint()
            self._shore.board.glow.show(route, dotted=True)
        elif self._lessons.teaching and (teaching := self._teacher.lesson(due.caption, events, is_stuck)):
            self._lesson, self._guide, route = teaching
            if route:
                self._shore.board.glow.show(route)
        self._tell()

    def teach_before_bot(self) -> int:
        """Give a lesson that came up in a computer's turn. Returns the ms that the computer waits for it."""
        if not self._lesson:
            return 0
        self._lessons.learn(self._lesson)
        self._lesson = None
        self.show(self._guide)
        self.ui.narrator.say(self._guide.caption.text)
        return LISTENING_TO_BOT

    def ask(self) -> None:
        """A person must act. A lesson stays for a while, but the game never waits for it."""
        if self._remark:
            self._asks_after_remark = True
        elif not self._guide.caption.text:
            self.ui.animator.later(_GUIDE_LANE, WAITING, self.repeat)
        else:
            self.ui.narrator.say(self._guide.caption.text)
            if self._lesson and self._lesson not in STEPS.values():
                self.ui.animator.later(_GUIDE_LANE, LISTENING, self._go_on)
            elif not (self._lesson or self._hint) and self._lessons.is_due(STEPS[self._session.view.phase]):
                self.ui.animator.later(_GUIDE_LANE, WAITING, self._help)

    def hint(self, hint: Callable[[], tuple[Guide, Route]]) -> None:
        """It is built anew for each prompt, since the language may change."""
        self._hint = hint
        self.reset()
        self.ui.narrator.say(self._guide.caption.text)

    def count(self, phase: Phase, events: Sequence[Event], by_touch: bool) -> None:
        """A move was made in this phase. A step that a child has made needs no lesson."""
        self._teacher.count(events, by_touch)
        if by_touch:  # a remark outlasts a computer's move
            self._lessons.learn(STEPS[phase])
            self.moved_on()

    def repeat(self) -> None:
        """The dragon whose turn it is says again what is due."""
        if self._session.view.is_over:  # and the last move still shows
            return
        if not self._awaits_touch:
            self.remark(self._prompt().caption)
        elif not self.ui.animator.busy:
            self._end_remark()
            if not self._guide.caption.text:
                self._put(self._prompt())
            self.ask()

    def moved_on(self) -> None:
        """The person has acted, so the bubble goes, and its voice with it."""
        self._hint = None
        if self._lesson:
            self._lessons.learn(self._lesson)
        if self._remark or self._guide.caption.text:
            self.ui.narrator.hush()
        self.show(Guide())

    def chose_a_chip(self) -> None:
        if self._lesson is Lesson.CHOOSE:
            self._go_on()
        elif self._lesson:
            self.reset()  # its pictures may show the chosen chip
            if self._lesson not in STEPS.values():
                self.ui.animator.later(_GUIDE_LANE, LISTENING, self._go_on)
        else:
            self.moved_on()
            self.ask()

    def show(self, guide: Guide) -> None:
        """In place of the prompt, until the next one."""
        self._end_remark()
        self._put(guide)

    def remark(self, caption: Caption) -> None:
        """For a moment, and without a voice."""
        self._interject(Guide(caption), REMARK)

    def refuse(self, text: str, key: str) -> None:
        """Say why the button with this key does nothing now."""
        due = self._prompt().caption
        rolls = self._session.view.phase is Phase.ROLL and self._awaits_touch
        self._interject(Guide(due._replace(text=text), tap=the_die if rolls else None), REFUSAL)
        for shaken in (key, bubble.KEY):
            self.ui.animator.motion.react(shaken, SHAKE)
        self.ui.animator.sounds.play(sounds.NO)
        self.ui.narrator.say(text)

    @property
    def _awaits_touch(self) -> bool:
        return self._controllers.await_touch(self._session.view)

    def _prompt(self) -> Guide:
        session = self._session
        return prompt(self.ui.texts, session.view, session.seats, session.tray.chip)

    def _tell(self) -> None:
        way_on = self._go_on if self._lesson and not self._remark else None
        self._shore.tell(self._remark or self._guide, way_on)

    def _put(self, guide: Guide) -> None:
        self.ui.animator.stop(_GUIDE_LANE)
        self._lesson, self._guide, self._asks_after_remark = None, guide, False
        self._tell()

    def _interject(self, remark: Guide, ms: float) -> None:
        """What was to be said or timed meanwhile begins again afterwards."""

        def over() -> None:
            asks = self._asks_after_remark
            self._end_remark()
            if asks:
                self.ask()

        waits = self._awaits_touch and not self.ui.animator.busy
        self._asks_after_remark |= waits and (not self._guide.caption.text or self._lesson is not None)
        self.ui.animator.stop(_GUIDE_LANE)
        self.ui.narrator.hush()
        self._remark = remark
        self._tell()
        self.ui.animator.later(_REMARK_LANE, ms, over)

    def _end_remark(self) -> None:
        self.ui.animator.stop(_REMARK_LANE)
        self._remark, self._asks_after_remark = None, False
        self._tell()

    def _help(self) -> None:
        """The child has not found what to touch."""
        self.prompt(is_stuck=True)
        if self._lesson:
            self.ask()

    def _go_on(self) -> None:
        self._shore.board.glow.show()
        self.moved_on()
        self.prompt()
        self.ask()
        self.ui.page.focus(next_key(self._session.view), only_if_lost=True)
