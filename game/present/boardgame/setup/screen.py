"""The steps from the title to a game or another place, and what each change sounds like."""

from collections.abc import Sequence
from functools import partial

from game.present.boardgame.home.reactions import Reactions
from game.present.boardgame.setup.actions import Actions
from game.present.boardgame.setup.choices import OPTIONS, PLACES, Choices, Question
from game.present.boardgame.setup.drawing import LEVELS, line, title
from game.present.dialogs.keeping import remind_to_keep
from game.present.family.dragons import Dragons
from game.present.family.lineup import Lineup
from game.present.family.seats import DRAGONS, HUMAN, Seat, clean_name
from game.present.navigator import Screen, To, ToHatching, ToNewGame, Ui
from game.present.session.address import Address
from game.present.session.games import Games
from game.present.session.session import Session
from game.present.session.updates import Updates
from game.present.storage.settings import Settings
from game.present.ui import sounds
from game.present.ui.motions import SHAKE
from game.present.ui.nodes import Node
from game.present.ui.timeline import pause

PURRS = 900  # ms
REMARK = 5000  # ms for which the bubble tells of an egg
QUIET = 750  # ms without a tap, after which a finger has stopped tapping


class Setup(Screen):
    def __init__(
        self,
        ui: Ui,
        session: Session,
        games: Games,
        lineup: Lineup,
        address: Address,
        settings: Settings,
        dragons: Dragons,
        updates: Updates,
        early: Sequence[str] | None = None,
    ) -> None:
        super().__init__(ui)
        self._session, self._settings, self._dragons, self._updates = session, settings, dragons, updates
        self._games, self._lineup = games, lineup
        self._said = ""
        self.choices = choices = Choices()
        choices.names = {colour: dragons[colour].name for colour in DRAGONS}
        named = map(Seat, DRAGONS, [HUMAN] * len(DRAGONS), address.names)
        for seat in session.seats if session.is_running else (*lineup.seats, *named):
            choices.players[seat.dragon] = seat.player
            if seat.name and not seat.is_bot:
                choices.names[seat.dragon] = seat.name
        if not session.is_running and not address.names and dragons[dragons.current].claimed:
            choices.bring_in(dragons.current)
        for colour in early or ():
            choices.toggle(colour)
        choices.untouched = early is None
        self._reactions = Reactions(ui, dragons, self._remark, self._hatch)
        self._actions = Actions(
            toggle=self.toggle,
            rename=self.rename,
            choose_option=self.choose_option,
            ask=self.ask,
            answer=self.answer,
            choose_level=self.choose_level,
            set_out=self.set_out,
            start=self.start,
            resume=self.resume,
            show_result=partial(ui.navigator.go, To.FLIGHT),
            open_dialog=ui.navigator.open,
            come_close=self.come_close,
            tap_egg=self._reactions.tap_egg,
            tap_baby=self._reactions.tap_baby,
            tap_buddy=self._reactions.tap_buddy,
            tap_volcano=self._reactions.tap_volcano,
        )
        self.reset()

    def nodes(self) -> list[Node | None]:
        choices, settings = self.choices, self._settings
        choices.options = [
            option for name, group in OPTIONS.items() for option in group if settings[name] == group[option]
        ]
        choices.dancing = self._reactions.dancing
        return [title(choices, self.ui.texts, self._actions)]

    def takes_notice(self, text: str) -> bool:
        self.choices.notice = text
        return True

    def carry_on(self) -> None:
        choices = self.choices
        if choices.stroked:
            self.ui.navigator.go_to_match()
            return
        if choices.untouched and not choices.running and self._dragons.offers_big_volcano:
            self._offer_big_volcano()
            return
        self.on_update()
        self._say()
        if not choices.question:
            remind_to_keep(self.ui, self._dragons, self._settings)
        if choices.question is Question.LEVEL:
            self.ui.page.focus(f"level-{LEVELS[0]}")
        elif choices.question:
            self.ui.page.focus(f"wake-{choices.asked[0]}")
        elif choices.remark:
            self.ui.page.focus("start")
        else:
            self.ui.page.focus("resume" if choices.running else f"wake-{DRAGONS[0]}")

    def reset(self) -> None:
        """Also takes in what a dialog or another tab has changed."""
        choices, session = self.choices, self._session
        choices.awaits_quiet, choices.remark = False, ""
        choices.running = session.seats if session.is_running else ()
        choices.has_result = session.result is not None
        choices.owned = {colour: self._dragons[colour] for colour in DRAGONS}
        self._reactions.reset()

    def on_update(self) -> None:
        if self.choices.untouched:
            self._updates.while_idle()

    # Choices

    def toggle(self, colour: str, player: str = HUMAN) -> None:
        choices = self.choices
        choices.toggle(colour, player)
        sound = sounds.WAKE if colour in choices.players else sounds.SLEEP
        self.ui.animator.sounds.play(sound, 1 + DRAGONS.index(colour) / 6)
        self._changed()
        self.ui.page.focus("start", only_if_lost=True)  # the robot's button has gone
        if player != HUMAN:
            self.ui.animator.guard(lambda: None)  # the button for its level is now under the finger

    def rename(self, colour: str, name: str) -> None:
        self.choices.names[colour], self.choices.untouched = clean_name(name), False
        self._dragons.rename(colour, name)
        self.choices.owned[colour] = self._dragons[colour]
        self.ui.page.invalidate()

    def choose_option(self, group: str, option: str) -> None:
        self._settings[group] = OPTIONS[group][option]
        self.ui.animator.sounds.play(sounds.TAP, 1 + list(OPTIONS[group]).index(option) / 4)
        chosen = self.ui.texts(f"setup.{option}")
        self._changed(self.ui.texts("setup.for_new_game", choice=chosen) if self.choices.running else chosen)

    def choose_level(self, player: str) -> None:
        colour = self.choices.asked[0]
        self.choices.players[colour] = player
        name, level = self.ui.texts(f"dragon.{colour}"), self.ui.texts(f"player.{player}")
        self.ask(None, [])
        self.choices.remark = self.ui.texts("setup.played_by", name=name, player=level)

    def _changed(self, remark: str = "") -> None:
        self.choices.untouched, self.choices.remark = False, remark
        self.ui.page.invalidate()
        if line(self.choices, self.ui.texts) != self._said:
            self._say()

    def _say(self) -> None:
        self._said = line(self.choices, self.ui.texts)
        self.ui.narrator.say(self._said)

    # Home

    def come_close(self, colour: str, opener: str) -> None:
        from game.present.boardgame.home.close_up import CloseUp

        self.ui.navigator.open(CloseUp(self.ui, self._dragons, colour, self._hatch), opener)

    def _hatch(self, colour: str) -> None:
        if self.choices.people and not self.choices.running:  # so that they are awake on the way back
            self._lineup.remember(self.choices.lineup)
        self.ui.navigator.go(ToHatching(colour))

    def _offer_big_volcano(self) -> None:
        from game.present.boardgame.home.offer import BigOffer

        self.ui.navigator.open(BigOffer(self.ui, self._dragons, self._settings), "start")

    def _remark(self, remark: str) -> None:
        def forget() -> None:
            if self.choices.remark == remark:
                self.choices.remark = ""
                self.ui.page.invalidate()

        self.choices.remark = remark
        self.ui.page.invalidate()
        self._say()
        self.ui.animator.later("remark", REMARK, forget)

    # Ways on

    def resume(self) -> None:
        """The game goes on with the names and players on screen, so a computer can stand in for a child."""
        session = self._session
        if session.catch_up():
            self.ui.notices.add("notice.other_tab")
        elif not self.choices.untouched:
            seats = self.choices.carrying_on()
            if seats is None:
                self.ui.notices.add("setup.new_lineup")
            elif not self._games.reseat(seats):
                return
        self.ui.navigator.go_to_match()

    def start(self) -> None:
        if not self.choices.are_enough:
            self._said = ""
            self._changed()
            self.ui.animator.motion.react("bubble", SHAKE)
            self.ui.animator.sounds.play(sounds.NO)
            return
        session = self._session
        session.catch_up()
        if session.is_running:
            self.ui.navigator.open(ToNewGame(self.resume, self._abandon), "start")
        else:
            self._find_starter()

    def set_out(self, question: Question) -> None:
        """To another place, as the one child who is awake, or else after asking who goes."""
        people = self.choices.people
        if len(people) == 1:
            self._go(question, people[0])
        else:
            self.ask(question, people or list(DRAGONS))

    def ask(self, question: Question | None, about: list[str]) -> None:
        choices = self.choices
        choices.question, choices.asked, choices.untouched = question, about, False
        self.ui.animator.sounds.play(sounds.TAP)
        self.ui.navigator.refresh()

    def answer(self, colour: str) -> None:
        if self.choices.question in PLACES:
            self._go(self.choices.question, colour)
        elif self.choices.awaits_quiet:
            self._await_quiet()
        else:
            self._begin(colour)

    def _go(self, question: Question, colour: str) -> None:
        choices = self.choices
        if not choices.running:  # so that this dragon is awake on the way back
            alone = Seat(colour, HUMAN, choices.names[colour])
            self._lineup.remember(choices.lineup if choices.people else (alone,))
        self._dragons.choose(colour)
        self.ui.animator.sounds.play(sounds.TAP)
        self.ui.navigator.go(PLACES[question])

    def _find_starter(self) -> None:
        choices = self.choices
        self._lineup.remember(choices.lineup)
        if len(choices.people) > 1:
            self.ask(Question.STARTER, choices.playing)
        else:
            self._begin((choices.people or choices.playing)[0])

    def _begin(self, starter: str) -> None:
        if self._games.begin(self.choices.lineup, self.choices.playing.index(starter)):
            self.choices.stroked = starter
            self.ui.page.invalidate()
            self.ui.animator.sounds.play(sounds.PURR)
            self.ui.animator.play(pause(PURRS), self.ui.navigator.go_to_match)

    def _abandon(self) -> None:
        """The stroke ends the old game, and a dragon may now lie where "New game" was."""
        self._find_starter()
        if self.choices.question:
            self._await_quiet()

    def _await_quiet(self) -> None:
        def calm_down() -> None:
            self.choices.awaits_quiet = False
            self.ui.page.invalidate()
            self.carry_on()

        self.choices.awaits_quiet = True
        self.ui.page.invalidate()
        self.ui.animator.guard(calm_down, QUIET)
