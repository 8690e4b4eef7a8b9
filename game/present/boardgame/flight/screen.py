"""The end: the dragons spit out their grey chips, and fly as far as the rest of their lava carries them."""

from functools import lru_cache, partial
from math import cos, radians

from game.present.boardgame.flight.animation import MIST, SUN, FinaleAnimation
from game.present.boardgame.flight.beats import Act, beats_of, trips_of
from game.present.boardgame.flight.buttons import Buttons
from game.present.boardgame.flight.confetti import confetti
from game.present.boardgame.flight.layout import Course, Frame
from game.present.boardgame.flight.picture import Flyer, world
from game.present.boardgame.flight.words import Commentary, account, cheer, line_of
from game.present.boardgame.shore.layout import facing_of
from game.present.family.document import GAMES_PER_EGG
from game.present.family.dragons import Dragons
from game.present.navigator import Screen, Ui
from game.present.session.games import Games
from game.present.session.looking_back import LookingBack
from game.present.session.session import Session
from game.present.session.updates import Updates
from game.present.storage.settings import Settings
from game.present.ui import music
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node

_frame, _course = lru_cache(maxsize=1)(Frame), lru_cache(maxsize=1)(Course)


class Finale(Screen):
    backdrop = "sky"

    def __init__(
        self,
        ui: Ui,
        session: Session,
        games: Games,
        looking_back: LookingBack,
        dragons: Dragons,
        settings: Settings,
        updates: Updates,
    ) -> None:
        super().__init__(ui)
        self._session, self._settings = session, settings
        result = session.result
        assert result, "only a result leads here"
        self._result, self._looks = result, dragons.looks(result.seats)
        self._cracks = [  # an egg that has hatched meanwhile is gone
            None if cracks == GAMES_PER_EGG and not dragons[seat.dragon].eggs else cracks
            for seat, cracks in zip(result.seats, result.cracks, strict=False)
        ]
        self._trips, self._commentary = trips_of(result.bellies, result.team), Commentary(ui)
        self._buttons = Buttons(ui, session, games, looking_back, updates, self._skip)
        self._flying = self.keeps_awake = session.is_running and session.view.is_over
        self.music = music.FLIGHT if self._flying else music.VOLCANO
        self._at = 0 if self._flying else -1  # the beat that is shown
        self.reset()

    @property
    def phase(self) -> str:
        return "scoring" if self._flying else "over"

    @property
    def notice_box(self) -> Box:
        return _frame(self.ui.page.size).words

    def nodes(self) -> list[Node | None]:
        course, beat, flying = self._course, self._beats[self._at], self._flying
        frame, has_sun = course.frame, beat.field > 0 if flying else self._result.team
        note = Node("refill-note", Node("icon icon-refill"), Node("", text=self.ui.texts("finale.refill")))
        return [
            Node(
                "sky-words",
                Node("caption", key="sky-line", text=self._line),
                note if not flying and self._buttons.has_note else None,
                key="sky-words",
                at=frame.words,
                style=f"font-size:{self._letters(frame):.1f}px",
            ),
            world(course, self._flyers, self._result.goals, beat, self.ui.page.least_font),
            Node("flight-sun", key=SUN, at=frame.sun, text=str(beat.field), aria_hidden=True)
            if has_sun
            else None,
            Node("mist", key=MIST),
            self._buttons.in_flight(frame) if flying else self._buttons.with_result(frame),
            *(() if flying else (*self._ready_eggs(course), confetti())),
        ]

    def reset(self) -> None:
        """The language, the pace or the way the tablet lies may have changed."""
        result, texts, count = self._result, self.ui.texts, len(self._trips)
        self._beats = beats_of(self._trips, self.ui.animator.pace)
        self._names = [seat.called(texts) for seat in result.seats]
        facings = [facing_of(count, seat) if self._settings.lying_flat else None for seat in range(count)]

        def flyer(seat: int) -> Flyer:
            name, trip, cracks = self._names[seat], self._trips[seat], self._cracks[seat]
            told, has_won = account(texts, name, trip, cracks), seat in result.winners
            is_crowned = has_won and not result.team
            return Flyer(
                seat, self._looks[seat], name, told, trip, facings[seat], has_won, is_crowned, cracks
            )

        self._flyers = tuple(map(flyer, range(count)))
        # At a flat tablet, each strip lies as near as it can to its owner.
        order = sorted(range(count), key=lambda seat: (-round(cos(radians(facings[seat] or 0))), -seat))
        self._strips = tuple(map(order.index, range(count)))
        self._animation = FinaleAnimation(self.ui.animator, self._flyers, result.goals)

    def carry_on(self) -> None:
        self.ui.page.focus("skip" if self._flying else self._buttons.way_on)
        if self._flying and self.ui.animator.pace:
            self._fly()
        elif self._flying:
            self._celebrate()

    # The picture

    @property
    def _course(self) -> Course:
        fields = max((self._beats[-1].field, *self._result.goals))
        return _course(_frame(self.ui.page.size), self._strips, fields, not self._flying)

    def _ready_eggs(self, course: Course) -> list[Node]:
        ready = (who for who in self._flyers if who.cracks == GAMES_PER_EGG)
        return [
            self._buttons.egg(who.look.colour, who.name, course.egg(who.seat, who.trip.end)) for who in ready
        ]

    @property
    def _line(self) -> str:
        if self._flying:
            return line_of(self.ui.texts, self._beats[self._at], self._result.team)
        return cheer(self.ui.texts, self._result, self._names)

    def _letters(self, frame: Frame) -> float:
        """The size at which the line fits in one row, or else in two."""
        one_row = frame.words.width / (self.ui.page.measure(self._line) + 1)
        return min(frame.target * 0.62, max(one_row, min(one_row * 1.7, frame.words.height / 3)))

    # What happens

    def _fly(self) -> None:
        """Each beat has a timer of its own. In a chain, they would fall behind the dragons."""
        animator, first = self.ui.animator, self._at + 1
        animator.wait_for_cue()  # so that an excited tap hurries nothing
        due = 0.0
        if not self._at:
            self._commentary.new_line(self._line)
            due = self._beats[0].ms
        for at, beat in enumerate(self._beats[first:], first):
            animator.later(f"beat{at}", due * animator.pace, partial(self._show, at, at == first))
            due += beat.ms
        animator.later("result", due * animator.pace, self._celebrate)

    def _show(self, at: int, resumes: bool) -> None:
        before, beat, line = self._beats[self._at], self._beats[at], self._line
        self._at = at
        self.ui.page.request_draw()
        self._animation.of(self._course, before, beat)
        if self._line != line:
            self._commentary.new_line(self._line)
        if beat.act is Act.TAKE_OFF or (beat.act is Act.FLY and resumes):
            self._animation.fly_on(self._course, self._beats[at:])
        if beat.act is Act.FLY:
            self._commentary.count(beat, beat.field in (*self._result.goals, *(t.end for t in self._trips)))

    def _skip(self) -> None:
        self.ui.narrator.hush()
        self._celebrate()

    def _celebrate(self) -> None:
        if not self._session.mark_flight_shown():
            return
        self._at, self._flying, self.keeps_awake, self.music = -1, False, False, music.VOLCANO
        self.ui.navigator.refresh()
        self._animation.cheer(self._course)
        self._commentary.new_line(self._line)
        for who in self._flyers:
            self.ui.narrator.announce(who.account)
        result = self._result
        team = {"goals": result.goals, "reached": result.goals_reached} if result.team else {}
        self.ui.host.tell(
            "gameover", {"scores": result.scores, "winners": result.winners, "names": self._names} | team
        )
