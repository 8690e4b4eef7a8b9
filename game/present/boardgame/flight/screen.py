"""The end of a game: the dragons spit out their grey chips, and fly as far as the other chips carry them."""

from functools import lru_cache

from game.present.boardgame.flight.animation import FlightAnimation
from game.present.boardgame.flight.beats import Act, beats_of
from game.present.boardgame.flight.buttons import WaysOn, in_flight
from game.present.boardgame.flight.captions import captions, notes_of
from game.present.boardgame.flight.cards import cards, counter
from game.present.boardgame.flight.confetti import confetti
from game.present.boardgame.flight.flyers import flyers_of
from game.present.boardgame.flight.layout import Frame
from game.present.boardgame.flight.picture import world
from game.present.boardgame.flight.trail import Trail
from game.present.boardgame.flight.words import Commentary, account, cheer, line_of
from game.present.boardgame.host_events import public_name
from game.present.boardgame.shore.layout import facing_of
from game.present.family.dragons import Dragons
from game.present.navigator import Screen, Ui
from game.present.session.address import Address
from game.present.session.session import Session
from game.present.storage.settings import Settings
from game.present.ui import music
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node
from game.present.ui.timeline import Script

_frame, _trail = lru_cache(maxsize=1)(Frame), lru_cache(maxsize=1)(Trail)


class Flight(Screen):
    def __init__(
        self,
        ui: Ui,
        session: Session,
        dragons: Dragons,
        settings: Settings,
        address: Address,
        ways_on: WaysOn,
    ) -> None:
        super().__init__(ui)
        self._session, self._dragons, self._settings, self._ways_on = session, dragons, settings, ways_on
        self._address, result = address, session.result
        assert result, "only a result leads here"
        self._result, self._commentary = result, Commentary(ui)
        self._flying = self.keeps_awake = session.is_running and session.view.is_over
        self._strength = session.strength if self._flying else None
        self.music = music.FLIGHT if self._flying else music.VOLCANO
        self._at = 0 if self._flying else -1  # the beat that is shown
        self.reset()

    @property
    def phase(self) -> str:
        return "scoring" if self._flying else "over"

    @property
    def notice_box(self) -> Box:
        return self._trail.frame.call if self._flying else self._trail.frame.words

    def nodes(self) -> list[Node | None]:
        ui, trail, flyers, beat = self.ui, self._trail, self._flyers, self._beats[self._at]
        frame, picture = trail.frame, world(trail, flyers, beat, whole=not self._flying)
        if self._flying:
            counters = (counter(frame, who, beat.field) for who in flyers if not beat.is_at_volcano)
            return [
                picture,
                captions(ui.page, frame, frame.call, self._line),
                *counters,
                in_flight(ui, frame, self._skip),
            ]
        words = captions(ui.page, frame, frame.words, self._line, self._notes)
        return [picture, words, cards(ui, frame, flyers), self._ways_on.node(frame, flyers), confetti()]

    def reset(self) -> None:
        """The language, the pace or the way the tablet lies may have changed."""
        self._flyers = flyers_of(self._result, self._dragons, self.ui.texts, self._strength)
        self._beats = beats_of([who.trip for who in self._flyers], self.ui.animator.pace)
        self._notes = notes_of(self.ui.texts, self._flyers, self._result.team, self._ways_on.will_refill)

    def carry_on(self) -> None:
        self.ui.page.focus("skip" if self._flying else self._ways_on.main_key(self._flyers))
        if not self._flying:
            return
        if not self._at and self.ui.animator.pace:
            self._commentary.new_line(self._line)
        # Two scripts, so that a tap which hurries the opening leaves the count at its pace.
        take_off = next(at for at, beat in enumerate(self._beats) if beat.act not in (Act.OPEN, Act.SPIT))
        play = self.ui.animator.play
        play(
            self._script(0, take_off), lambda: play(self._script(take_off, len(self._beats)), self._celebrate)
        )

    @property
    def _trail(self) -> Trail:
        flyers, players = self._flyers, len(self._flyers)
        facings = tuple(facing_of(players, who.seat) for who in flyers if self._settings.lying_flat)
        frame = _frame(self.ui.page.size, players, facings, len(self._notes))
        ends, flags = tuple(who.trip.end for who in flyers), tuple(who.flag or 0 for who in flyers)
        return _trail(frame, ends, flags, self._result.goals)

    @property
    def _animation(self) -> FlightAnimation:
        return FlightAnimation(self.ui.animator, self._trail, self._flyers)

    @property
    def _line(self) -> str:
        if self._flying:
            return line_of(self.ui.texts, self._beats[self._at], self._flyers, self._result.goals)
        return cheer(self.ui.texts, self._result, self._flyers)

    def _script(self, first: int, end: int) -> Script:
        """Those of these beats that are still to come. One that was cut off gets its time again."""
        animator, first, late = self.ui.animator, max(first, self._at), 0.0
        for at in range(first, end):
            begun, scale, beat = animator.now, animator.scale, self._beats[at]
            if at > self._at:
                self._show(at)
            if at == first and beat.act in (Act.TAKE_OFF, Act.FLY):
                self._animation.fly_on(self._beats[at:])
            # The dragons don't wait for a late timer, so the next wait makes up for it.
            yield max(0, beat.ms - late / scale)
            late = max(0, late + animator.now - begun - beat.ms * scale)

    def _show(self, at: int) -> None:
        before, beat, line = self._beats[self._at], self._beats[at], self._line
        self._at = at
        self.ui.page.request_draw()
        self._animation.begin(before, beat)
        if self._line != line:
            self._commentary.new_line(self._line)
        if beat.field and self._line in (line, ""):
            self._commentary.count(beat, is_landing=any(who.trip.end == beat.field for who in self._flyers))

    def _skip(self) -> None:
        self.ui.narrator.hush()
        self._celebrate()

    def _celebrate(self) -> None:
        if not self._session.mark_flight_shown():
            return
        last, texts, result = self._beats[self._at], self.ui.texts, self._result
        self._at, self._flying, self.keeps_awake, self.music = -1, False, False, music.VOLCANO
        self.ui.navigator.refresh()
        self._animation.cheer(last)
        news = [note.text for note in self._notes if note.is_spoken]
        self._commentary.new_line(self._line, *news)
        for who in self._flyers:
            self.ui.narrator.announce(account(texts, who))
        names = [public_name(seat, self._address, texts) for seat in result.seats]
        team = {"goals": result.goals, "reached": result.goals_reached} if result.team else {}
        self.ui.host.tell(
            "gameover", {"scores": result.scores, "winners": result.winners, "names": names} | team
        )
