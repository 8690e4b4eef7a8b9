"""A puzzle: a board, with wishes, undo, hints and stars."""

from collections.abc import Sequence
from dataclasses import replace

from game.core import Disc, Dropped, Event, Place, Placed, Push, Pushed
from game.present.board.board import Callbacks
from game.present.board.controls import channel_key
from game.present.board.labels import describe
from game.present.figures.pictures import Mood
from game.present.island.calendar import at_midnight
from game.present.island.days import today
from game.present.island.landscapes import landscape_of
from game.present.island.progress import Progress
from game.present.island.puzzle.advisor import Advice, PuzzleAdvisor
from game.present.island.puzzle.board import PuzzleBoard
from game.present.island.puzzle.buttons import Buttons, Sharing
from game.present.island.puzzle.card import card
from game.present.island.puzzle.party import Party
from game.present.island.puzzle.solving import DAILY, Solving, is_puzzle
from game.present.island.words import wish_labels
from game.present.navigator import Screen, To, ToPuzzle, Ui
from game.present.ui import sounds
from game.present.ui.animator import SHAKE, SQUEEZE
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node
from game.present.ui.timeline import Script
from game.puzzles import PUZZLES, Puzzle, PuzzleMove, Spoilt

POINTING = 2600  # ms for which the hand points after a tap on a chip
ENJOYING = 1900  # ms for the last bite, before the stars. A tap shortens it
_SEARCH, _POINTING = "search", "pointing"


