"""To a program, the practice is the game before its first roll. Its `roll` button skips it, and rolls."""

from collections.abc import Sequence
from functools import partial

from game.core import Event, Place, Push
from game.core.options import Options
from game.present.board.board import BoardState, Callbacks, Mark
from game.present.board.card import Caption
from game.present.board.controls import channel_key
from game.present.board.labels import channel_labels
from game.present.board.route import route_between
from game.present.boardgame.host_events import tell_turn
from game.present.boardgame.practice.exercise import ASIDE, ENTRY, EXIT, PLAN, Exercise, Task
from game.present.boardgame.shore.guide import Guide, the_disc, the_mark
from game.present.boardgame.shore.nests import companions_of
from game.present.boardgame.shore.shore import Shore
from game.present.family.dragons import Dragons
from game.present.family.lessons import Lesson, Lessons
from game.present.figures.pictures import Figure, Mood, Picture
from game.present.navigator import Screen, ToPlay, Ui, pause_button
from game.present.session.address import Address
from game.present.session.session import Session
from game.present.storage.settings import Settings
from game.present.ui.buttons import round_button
from game.present.ui.motions import SHAKE
from game.present.ui.nodes import Button, Node
from game.present.ui.timeline import Script

SLOW_MOTION = 1.6
WATCHING = 700  # ms for the first bite, before the next thing is said
ENJOYING = 4500  # ms until the game begins by itself


class Practice(Screen):
    phase = "roll"
    shows_match = keeps_awake = True

    def __init__(
        self,
        ui: Ui,
        address: Address,
        session: Session,
        lessons: Lessons,
        dragons: Dragons,
        settings: Settings,
    ) -> None:
        super().__init__(ui)
        self._lessons = lessons
        seats, view = session.seats, session.view
        tell_turn(ui, address, view, seats)
        people = [seat for seat, who in enumerate(seats) if not who.is_bot]
        self._seat = view.to_move if view.to_move in people else people[0]
        looks, options = dragons.looks(seats), Options(len(seats), plan="little", team=view.options.team)
        self._look, self._exercise = looks[self._seat], Exercise(self._seat)
        callbacks = Callbacks(
            self._move,
            self._show,
            self.carry_on,
            foresee=self._exercise.foresee,
            own_button=self._dragon_button,
        )
        self._shore = Shore(
            ui,
            seats,
            looks,
            settings,
            callbacks,
            options=options,
            lid=False,
            companions=companions_of(seats, dragons, session.strength),
        )
        self.board = self._shore.board

    def takes_notice(self, text: str) -> bool:
        self._shore.show_notice(text)
        return True

    def nodes(self) -> list[Node | None]:
        layout, texts = self._shore.layout, self.ui.texts
        skip = partial(self._finish, rolls=True)
        return [
            *self._shore.nodes(),
            *self.board.controls.nodes(),
            round_button("roll", "skip", texts("practice.skip"), skip, at=layout.hint, disabled=False),
            pause_button(self.ui, layout.pause),
        ]

    @property
    def names(self) -> list[str]:
        return self._shore.names

    def reset(self) -> None:
        self.board.calm()
        self._show()

    def carry_on(self) -> None:
        if not self._lessons.is_due(Lesson.PRACTICE):  # the lessons were ended in the settings
            self._finish()
            return
        self.board.prepare_pushes()
        self.ui.narrator.say(self._guide.caption.text)
        self.ui.page.focus(self._next_key)
        if self._exercise.task is Task.DONE:
            self.ui.animator.later("practice", ENJOYING, self._finish)

    def _show(self) -> None:
        exercise, board, places = self._exercise, self.board, self._places
        mark = Mark.PLACE if exercise.task is Task.STEP_ASIDE else Mark.PUSH
        state = BoardState(
            exercise.volcano.discs,
            places,
            exercise.tray,
            eaten=[int(exercise.task > Task.FEED and place is not None) for place in places],
            missed=board.strays.missed,
            acting=self._seat,
            marks=[mark if channel in exercise.open_channels else None for channel in PLAN.channels],
            colour=self._look.colour,
            labels=channel_labels(self.ui.texts, PLAN, exercise.volcano.windows, places, self.names),
            names=self.names,
        )
        self._shore.show_state(state, self._seat)
        if board.marked(Mark.PUSH):
            board.glow.show(route_between(PLAN, ENTRY, EXIT), dotted=True)
        self._shore.tell(self._guide, self._finish if exercise.task is Task.DONE else None)

    def _move(self, move: Place | Push) -> None:
        exercise = self._exercise
        if not exercise.allows(move):
            self.ui.animator.motion.react(self._next_key, SHAKE)
            self.ui.narrator.say(self._guide.caption.text)
            return
        self.ui.narrator.hush()
        self._shore.tell(Guide())
        exercise.tray = self.board.tray
        events = exercise.play(move)
        self.board.play(events, self._animate(events), slowed=SLOW_MOTION)

    def _animate(self, events: Sequence[Event]) -> Script:
        yield from self.board.animation(events)
        if self._exercise.task is Task.STEP_ASIDE:
            yield WATCHING

    @property
    def _places(self) -> tuple[int | None, ...]:
        return tuple(self._exercise.place if seat == self._seat else None for seat in range(len(self.names)))

    @property
    def _next_key(self) -> str:
        task = self._exercise.task
        return "next" if task is Task.DONE else channel_key(ASIDE if task is Task.STEP_ASIDE else ENTRY)

    @property
    def _guide(self) -> Guide:
        task, look = self._exercise.task, self._look

        def caption(*shown: Picture) -> Caption:
            text = self.ui.texts(f"practice.{task.name.lower()}", name=self.names[self._seat])
            return Caption(text, shown, look.colour)

        next_out = (the_disc(self._exercise.volcano.windows[EXIT][0]),)
        match task:
            case Task.FEED:
                return Guide(caption("spot icon-arrow", "chip-yellow", Figure(look, Mood.OPEN)), slide=ENTRY)
            case Task.STEP_ASIDE:
                shown = "chip-grey", Figure(look, Mood.SHUDDER), "spot icon-footprint"
                return Guide(caption(*shown), tap=the_mark(ASIDE), look=next_out)
            case Task.DROP_GREY:
                return Guide(caption("icon-pointer", "spot icon-arrow"), slide=ENTRY, look=next_out)
        return Guide(caption("lost chip-grey", Figure(look, Mood.BEAM)))

    def _dragon_button(self, channel: int, label: str) -> Node | None:
        def poke() -> None:
            self.board.dragons.rattle(seat)
            if not self.ui.animator.busy:
                self.ui.narrator.say(self._guide.caption.text)

        seat, task = self._seat, self._exercise.task
        if channel != self._exercise.place:
            return None
        return Button(
            "on-dragon",
            key=channel_key(channel),
            on_tap=poke,
            on_drag=partial(self.board.controls.carry_dragon, seat) if task is Task.STEP_ASIDE else None,
            at=self._shore.layout.dragon_button(seat, self._exercise.place),
            data_action="stroke",
            data_channel=channel,
            aria_disabled=True,
            aria_label=label,
        )

    def _finish(self, rolls: bool = False) -> None:
        self._lessons.learn(Lesson.PRACTICE)
        self.ui.navigator.go(ToPlay(after_practice=True, rolls_at_once=rolls))
