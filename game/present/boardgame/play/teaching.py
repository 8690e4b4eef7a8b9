"""The lessons of the first game. The first turn teaches what to touch, and the rest comes when it matters."""

from collections.abc import Callable, Iterator, Sequence
from itertools import dropwhile
from typing import NamedTuple

from game.core import Chip, Cleared, Dropped, Event, Phase, Pushed, Shoved, View
from game.present.board.card import Caption
from game.present.board.discs import AT_THE_EDGE
from game.present.board.route import Route, route_of
from game.present.boardgame.controllers import Controllers
from game.present.boardgame.shore.guide import (
    Guide,
    Spot,
    the_bag,
    the_die,
    the_disc,
    the_mark,
    the_slot,
    the_stand,
)
from game.present.family.lessons import Lesson
from game.present.figures.pictures import GREY_COSTS, PIPS, Picture
from game.present.session.session import Session
from game.present.ui.texts import Texts

STEPS = {Phase.ROLL: Lesson.ROLL, Phase.PLACE: Lesson.PLACE, Phase.PUSH: Lesson.PUSH}  # they stay until done
MOST_IN_TURN = 3
APART = 2  # moves from one lesson to the next, unless the child is stuck
NEARLY_EMPTY = 14  # chips in the bag


class Teaching(NamedTuple):
    lesson: Lesson
    guide: Guide
    route: Route = ()


class Teacher:
    def __init__(
        self, session: Session, controllers: Controllers, texts: Texts, is_due: Callable[[Lesson], bool]
    ) -> None:
        self._session, self._texts, self._is_due = session, texts, is_due
        self._controllers = controllers
        self._given: Lesson | None = None  # since the last move
        self._given_in_turn = 0
        self._moves_since = APART  # made by people, since the last lesson

    def lesson(self, prompt: Caption, events: Sequence[Event], is_stuck: bool = False) -> Teaching | None:
        """The one to show now. `events` are those of a move that has just been shown."""
        fitting = self._fitting(prompt, events)
        if self._given and self._is_due(self._given):  # it is drawn again, as after a dialog
            return next((teaching for teaching in fitting if teaching.lesson is self._given), None)
        if self._given_in_turn >= MOST_IN_TURN or (self._moves_since < APART and not is_stuck):
            return None
        if teaching := next(fitting, None):
            self._given, self._given_in_turn, self._moves_since = teaching.lesson, self._given_in_turn + 1, 0
        return teaching

    def count(self, events: Sequence[Event], by_touch: bool) -> None:
        """A move was made."""
        self._given = None
        self._moves_since += by_touch
        if isinstance(events[-1], Cleared):
            self._given_in_turn = 0

    def _fitting(self, prompt: Caption, events: Sequence[Event]) -> Iterator[Teaching]:
        """Those that are due, the most pressing first."""
        view = self._session.view
        if self._is_due(Lesson.TURN) and (turn := self._turn(events)):
            yield turn
        if not self._controllers.await_touch(view):
            return
        if self._is_due(step := STEPS[view.phase]):
            yield Teaching(step, _pointing(self._about(step, prompt.pictures).guide, view))
        if not self._is_first_turn():
            yield from (aside for aside in self._asides() if self._is_due(aside.lesson))

    def _is_first_turn(self) -> bool:
        """Until a person has pushed a whole hand in."""
        seats, history = self._session.seats, self._session.view.history
        since = dropwhile(lambda event: not isinstance(event, Pushed) or seats[event.seat].is_bot, history)
        return not any(isinstance(event, Cleared) for event in since)

    def _about(self, lesson: Lesson, shown: tuple[Picture, ...], *look: Spot) -> Teaching:
        who = self._session.seats[self._session.view.to_move]
        text = self._texts(f"lesson.{lesson}", name=who.called(self._texts))
        return Teaching(lesson, Guide(Caption(text, shown, who.dragon), look=look))

    def _turn(self, events: Sequence[Event]) -> Teaching | None:
        view = self._session.view
        match events:
            case [Pushed(channel=entry), Shoved() as shoved, *rest] if view.options.plan == "classic":
                if any(isinstance(e, Dropped) and e.channel != view.plan.across[entry] for e in rest):
                    teaching = self._about(Lesson.TURN, ("icon-turn",))
                    guide = (
                        _pointing(teaching.guide, view)
                        if self._controllers.await_touch(view)
                        else teaching.guide
                    )
                    return Teaching(Lesson.TURN, guide, route_of(view.plan, shoved))
        return None

    def _asides(self) -> Iterator[Teaching]:
        """Those that fit this moment, the most pressing first."""
        view, tray, about = self._session.view, self._session.tray, self._about
        match view.history[-1]:
            case Dropped(chip, channel, None):
                yield about(Lesson.MISS, ("icon-no", f"chip-{chip}"), lambda at: at.board.heap(channel, 0))
            case Dropped(Chip.GREY, channel):
                yield about(Lesson.GREY, GREY_COSTS, the_stand(channel))
            case Dropped(chip, channel):
                yield about(Lesson.CATCH, (f"chip-{chip}", "icon-yes"), the_stand(channel))
            case Cleared(chips, True) if chips:
                yield about(Lesson.REMOVED, (f"chip-{chips[0]}", "icon-arrow", "icon-gone"))
        if view.phase is Phase.ROLL and view.bag_count <= NEARLY_EMPTY:
            yield about(Lesson.BAG, ("bag", "icon-arrow", "icon-flight"), the_bag)
        elif view.phase is Phase.PLACE:
            front = [view.windows[channel][0] for channel in view.free_channels if view.windows[channel]]
            if greys := [disc for disc in front if disc.chip is Chip.GREY]:
                yield about(Lesson.GREY, GREY_COSTS, *map(the_disc, greys))
            if wobbling := [disc for disc in front if disc.depth < AT_THE_EDGE]:
                yield about(Lesson.WOBBLE, ("icon-wobble",), the_disc(wobbling[0]))
        elif view.phase is Phase.PUSH:
            if others := [slot for slot, chip in enumerate(tray.slots) if chip not in (None, tray.chip)]:
                choose = about(Lesson.CHOOSE, ("icon-pointer", f"chip-{tray.slots[others[0]]}"))
                yield choose._replace(guide=choose.guide._replace(tap=the_slot(others[0])))
            if Chip.GREY in tray.slots:
                yield about(Lesson.GREY, GREY_COSTS, the_slot(tray.slots.index(Chip.GREY)))
            if rich := [slot for slot, chip in enumerate(tray.slots) if chip and chip.worth > 1]:
                yield about(Lesson.PIPS, PIPS, the_slot(rich[0]))


def _pointing(guide: Guide, view: View) -> Guide:
    """At the next thing to touch."""
    if view.phase is Phase.ROLL:
        return guide._replace(tap=the_die)
    from game.bots.advice import feeding_push, safe_place  # not needed for the start

    if view.phase is Phase.PLACE:
        return guide._replace(tap=the_mark(safe_place(view)))
    return guide._replace(slide=feeding_push(view))
