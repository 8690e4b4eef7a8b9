"""Keeps one screen on the page, and perhaps a dialog over it. It is the screens' `Navigator`."""

from collections.abc import Callable, Mapping

from game.present.navigator import Screen, To
from game.present.session.lessons import Lesson, Lessons
from game.present.session.session import Session
from game.present.ui import sounds
from game.present.ui.animator import Animator
from game.present.ui.device import Host
from game.present.ui.narrator import Narrator
from game.present.ui.nodes import Node
from game.present.ui.page import Page

Make = Callable[[To, Mapping[str, object]], Screen]


class _Blank(Screen):
    """Until the first screen is made."""

    @property
    def phase(self) -> str:
        return "loading"

    def nodes(self) -> list[Node | None]:
        return []

    def carry_on(self) -> None:
        pass


class Router:
    def __init__(
        self,
        make: Make,
        page: Page,
        animator: Animator,
        narrator: Narrator,
        host: Host,
        session: Session,
        lessons: Lessons,
    ) -> None:
        self._make, self._page, self._animator, self._narrator = make, page, animator, narrator
        self._host, self._session, self._lessons = host, session, lessons
        self.screen: Screen = _Blank()
        self.dialog: Screen | None = None
        self.hidden = False  # the tab is out of sight, so no script may start
        self.on_interrupt: Callable[[], None] = lambda: None
        self.on_pack: Callable[[bool], None] = lambda arrived: None
        self._packs = {""}
        self._opener = ""
        self._entrance: int | None = (
            None  # the depth at which the visit began: from there, Back leaves the game
        )

    def go(self, to: To, **details: object) -> None:
        if to.value.pack not in self._packs:
            self._fetch(to.value.pack, lambda: self.go(to, **details))
            return
        is_first = isinstance(self.screen, _Blank)  # no finger has led here
        self._animator.stop_all()
        self.screen, self.dialog = self._make(to, details), None
        self.refresh(guard=not is_first)

    def go_to_match(self, **details: object) -> None:
        session = self._session
        if session.view.is_over:
            self.go(To.FINALE)
        elif (
            not session.moves
            and self._lessons.is_due(Lesson.PRACTICE)
            and not all(s.is_bot for s in session.seats)
        ):
            self.go(To.PRACTICE)
        else:
            self.go(To.PLAY, **details)

    def open(self, dialog: To, opener: str, **details: object) -> None:
        self.dialog, self._opener = self._make(dialog, details), opener
        self._narrator.hush()
        self._animator.sound(sounds.TAP)
        self.refresh()

    def close(self) -> None:
        if self.dialog:
            self.dialog = None
            self.refresh(focus=self._opener)

    def back(self) -> None:
        """The browser's Back button."""
        if self.dialog:
            self.close()
        elif self.screen.way_back:
            self.go(self.screen.way_back[0])

    def refresh(self, guard: bool = True, focus: str = "") -> None:
        def carry_on() -> None:
            (self.dialog or self.screen).carry_on()
            if focus:
                self._page.focus(focus)

        self._animator.stop_all()
        self.on_interrupt()
        self.screen.reset()
        self._page.draw()
        self._host.set_depth(self._depth())
        if self.hidden:
            return
        if guard:
            self._animator.guard(carry_on)
        else:
            carry_on()

    def _depth(self) -> int:
        if isinstance(self.screen, _Blank):
            return 0
        depth = len(self.screen.way_back)
        self._entrance = depth if self._entrance is None else min(self._entrance, depth)
        return depth - self._entrance + bool(self.dialog)

    def _fetch(self, pack: str, then: Callable[[], None]) -> None:
        waiting = self.screen

        def arrived(whole: bool) -> None:
            if whole:
                self._packs.add(pack)
            self.on_pack(whole)
            if self.screen is not waiting:  # the player has gone elsewhere meanwhile
                return
            if whole:
                then()
            elif isinstance(waiting, _Blank):
                self.go(To.SETUP)
            else:
                self.refresh()

        self._animator.wait_for_cue()
        self._host.load_pack(pack, arrived)