class PuzzleScreen(Screen):
    keeps_awake = True
    way_back: tuple[To, ...] = (To.ISLAND, To.SETUP)

    def __init__(
        self, ui: Ui, progress: Progress, name: str | Puzzle, sharing: Sharing | None = None
    ) -> None:
        """A puzzle from the workshop comes as a `Puzzle`, with the buttons to keep, change and send it."""
        super().__init__(ui)
        self._progress, dragons = progress, progress.dragons
        self.whose, self._exists = progress.dragon, isinstance(name, Puzzle) or is_puzzle(name)
        if not self._exists:  # any will do, since the map takes over before anything is shown
            ui.notices.add("notice.bad_parameter", names=ui.texts("quoted", text="puzzle"), count=1)
            name = progress.ahead or next(iter(PUZZLES))
        if sharing:
            self.way_back = (To.WORKSHOP, *self.way_back)
        self._name = name
        self._solving = solving = Solving(name, progress)
        solving.on_overtaken = self._show_other_tab
        puzzle = solving.puzzle
        self.backdrop = f"isle-{landscape_of(puzzle.chapter)}"
        self._own = 0 if sharing else puzzle.walker or 0  # the workshop shows it first
        self._looks = looks = dragons.cast(self._own)[: len(solving.attempt.places)]
        callbacks = Callbacks(
            self._move,
            self._advise,
            self.carry_on,
            on_choose=self._choose,
            on_drops=self._grant,
            foresee=solving.foresee,
            describe=self._describe,
            own_button=self._walker_button,
        )
        self._puzzle_board = puzzle_board = PuzzleBoard(ui, puzzle, looks, dragons, callbacks)
        self.board = puzzle_board.board
        self._buttons = Buttons(ui, self, solving, puzzle_board, self.board.controls, sharing)
        self._advisor = PuzzleAdvisor(solving, looks, self._own, ui.texts)
        self._party = Party(ui, solving, looks[self._own], self.go_on)
        self._was_unsolved = not solving.stars
        self.walking = self._hinting = self._celebrates = self._has_greeted = False
        self._advice = self._advisor.advice(hinting=False, walking=False)

    @property
    def phase(self) -> str:
        return "island" if not self._exists else "solved" if self._solving.reward else "puzzle"

    @property
    def moves(self) -> int:
        return self._solving.attempt.moves

    @property
    def notice_box(self) -> Box:
        return self._puzzle_board.layout.card

    def nodes(self) -> list[Node | None]:
        if not self._exists:
            return []
        layout, buttons, advice = self._puzzle_board.layout, self._buttons, self._advice
        reward, classes = self._solving.reward, "group-of-nodes" + " behind-party" * self._celebrates
        party = self._party.node(layout, buttons.ways_on()) if reward and self._celebrates else None
        return [
            buttons.sign.node(),
            card(advice.caption, layout.card, self.ui.page),
            Node(classes, *self._puzzle_board.nodes(), key="puzzle-board"),
            self.board.controls.hand.node(),
            party or self.board.controls.channels.node(),
            None if reward else buttons.chips.node(),
            buttons.tools.node(),
            *self._advisor.nodes(advice, layout, self.walking),
        ]

    def reset(self) -> None:
        if self._solving.catch_up():
            self.ui.notices.add("notice.other_tab")
            self._move_on()
        self._celebrates = self._solving.reward is not None
        self.board.strays.show(())
        self.board.calm()
        self._advise()

    @property
    def offers_undo(self) -> bool:
        return self._advice.offers_undo

    # The board

    @property
    def names(self) -> list[str]:
        return self._puzzle_board.names

    @property
    def colour(self) -> str:
        return self.board.state.colour

    def _walker_button(self, channel: int, label: str) -> Node | None:
        attempt = self._solving.attempt
        if attempt.walker is None or attempt.is_over or attempt.places[attempt.walker] != channel:
            return None
        return self._buttons.walker(attempt.walker, channel, label)

    def _describe(self, events: Sequence[Event]) -> str:
        own = [replace(e, seat=self._own) if isinstance(e, Pushed) else e for e in events]
        return " ".join(describe(self.ui.texts, own, self.names))

    def _choose(self, slot: int) -> None:
        self._solving.choose(slot)
        self.walking = False
        self._advise()

    def _move(self, move: PuzzleMove) -> None:
        solving = self._solving
        solving.choose(self.board.tray.chosen)
        if solving.why_not(move):
            self._refuse(move)
        elif events := solving.play(move):
            if solving.reward:
                result = {"moves": self.moves, "par": solving.puzzle.par, "stars": len(solving.reward.stars)}
                self.ui.host.tell("solved", {"puzzle": solving.puzzle.name, **result})
            if isinstance(events[0], Placed):
                self._puzzle_board.fly(events[0].seat)
            self._move_on()
            self.board.play(events, self._animate(events))

    def _refuse(self, move: PuzzleMove) -> None:
        attempt = self._solving.attempt
        if self.offers_undo:
            self._offer_undo()
        elif move.channel in attempt.places and not attempt.is_over:
            seat = attempt.places.index(move.channel)
            self._puzzle_board.stroke(seat)
            self.ui.narrator.announce(wish_labels(self.ui.texts, attempt, self.names)[seat])

    def _grant(self, drops: Sequence[Dropped]) -> None:
        if (seat := drops[0].seat) is not None:
            self._puzzle_board.grant(self._solving.step, seat)

    def _animate(self, events: Sequence[Event]) -> Script:
        yield from self.board.animation(events)
        if self._solving.reward:
            yield ENJOYING

    def carry_on(self) -> None:
        if not self._exists:
            self.ui.navigator.go(To.ISLAND)
            return
        self.board.prepare_pushes()
        if day := self._solving.day:
            if self._name == DAILY and day != today():  # a reload must find this one, and not today's
                self.ui.navigator.go(ToPuzzle(day.isoformat()))
                return
            at_midnight(self.ui.animator, self._on_new_day)
        if not self._has_greeted:
            self._has_greeted = True
            self.ui.narrator.announce(" ".join(wish_labels(self.ui.texts, self._solving.attempt, self.names)))
            if self._advisor.teaches:
                self.ui.narrator.say(self._advice.caption.text)
        if self._solving.reward and not self._celebrates:
            self._celebrate()
        else:
            self._look_ahead()

    # What a player does

    def set_walking(self, walking: bool) -> None:
        self.walking = walking
        self.ui.animator.sound(sounds.WAKE if walking else sounds.TAP)
        self._advise()

    def undo(self) -> None:
        solving = self._solving
        if not solving.can_undo:
            self.ui.animator.react("undo", SHAKE)
            return
        events = solving.step.events
        if not solving.undo():
            return
        self._move_on()
        self.ui.animator.sound(sounds.BACK)
        self.ui.narrator.announce(self.ui.texts("puzzle.undone"))
        self.ui.animator.play(self._puzzle_board.rewind(events, solving.step), self.board.settle)

    def restart(self) -> None:
        self._solving.restart()
        self._move_on()
        self._has_greeted = False
        self.ui.animator.sound(sounds.CLEAR)
        self.ui.navigator.refresh()

    def hint(self) -> None:
        if self._solving.reward:
            self.ui.animator.react("hint", SHAKE)
        elif self._solving.is_searched:
            self._show_hint()
        else:
            self.ui.animator.stop(_SEARCH)
            self.ui.animator.work(self._solving.search(), lambda _: self._show_hint())

    def go_on(self) -> None:
        """The router opens a ready egg on the way."""
        name = self._solving.puzzle.name
        if name not in PUZZLES:
            self.ui.navigator.go(self.way_back[0])
        elif unsolved := self._progress.next_unsolved(name):
            self.ui.navigator.go(ToPuzzle(unsolved))
        else:
            self.ui.navigator.go(To.ENDING if self._was_unsolved else To.ISLAND)

    def touch_chip(self, disc: Disc) -> None:
        """A chip in the crater wobbles. Where the right arrow is no secret, the hand points to it."""
        attempt, way = self._solving.attempt, self._solving.way
        self.ui.animator.sound(sounds.POP, 1 + disc.chip.worth / 4)
        self.ui.animator.react(self.board.discs.key(disc), SQUEEZE)
        if way and (self._advisor.teaches or len(attempt.legal_moves()) == 1):
            self._advice = self._advice._replace(move=way[0])
            self.ui.page.invalidate()
            self.ui.animator.react(channel_key(way[0].channel), SQUEEZE, 700)
            self.ui.animator.later(_POINTING, POINTING, self._advise)

    # Showing it

    def _on_new_day(self) -> None:
        if not self.ui.animator.busy:  # or else the next prompt sees to it
            self.ui.navigator.refresh()

    def _show_other_tab(self) -> None:
        self.ui.notices.add("notice.other_tab")
        self._move_on()
        self.ui.navigator.refresh()

    def _move_on(self) -> None:
        """Nothing that was pointed at holds any longer."""
        self.walking = self._hinting = False
        self._advice = Advice(self._advice.caption)
        self.ui.animator.stop(_SEARCH)
        self.ui.animator.stop(_POINTING)
        self._puzzle_board.feel(None)

    def _celebrate(self) -> None:
        self._celebrates = True
        self.ui.page.invalidate()
        self.ui.narrator.say(self._advice.caption.text)
        self._party.play()
        self.ui.animator.guard(self.carry_on)

    def _advise(self) -> None:
        solving = self._solving
        self._advice = self._advisor.advice(self._hinting, self.walking)
        self.ui.page.invalidate()
        self._puzzle_board.show(solving.step, keeps_strays=True, walking=self.walking)
        if solving.reward:
            self._puzzle_board.feel(Mood.BEAM)
        elif self.offers_undo:
            self._puzzle_board.feel(Mood.THINK)
            if solving.attempt.spoilt is Spoilt.ATE_GREY:
                self._puzzle_board.shiver(solving.step.events)

    def _look_ahead(self) -> None:
        """While the player thinks, find the way that the advisor needs."""

        def found(_: None) -> None:
            self._advise()
            if self.offers_undo:
                self._offer_undo()

        solving = self._solving
        if solving.reward:
            self.ui.page.focus("next")
        elif self.offers_undo:
            self._offer_undo()
        else:
            self.ui.page.focus(channel_key(solving.attempt.free_channels[0]), only_if_lost=True)
            if not solving.is_searched and (self._advisor.warns or self._advisor.teaches):
                self.ui.animator.work(solving.search(), found, _SEARCH)

    def _offer_undo(self) -> None:
        self.ui.narrator.say(self._advice.caption.text)
        self.ui.animator.react("undo", SQUEEZE)
        self.ui.page.focus("undo")

    def _show_hint(self) -> None:
        solving = self._solving
        is_free = self._advisor.teaches or solving.attempt.spoilt or (self._advisor.warns and not solving.way)
        if not is_free:  # what the dragon would say unasked costs no star
            solving.take_hint()
        if not solving.way:
            self._hinting = True
            self._advise()
            self._offer_undo()
            return
        move = solving.way[0]
        if isinstance(move, Push):
            solving.choose(solving.step.tray.choosing(move.chip).chosen)
        self.walking, self._hinting = isinstance(move, Place), True
        self._advise()
        self.ui.animator.sound(sounds.HINT)
        self.ui.narrator.say(self._advice.caption.text)
        self.ui.narrator.announce(self.ui.texts("hint.channel", channel=move.channel + 1))
        self.ui.page.focus(channel_key(move.channel))
