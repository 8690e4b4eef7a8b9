"""Decides which screen shows, and keeps the tab's location in step. It is the screens' `Navigator`."""

from collections.abc import Callable, Sequence
from functools import partial

from game.present.family.document import GAME_BABIES
from game.present.family.dragons import Dragons
from game.present.family.lessons import Lesson, Lessons
from game.present.locations import destination_of, egg_on_the_way, location_of, people_of
from game.present.navigator import (
    Destination,
    Screen,
    To,
    ToArrival,
    ToFeeding,
    ToHatching,
    ToMissingPack,
    ToOops,
    ToPlay,
    ToSetup,
    feature_of,
)
from game.present.screen_stack import ScreenStack
from game.present.session.address import Address
from game.present.session.games import Games
from game.present.session.location import ISLAND, Location, ScreenName
from game.present.session.looking_back import LookingBack
from game.present.session.saves import Saves
from game.present.session.session import Session
from game.present.session.tab import Tab
from game.present.ui import sounds
from game.present.ui.animator import Animator

_OF_A_MATCH = (ScreenName.GAME, ScreenName.RESULT, ScreenName.REPLAY, ScreenName.HATCHING)


class Router:
    def __init__(
        self,
        stack: ScreenStack,
        make: Callable[[Destination], Screen],
        animator: Animator,
        tab: Tab,
        address: Address,
        saves: Saves,
        session: Session,
        games: Games,
        looking_back: LookingBack,
        dragons: Dragons,
        lessons: Lessons,
    ) -> None:
        self._stack, self._make, self._animator, self._tab, self._address = (
            stack,
            make,
            animator,
            tab,
            address,
        )
        self._saves, self._session, self._games, self._looking_back = saves, session, games, looking_back
        self._dragons, self._lessons = dragons, lessons
        self._is_located = False  # whether the tab's location is that of the screen

    @property
    def screen(self) -> Screen:
        return self._stack.screen

    @property
    def dialog(self) -> Screen | None:
        return self._stack.dialog

    @property
    def is_on_the_way(self) -> bool:
        then = self._tab.location.then
        return then is not None and then.screen is not ScreenName.TITLE

    # Screens

    def start(self, location: Location, early: Sequence[str] | None = None) -> None:
        """`early` is what was tapped on the title before Python."""
        location = location._replace(child=location.child or self._dragons.current)
        self._saves.open(location.save)
        if not self._tab.is_reloaded:
            if location.screen not in _OF_A_MATCH or not self._session.has_match:
                self._saves.offer_latest_link()
            location = self._by_link(location._replace(save=self._saves.other_link))
        self._enter(location, early=early)

    def go(self, to: Destination) -> None:
        here = self._tab.location
        match to:
            case ToOops():
                self._stack.show(partial(self._make, to))
                self._is_located = False
                self.refresh()
            case ToHatching(colour):
                self._enter(self._hatching(colour, here), new_entry=True)
            case ToFeeding(colour):
                playground = Location(ScreenName.PLAYGROUND, child=colour, save=here.save)
                is_the_goal = here.then is None or here.then.shows_same_as(playground)
                self._enter(playground._replace(then=None if is_the_goal else here.then))
            case _:
                self._go_to(self._locate(to), to)

    def go_on(self) -> None:
        self._go_to(self._tab.location.then or self._locate(To.SETUP))

    def redirect(self, to: Destination) -> None:
        self._show(to, self._locate(to))

    def go_to_match(self) -> None:
        to = self._screen_of_match()
        is_in_game = self._tab.location.screen is ScreenName.GAME
        (self.redirect if is_in_game else self.go)(to)

    def go_to_address(self) -> None:
        self._enter(self._tab.location)

    def travelled(self) -> None:
        """The browser has gone back or forward."""
        before, steps = self._tab.location, self._tab.travelled()
        if 0 < steps <= len(self._stack.dialogs):
            for _ in range(steps):
                self.close()
        elif steps:
            entry = self._tab.location
            if not (
                steps > 0 and self._is_located and entry.shows_same_as(before) and self._tab.skip_entry()
            ):
                self._enter(entry if entry.is_a_childs else entry._replace(child=self._dragons.current))

    # Dialogs

    def open(self, dialog: Destination | Screen, opener: str) -> None:
        self._stack.push(dialog if isinstance(dialog, Screen) else self._make(dialog), opener)
        self._animator.sounds.play(sounds.TAP)
        self.refresh()

    def close(self) -> None:
        if self._stack.dialogs:
            self.refresh(focus=self._stack.pop())

    def refresh(self, guard: bool = True, focus: str = "") -> None:
        self.note_location()
        self._stack.refresh(guard, focus)

    def note_location(self) -> None:
        """A screen may have chosen another child, or opened another save."""
        location = self._tab.location
        if self._is_located:
            location = location._replace(child=self._dragons.current, save=self._saves.other_link)
        self._tab.show(location, len(self._stack.dialogs))

    # The way to a screen

    def _locate(self, to: Destination) -> Location:
        return location_of(to)._replace(child=self._dragons.current, save=self._saves.other_link)

    def _hatching(self, colour: str, then: Location) -> Location:
        return Location(ScreenName.HATCHING, child=colour, save=then.save, then=then)

    def _by_link(self, location: Location) -> Location:
        """An address names neither whose egg it is, nor where the way led."""
        dragons, result = self._dragons, self._session.result
        if location.screen is not ScreenName.HATCHING:
            asks_first = bool(self._address.progress)  # about a link's stars and babies
            owner = None if asks_first else egg_on_the_way(Location(), location, result, dragons)
            return self._hatching(owner, location) if owner else location
        owner = next((c for c in (*people_of(result), location.child) if dragons[c].eggs), location.child)
        then = ToPlay() if self._session.is_running else To.SETUP
        by_puzzles = any(baby not in GAME_BABIES for baby in dragons[owner].eggs[:1])
        return self._hatching(owner, self._locate(To.ISLAND if by_puzzles else then))

    def _go_to(self, goal: Location, to: Destination | None = None) -> None:
        here = self._tab.location
        is_new = here.screen is not ScreenName.HATCHING and not (
            self._is_located and goal.shows_same_as(here)
        )
        if owner := egg_on_the_way(here, goal, self._session.result, self._dragons):
            self._enter(self._hatching(owner, goal), is_new)
        elif to:
            self._show(to, goal, is_new)
        else:
            self._enter(goal, is_new)

    def _enter(self, location: Location, new_entry: bool = False, early: Sequence[str] | None = None) -> None:
        """Show a location, or what has become of it."""
        session, screen = self._session, location.screen
        self._saves.open(location.save)
        if screen is ScreenName.HATCHING and location.then and not self._dragons[location.child].eggs:
            self._enter(location.then, new_entry)
            return
        to = destination_of(location)
        is_gone = (screen is ScreenName.RESULT and not session.result) or (
            screen is ScreenName.REPLAY and not self._looking_back.lift_lid()
        )
        if screen is ScreenName.GAME or is_gone:
            if not session.has_match and self._address.seats:
                self._games.begin(self._address.seats, starter=0)
            to = self._screen_of_match() if session.has_match else To.SETUP
            location = location._replace(screen=location_of(to).screen)
        self._show(ToSetup(early) if to is To.SETUP else to, location, new_entry)

    def _screen_of_match(self) -> Destination:
        session = self._session
        if session.view.is_over:
            return To.FLIGHT
        has_people = not all(seat.is_bot for seat in session.seats)
        practises = has_people and not session.moves and self._lessons.is_due(Lesson.PRACTICE)
        return To.PRACTICE if practises else ToPlay()

    def _show(self, to: Destination, location: Location, new_entry: bool = False) -> None:
        stack = self._stack

        def show() -> None:
            is_first = stack.is_blank  # no finger has led here
            self._dragons.current = location.child
            if location.screen is ScreenName.TITLE:
                self._saves.offer_own_game()
            elif not location.is_a_childs:
                self._games.restore_link_settings()
            progress = self._address.take_progress()
            self._tab.show(location, new_entry=new_entry)
            self._is_located = True
            stack.show(partial(self._make, to))
            if progress and location.puzzle == ISLAND:
                self.open(ToArrival(progress), "carry")
            else:
                self.refresh(guard=not is_first)

        def without_pack() -> None:
            if location.screen is ScreenName.HATCHING and location.then:  # the egg keeps
                self._enter(location.then, new_entry)
                return
            if stack.is_blank:  # the address stays, so that a reload tries the link again
                stack.show(partial(self._make, To.SETUP))
            self.open(ToMissingPack(partial(self._show, to, location, new_entry)), "settings")

        stack.with_packs(feature_of(to), show, without_pack)
