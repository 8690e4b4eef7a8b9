"""Keeps one screen on the page, and perhaps dialogs over it. It is the screens' `Navigator`."""

from collections.abc import Callable, Sequence

from game.present.family.dragons import Dragons
from game.present.family.lessons import Lesson, Lessons
from game.present.locations import by_way_of_eggs, destination_of, location_of
from game.present.navigator import Destination, Screen, To, ToArrival, ToHatching, ToPlay, ToSetup, feature_of
from game.present.packs import packs_for
from game.present.session.address import Address
from game.present.session.games import Games
from game.present.session.looking_back import LookingBack
from game.present.session.session import Session
from game.present.ui import sounds
from game.present.ui.animator import Animator
from game.present.ui.device import Host
from game.present.ui.narrator import Narrator
from game.present.ui.nodes import Node
from game.present.ui.page import Page


class _Blank(Screen):
    """Until the first screen is made."""

    phase = "loading"

    def __init__(self) -> None:
        """It needs no `Ui`, which can't exist before the router does."""

    def nodes(self) -> list[Node | None]:
        return []

    def carry_on(self) -> None:
        pass


class Router:
    def __init__(
        self,
        make: Callable[[Destination], Screen],
        page: Page,
        animator: Animator,
        narrator: Narrator,
        host: Host,
        address: Address,
        dragons: Dragons,
        session: Session,
        games: Games,
        looking_back: LookingBack,
        lessons: Lessons,
    ) -> None:
        self._make, self._page, self._animator, self._narrator = make, page, animator, narrator
        self._host, self._session, self._lessons = host, session, lessons
        self._games, self._looking_back = games, looking_back
        self._address, self._dragons = address, dragons
        self.screen: Screen = _Blank()
        self._at: Destination | None = None
        self._dialogs: list[tuple[Screen, str]] = []  # each with the key of the button that opened it
        self.hidden = False  # the tab is out of sight, so no script may start
        self.on_interrupt: Callable[[], None] = lambda: None
        self.on_pack: Callable[[bool], None] = lambda arrived: None
        self._packs: set[str] = set()
        self._awaited: Destination | None = None  # shown when its pack arrives
        self._entrance: int | None = None  # the depth at which the visit began. From there, Back leaves

    @property
    def dialog(self) -> Screen | None:
        return self._dialogs[-1][0] if self._dialogs else None

    def go(self, to: Destination) -> None:
        asks_first = bool(self._address.progress)  # about a link's stars and babies
        self._show(to if asks_first else by_way_of_eggs(self._at, to, self._session, self._dragons))

    def go_to_address(self, early: Sequence[str] | None = None) -> None:
        """`early` is what was tapped on the title before Python."""
        session, address = self._session, self._address
        to = destination_of(address.location, session, self._looking_back, self._dragons)
        if to is None and not session.has_match and address.seats:
            self._games.begin(address.seats, starter=0)
        if to is None and session.has_match:
            self.go_to_match()
        else:
            self.go(ToSetup(early) if to is None or to is To.SETUP else to)

    def go_to_match(self) -> None:
        session = self._session
        if session.view.is_over:
            self.go(To.FLIGHT)
        elif (
            not session.moves
            and self._lessons.is_due(Lesson.PRACTICE)
            and not all(s.is_bot for s in session.seats)
        ):
            self.go(To.PRACTICE)
        else:
            self.go(ToPlay())

    def open(self, dialog: Destination | Screen, opener: str) -> None:
        self._dialogs.append((dialog if isinstance(dialog, Screen) else self._make(dialog), opener))
        self._awaited = None
        self._narrator.hush()
        self._animator.sound(sounds.TAP)
        self.refresh()

    def close(self) -> None:
        if self._dialogs:
            self._awaited = None
            self.refresh(focus=self._dialogs.pop()[1])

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
        self._page.invalidate()
        self._host.set_depth(self._depth())
        if self._awaited:
            self._animator.wait_for_cue()
        elif self.hidden:
            return
        elif guard:
            self._animator.guard(carry_on)
        else:
            carry_on()

    def _show(self, to: Destination, keeps_address: bool = False) -> None:
        if pack := next((pack for pack in packs_for(feature_of(to)) if pack not in self._packs), None):
            self._fetch(pack, to)
            return
        is_first = isinstance(self.screen, _Blank)  # no finger has led here
        self._animator.stop_all()
        self.screen, self._at, self._dialogs, self._awaited = self._make(to), to, [], None
        progress = self._address.progress if to is To.ISLAND else ""
        if not keeps_address and (location := location_of(to, self._session)):
            self._address.show(location)
        if progress:
            self.open(ToArrival(progress), "carry")
        else:
            self.refresh(guard=not is_first)

    def _depth(self) -> int:
        if isinstance(self.screen, _Blank):
            return 0
        depth = len(self.screen.way_back)
        self._entrance = depth if self._entrance is None else min(self._entrance, depth)
        return depth - self._entrance + len(self._dialogs)

    def _fetch(self, pack: str, to: Destination) -> None:
        def arrived(whole: bool) -> None:
            if whole:
                self._packs.add(pack)
            self.on_pack(whole)
            if self._awaited is not to:  # the player has gone elsewhere meanwhile
                return
            self._awaited = None
            if whole:
                self._show(to)
            elif isinstance(to, ToHatching):  # the egg keeps
                self._show(to.then)
            elif isinstance(self.screen, _Blank):
                self._show(To.SETUP, keeps_address=True)  # so that a reload tries the link again
            else:
                self.refresh()

        self._awaited = to
        self._animator.wait_for_cue()
        self._host.load_pack(pack, arrived)
