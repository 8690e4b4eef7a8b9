"""A puzzle: a board, with wishes, undo, hints and stars."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

from game.core import Disc, Dropped, Event, Place, Placed, Push, Pushed
from game.present.board.board import Callbacks
from game.present.board.bubble import bubble
from game.present.board.controls import channel_key
from game.present.board.labels import describe
from game.present.board.raft import raft_node
from game.present.figures.pictures import Mood
from game.present.island.calendar import at_midnight
from game.present.island.crater_board import CraterBoard
from game.present.island.days import today
from game.present.island.landscapes import landscape_of
from game.present.island.progress import Progress
from game.present.island.puzzle.advisor import Advice, PuzzleAdvisor
from game.present.island.puzzle.buttons import Actions, Buttons, Sharing
from game.present.island.puzzle.layout import PuzzleLayout
from game.present.island.puzzle.party import Party
from game.present.island.puzzle.solving import DAILY, Solving, Step
from game.present.island.thoughts import thought_key
from game.present.island.words import wish_labels
from game.present.navigator import Screen, To, ToPuzzle, Ui
from game.present.ui import sounds
from game.present.ui.geometry import Box
from game.present.ui.motions import SHAKE, SQUEEZE
from game.present.ui.nodes import Drag, Node, group
from game.present.ui.page import Part
from game.present.ui.timeline import MAIN, Script
from game.puzzles import PUZZLES, Puzzle, PuzzleMove, Spoilt

POINTING = 2600  # ms for which the hand points after a tap on a chip
ENJOYING = 1900  # ms for the last bite, before the stars. A tap shortens it
SLOW_MOTION = 2.5
_SEARCH, _POINTING = "search", "pointing"


class PuzzleScreen(Screen):
    keeps_awake = True

    def __init__(
        self, ui: Ui, progress: Progress, name: str | Puzzle, sharing: Sharing | None = None
    ) -> None:
        """A puzzle from the workshop comes as a `Puzzle`, with the buttons to keep, change and send it."""
        super().__init__(ui)
        self._progress, dragons = progress, progress.dragons
        self.whose = progress.dragon
        self._way_out = To.WORKSHOP if sharing else To.ISLAND
        self._name = name
        self._solving = solving = Solving(name, progress, ui.host, self._show_other_tab)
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
        self._layout_for = lru_cache(maxsize=1)(self._lay_out)
        self._crater = CraterBoard(ui, puzzle, looks, self._names, self._layout, callbacks)
        self.board = self._crater.board
        actions = Actions(self._undo, self._restart, self._hint, self._watch, self._go_on, self._touch_chip)
        self._buttons = Buttons(ui, solving, actions, sharing)
        self._tools = Part(ui.page, self._draw_tools)
        self._advisor = PuzzleAdvisor(solving, looks, self._own, ui.texts)
        self._party = Party(ui, solving, looks[self._own], self._go_on)
        self._notice = ""
        self._walking = self._hinting = self._celebrates = self._has_greeted = False
        self._advice = self._advisor.advice(hinting=False, walking=False)

    @property
    def phase(self) -> str:
        return "solved" if self._solving.reward else "puzzle"

    @property
    def moves(self) -> int:
        return self._solving.attempt.moves

    def takes_notice(self, text: str) -> bool:
        self._notice = text
        return True

    def nodes(self) -> list[Node | None]:
        layout, controls, advice = self._layout(), self.board.controls, self._advice
        party = self._party.node(layout, self._buttons.ways_on()) if self._celebrates else None
        return [
            Node(
                f"group-of-nodes of-{advice.caption.colour}",
                bubble(advice.caption, layout.bubble, self.ui.page, layout.target, notice=self._notice),
            ),
            Node(
                "group-of-nodes behind-party" if party else "group-of-nodes",
                *self._crater.nodes(),
                key="crater",
            ),
            controls.hand.node(),
            party or controls.channels.node(),
            self._tools.node(),
            *self._advisor.nodes(advice, layout, self._walking),
        ]

    def reset(self) -> None:
        if self._solving.catch_up():
            self.ui.notices.add("notice.other_tab")
            self._move_on()
        self._celebrates = bool(self._solving.reward)
        self.board.strays.show(())
        self.board.calm()
        self._advise()

    def _layout(self) -> PuzzleLayout:
        return self._layout_for(self.ui.page.size)

    def _lay_out(self, size: Box) -> PuzzleLayout:
        puzzle, least_font = self._solving.puzzle, self.ui.page.least_font
        return PuzzleLayout(
            size, puzzle.crater.plan, len(puzzle.opening.hand), not puzzle.chapter, least_font
        )

    def _draw_tools(self) -> Node:
        layout, buttons = self._layout(), self._buttons
        return group(
            "tools",
            buttons.sign(layout),
            raft_node(layout.raft, layout.target, self.whose),
            None if self._solving.reward else buttons.chips(layout.board, self._crater.shown.volcano.discs),
            *buttons.tools(layout, self._advice.offers_undo),
        )

    # The board

    def _names(self) -> list[str]:
        return [self._progress.dragons.seat(look.colour).called(self.ui.texts) for look in self._looks]

    def _walker_button(self, channel: int, label: str) -> Node | None:
        attempt, seat = self._crater.shown, self._solving.puzzle.walker
        if seat is None or attempt.is_over or attempt.places[seat] != channel:
            return None

        def carry(x: float, y: float) -> Drag:
            self._set_walking(True)
            return self.board.controls.carry_dragon(seat, x, y)

        return self._crater.dragon_button(
            seat,
            f"walk{channel}",
            lambda: self._set_walking(not self._walking),
            carry,
            data_action="walk",
            aria_pressed=self._walking,
            aria_label=f"{self.ui.texts('puzzle.walk', name=self._names()[seat])}. {label}",
        )

    def _describe(self, events: Sequence[Event]) -> str:
        own = [replace(e, seat=self._own) if isinstance(e, Pushed) else e for e in events]
        return " ".join(describe(self.ui.texts, own, self._names()))

    def _choose(self, slot: int) -> None:
        self._solving.choose(slot)
        self._walking = False
        self._advise()

    def _move(self, move: PuzzleMove) -> None:
        solving = self._solving
        solving.choose(self.board.tray.chosen)
        if solving.attempt.why_not(move):
            self._refuse(move)
        elif events := solving.play(move):
            if solving.reward:
                result = {"moves": self.moves, "par": solving.puzzle.par, "stars": len(solving.reward)}
                self.ui.host.tell("solved", {"puzzle": solving.puzzle.name, **result})
            if isinstance(events[0], Placed):
                self._crater.hide_wishes(events[0].seat)
            self._move_on()
            self.board.play(events, self._animate(events))

    def _refuse(self, move: PuzzleMove) -> None:
        attempt = self._solving.attempt
        if self._advice.offers_undo:
            self._offer_undo()
        elif move.channel in attempt.places and not attempt.is_over:
            seat = attempt.places.index(move.channel)
            self.board.dragons.feel(seat, (Mood.STROKED, 900))
            self.ui.animator.motion.react(thought_key(seat), SQUEEZE)
            self.ui.animator.sounds.play(sounds.PURR)
            self.ui.narrator.announce(wish_labels(self.ui.texts, attempt, self._names())[seat])

    def _grant(self, drops: Sequence[Dropped]) -> None:
        if (seat := drops[0].seat) is not None:
            self._crater.grant(self._solving.attempt, seat)

    def _animate(self, events: Sequence[Event]) -> Script:
        yield from self.board.animation(events)
        if self._solving.reward:
            yield ENJOYING

    def carry_on(self) -> None:
        self.board.prepare_pushes()
        if day := self._solving.day:
            if self._name == DAILY and day != today():  # a reload must find this one, and not today's
                self.ui.navigator.redirect(ToPuzzle(day.isoformat()))
                return
            at_midnight(self.ui.animator, self._on_new_day)
        if not self._has_greeted:
            self._has_greeted = True
            self.ui.narrator.announce(
                " ".join(wish_labels(self.ui.texts, self._solving.attempt, self._names()))
            )
            if self._advisor.teaches:
                self.ui.narrator.say(self._advice.caption.text)
        if self._solving.reward and not self._celebrates:
            self._celebrate()
        else:
            self._look_ahead()

    # What a player does

    def _set_walking(self, walking: bool) -> None:
        self._walking = walking
        self.ui.animator.sounds.play(sounds.WAKE if walking else sounds.TAP)
        self._advise()

    def _undo(self) -> None:
        solving = self._solving
        if not solving.can_undo:
            self.ui.animator.motion.react("undo", SHAKE)
            return
        events = solving.step.events
        if not solving.undo():
            return
        self._move_on()
        self.ui.animator.sounds.play(sounds.BACK)
        self.ui.narrator.announce(self.ui.texts("puzzle.undone"))
        self.board.calm()
        self.board.strays.show(())
        rewind = self._crater.rewind(events, solving.attempt, partial(self._show, solving.step))
        self.ui.animator.play(rewind, self.board.settle)

    def _restart(self) -> None:
        self._solving.restart()
        self._move_on()
        self._has_greeted = False
        self.ui.animator.sounds.play(sounds.CLEAR)
        self.ui.navigator.refresh()

    def _hint(self) -> None:
        self.ui.animator.stop(_SEARCH)
        if self._solving.is_searched:
            self._show_hint()
        else:
            self.ui.animator.work(self._solving.search(), lambda _: self._show_hint())

    def _watch(self) -> None:
        """The last push again, slowly. A hint comes back afterwards."""

        def again(before: Step, events: Sequence[Event]) -> Script:
            self._advice = Advice(self._advice.caption)
            self.board.calm()
            self.board.strays.show(())
            self._show(before)
            yield 200
            yield from self.board.animation(events, keeps_route=True)
            yield from self.board.dragons.until_eaten()

        if before := self._solving.before_push:
            self.ui.animator.stop(_SEARCH)
            self.ui.animator.stop(_POINTING)
            self.board.play(
                self._solving.step.events, again(before, self._solving.step.events), slowed=SLOW_MOTION
            )

    def _go_on(self) -> None:
        """The router opens a ready egg on the way."""
        name = self._solving.puzzle.name
        if name not in PUZZLES:
            self.ui.navigator.go(self._way_out)
        elif unsolved := self._progress.next_unsolved(name):
            self.ui.navigator.go(ToPuzzle(unsolved))
        else:  # stars are stored in the order in which they were won
            last = [solved for solved in self._progress.stars if solved in PUZZLES][-1]
            self.ui.navigator.go(To.ENDING if name == last else To.ISLAND)

    def _touch_chip(self, disc: Disc) -> None:
        """The chip wobbles. In a lesson, or with only one legal move, the hand points to the arrow."""
        attempt, way = self._solving.attempt, self._solving.way
        self.ui.animator.sounds.play(sounds.POP, 1 + disc.chip.worth / 4)
        self.ui.animator.motion.react(self.board.discs.key(disc), SQUEEZE)
        if way and (self._advisor.teaches or len(attempt.legal_moves()) == 1):
            self._advice = self._advice._replace(move=way[0])
            self.ui.page.invalidate()
            self.ui.animator.motion.react(channel_key(way[0].channel), SQUEEZE, 700)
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
        """The position has changed: drop the hint, the pointer and the running search."""
        self._walking = self._hinting = False
        self._advice = Advice(self._advice.caption)
        self.ui.animator.stop(_SEARCH)
        self.ui.animator.stop(_POINTING)
        self._feel(None)

    def _celebrate(self) -> None:
        self._celebrates = True
        self.ui.page.invalidate()
        self.ui.narrator.say(self._advice.caption.text)
        self._party.play()
        self.ui.animator.guard(self.carry_on)

    def _advise(self) -> None:
        solving = self._solving
        if solving.is_searched or solving.is_stuck or not solving.step.warns:  # or else the warning may hold
            self._advice = self._advisor.advice(self._hinting, self._walking)
        self._show(solving.step)
        if solving.reward:
            self._feel(Mood.BEAM)
        elif self._advice.offers_undo:
            self._feel(Mood.THINK)
            if solving.attempt.spoilt is Spoilt.ATE_GREY and isinstance(
                drop := solving.step.events[-1], Dropped
            ):
                self.board.dragons.hold(drop.seat or 0, Mood.SHUDDER)

    def _show(self, step: Step) -> None:
        self._crater.show(step.attempt, step.tray, step.eaten, step.attempt.walker if self._walking else None)

    def _feel(self, mood: Mood | None) -> None:
        for seat in range(len(self._looks)):
            self.board.dragons.hold(seat, mood)

    def _look_ahead(self) -> None:
        """Find the way that the advisor needs. The player waits only if a warning depends on it."""

        def found(_: None) -> None:
            self._advise()
            if self._advice.offers_undo:
                self._offer_undo()

        solving, advisor = self._solving, self._advisor
        if solving.reward:
            self.ui.page.focus("next")
        elif self._advice.offers_undo:
            self._offer_undo()
        else:
            self.ui.page.focus(channel_key(solving.attempt.free_channels[0]), only_if_lost=True)
            if not solving.is_searched and (advisor.warns or advisor.teaches or solving.step.warns):
                self.ui.animator.work(solving.search(), found, MAIN if solving.step.warns else _SEARCH)

    def _offer_undo(self) -> None:
        self.ui.narrator.say(self._advice.caption.text)
        self.ui.animator.motion.react("undo", SQUEEZE)
        self.ui.page.focus("undo")

    def _show_hint(self) -> None:
        solving = self._solving
        if not solving.way:  # "go back" costs no star
            solving.warn()
            self._advise()
            self._offer_undo()
            return
        if not self._advisor.teaches:
            solving.take_hint()
        move = solving.way[0]
        if isinstance(move, Push):
            solving.choose(solving.step.tray.choosing(move.chip).chosen)
        self._walking, self._hinting = isinstance(move, Place), True
        self._advise()
        self.ui.animator.sounds.play(sounds.HINT)
        self.ui.narrator.say(self._advice.caption.text)
        self.ui.narrator.announce(self.ui.texts("hint.channel", channel=move.channel + 1))
        self.ui.page.focus(channel_key(move.channel))
