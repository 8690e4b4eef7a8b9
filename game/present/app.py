"""Makes the parts that last for a visit, and passes on what the device reports."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.present.family.dragons import Dragons
from game.present.family.lessons import Lessons
from game.present.family.lineup import Lineup
from game.present.family.seats import DRAGONS
from game.present.navigator import Destination, Screen, ToOops
from game.present.router import Router
from game.present.screen_factory import ScreenFactory
from game.present.screen_stack import ScreenStack
from game.present.session.address import Address
from game.present.session.games import Games
from game.present.session.link_games import named_settings
from game.present.session.location import ScreenName
from game.present.session.looking_back import LookingBack
from game.present.session.rewards import reward
from game.present.session.saves import Saves
from game.present.session.session import Session
from game.present.session.tab import History, Tab
from game.present.session.updates import Updates
from game.present.stage import Stage
from game.present.storage.documents import Documents
from game.present.storage.settings import CHOICES, Settings
from game.present.ui.device import Device
from game.present.ui.geometry import Box, target_size
from game.present.ui.nodes import Node
from game.present.ui.texts import best_language
from game.present.visit import Visit


class App:
    """Making it only reads storage. `start` shows the first screen."""

    def __init__(self, device: Device, history: History, size: Box) -> None:
        self._device, host = device, device.host
        self._stage = stage = Stage(device, size, self._compose, self._typed_names)
        self.page, self.texts, self.notices = stage.page, stage.texts, stage.notices
        self.animator, self.narrator, self.gestures = stage.animator, stage.narrator, stage.gestures
        self.address = address = Address(history.address)
        self.tab = tab = Tab(history, address, host.restart)
        self.documents = documents = Documents(device.store, stage.notices.add, tab.erase)
        overrides = address.settings | named_settings(address)
        self.settings = settings = Settings(
            documents, overrides, best_language(host.languages), host.embedded
        )
        self.dragons = dragons = Dragons(documents, settings)
        self.saves = saves = Saves(
            documents, host.slot, address, partial(reward, dragons=dragons), self._on_overtaken
        )
        self.session = session = Session(saves, dragons)
        self.looking_back, self.lineup = LookingBack(saves), Lineup(settings, dragons)
        self.games = games = Games(saves, address, settings, dragons, self.lineup)
        self.lessons = lessons = Lessons(settings, address.wants_lessons)
        self.updates = Updates(host, documents, session)
        self._stack = ScreenStack(stage, host)
        self.router = Router(
            self._stack,
            self._make_screen,
            stage.animator,
            tab,
            address,
            saves,
            session,
            games,
            self.looking_back,
            dragons,
            lessons,
        )
        self.ui = stage.ui(self.router)
        self._screens = ScreenFactory(
            Visit(
                self.ui,
                address,
                tab,
                documents,
                settings,
                dragons,
                session,
                games,
                self.lineup,
                self.looking_back,
                lessons,
                self.updates,
            )
        )
        settings.subscribe(self._on_setting)
        stage.apply(settings)

    def start(self, hidden: bool = False, early: Sequence[str] | None = None) -> None:
        address, location = self.address, self.tab.location
        self._stack.hidden = hidden
        reward(self.saves.match, self.dragons)
        if address.bad:
            names = self.texts.listed(self.texts("quoted", text=name) for name in address.bad)
            self.notices.add("notice.bad_parameter", names=names, count=len(address.bad))
        for name in self.games.waiting_options:
            if name in address.settings:
                self.notices.add(f"notice.waits.{name}")
        for typed, meant in address.misspelt.items():
            self.notices.add("notice.misspelt", typed=typed, meant=meant)
        if self.updates.interrupted_a_game() and location.screen is ScreenName.TITLE:
            location = location._replace(screen=ScreenName.GAME)  # that build kept no screen in its address
        self.router.start(location, early)

    # What the device reports

    def resize(self, size: Box) -> None:
        if size != self.page.size:
            self.page.size = size
            self.gestures.void_all()  # what they were aimed at has moved
            if self.animator.busy:
                self.router.refresh(guard=False)
            else:
                self.page.invalidate()

    def set_hidden(self, hidden: bool) -> None:
        """Nothing runs in a hidden tab: a move in the air is shown as done."""
        self._stack.hidden = hidden
        self.narrator.hush()
        if hidden:
            self.documents.retry()
        else:
            self.documents.catch_up()
            self.settings.catch_up()
        if not hidden and self.router.screen.shows_match and self.session.catch_up():
            self._on_overtaken()
        else:
            self.router.refresh(guard=False)

    def storage_changed(self) -> None:
        """By another tab."""
        before = [self.settings[name] for name in CHOICES]
        self.settings.catch_up()
        if before != [self.settings[name] for name in CHOICES] and not self.router.dialog:
            self.router.refresh(guard=False)

    def travelled(self) -> None:
        """In the browser's history."""
        self.router.travelled()

    def fail(self, details: str) -> None:
        self._device.display.clear()
        self.router.go(ToOops(details))

    # What the parts ask for

    def _make_screen(self, to: Destination) -> Screen:
        self.settings.catch_up()
        screen = self._screens.make(to)
        self.documents.retry()
        return screen

    def _compose(self) -> Node:
        screen, dialog, device = self.router.screen, self.router.dialog, self._device
        moves = self.session.moves if screen.moves is None else screen.moves
        for name, value in (("backdrop", screen.backdrop), ("moves", moves), ("phase", screen.phase)):
            device.display.mark(f"data-{name}", str(value))
        device.display.mark("data-whose", screen.whose or None)
        wants_music = self.settings["music"] == "on" and not self.animator.sounds.muted
        device.speaker.set_music(screen.music if wants_music else None)
        device.host.keep_awake(screen.keeps_awake and not self._stack.hidden)
        is_taken = screen.takes_notice("" if dialog else self.notices.text(self.texts)) and not dialog
        return Node(
            "root",
            Node(
                "scene", *screen.nodes(), tag="div", key=type(screen).__name__, inert="" if dialog else None
            ),
            *(dialog.nodes() if dialog else ()),
            None if is_taken else self.notices.node(self.texts, None if dialog else screen.notice_box),
            tag="div",
            style=f"--target:{target_size(self.page.size):.1f}px",
        )

    def _typed_names(self) -> Iterator[tuple[str, str]]:
        session, result = self.session, self.session.result
        yield from ((self.dragons[colour].name, colour) for colour in DRAGONS)
        yield from zip(self.address.names, DRAGONS, strict=False)
        for seat in (*(session.seats if session.has_match else ()), *(result.seats if result else ())):
            yield seat.name, seat.dragon

    def _on_setting(self, name: str) -> None:
        asked = self.address.settings.keys() - named_settings(self.address)  # those name the link's game
        if name in asked:
            self.address.amend({each: self.settings[each] for each in asked})
            self.tab.write()
        self.games.forget_link_setting(name)
        self._stage.apply(self.settings)
        if self.router.dialog:  # the screen beneath it shows the change at once
            self.router.screen.reset()
        self.page.invalidate()

    def _on_overtaken(self) -> None:
        self.notices.add("notice.other_tab")
        self.router.go_to_match()
