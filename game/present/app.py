"""Makes the parts that last for a visit, and passes on what the device reports."""

from collections.abc import Sequence
from functools import partial

from game.present.family.dragons import Dragons
from game.present.family.lessons import Lessons
from game.present.family.lineup import Lineup
from game.present.navigator import Destination, Screen, ToOops, Ui
from game.present.router import Router
from game.present.screen_factory import ScreenFactory
from game.present.session.address import Address, Location
from game.present.session.games import Games
from game.present.session.link_games import named_settings
from game.present.session.looking_back import LookingBack
from game.present.session.rewards import reward
from game.present.session.saves import Saves
from game.present.session.session import Session
from game.present.session.updates import Updates
from game.present.storage.documents import Documents
from game.present.storage.settings import Settings
from game.present.ui.animator import Animator
from game.present.ui.device import Device
from game.present.ui.geometry import Box, target_size
from game.present.ui.gestures import Gestures
from game.present.ui.narrator import Narrator
from game.present.ui.nodes import Node
from game.present.ui.notices import Notices
from game.present.ui.page import Page
from game.present.ui.texts import Texts, best_language
from game.present.ui.timeline import Timeline
from game.present.visit import Visit


class App:
    def __init__(self, device: Device, size: Box) -> None:
        self._display, self._host = display, host = device.display, device.host
        self._speaker = device.speaker
        self.address = Address(host.address, host.replace_address)
        self.page = Page(display, size)
        self.notices = Notices(device.clock, display, self.page.invalidate)
        self.documents = documents = Documents(device.store, self.notices.add)
        self.settings = Settings(
            documents, self.address.settings, best_language(host.languages), host.embedded
        )
        self.texts = Texts(self.settings["lang"])
        timeline = Timeline(device.clock, lambda busy: display.mark("aria-busy", str(busy).lower()))
        self.animator = Animator(timeline, self.page, device.motion, device.speaker)
        self.narrator = Narrator(device.voice, self.page, display, self.texts)
        self.gestures = Gestures(self.page, display, timeline, self.animator.hurry)
        self.dragons = Dragons(documents, self.settings)
        self.settings.override(named_settings(self.address))
        on_match = partial(reward, dragons=self.dragons)
        self.saves = Saves(documents, host.slot, self.address, on_match, self._on_overtaken)
        self.session, self.looking_back = Session(self.saves, self.dragons), LookingBack(self.saves)
        self.lineup = Lineup(self.settings, self.dragons)
        self.games = Games(self.saves, self.address, self.settings, self.dragons, self.lineup)
        self.lessons = Lessons(self.settings, self.address.wants_lessons)
        self.updates = Updates(host, documents, self.session)

        def make_screen(to: Destination) -> Screen:
            documents.retry()
            return screens.make(to)

        self.router = Router(
            make_screen,
            self.page,
            self.animator,
            self.narrator,
            host,
            self.address,
            self.dragons,
            self.session,
            self.games,
            self.looking_back,
            self.lessons,
        )
        self.ui = Ui(self.router, self.page, self.animator, self.narrator, self.texts, self.notices, host)
        screens: ScreenFactory = ScreenFactory(
            Visit(
                self.ui,
                self.address,
                documents,
                self.settings,
                self.dragons,
                self.session,
                self.games,
                self.lineup,
                self.looking_back,
                self.lessons,
                self.updates,
            )
        )
        self.page.compose = self._compose
        self.settings.on_change = self._on_setting
        documents.on_erased = self._on_erased
        self.router.on_interrupt = self.gestures.void_all
        self.router.on_pack = self._on_pack
        self._apply_settings()

    def start(self, hidden: bool = False, early: Sequence[str] | None = None) -> None:
        address, session = self.address, self.session
        self.router.hidden = hidden
        reward(self.saves.match, self.dragons)
        if not session.is_running:
            self.saves.offer_latest_link()
        if address.bad:
            names = self.texts.listed(self.texts("quoted", text=name) for name in address.bad)
            self.notices.add("notice.bad_parameter", names=names, count=len(address.bad))
        for name in self.games.waiting_options:
            if name in address.settings:
                self.notices.add(f"notice.waits.{name}")
        for typed, meant in address.misspelt.items():
            self.notices.add("notice.misspelt", typed=typed, meant=meant)
        if session.has_match and self.updates.interrupted_a_game and address.location is Location.TITLE:
            address.show(Location.GAME)  # the build before this one did not keep its screen in the address
        self.router.go_to_address(early)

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
        self.router.hidden = hidden
        self.narrator.hush()
        if hidden:
            self.documents.retry()
        else:
            self.documents.catch_up()
        if not hidden and self.router.screen.shows_match and self.session.catch_up():
            self._on_overtaken()
        else:
            self.router.refresh(guard=False)

    def fail(self, details: str) -> None:
        self._display.clear()
        self.router.go(ToOops(details))

    # What the parts ask of one another

    def _compose(self) -> Node:
        screen, dialog = self.router.screen, self.router.dialog
        moves = self.session.moves if screen.moves is None else screen.moves
        for name, value in (("backdrop", screen.backdrop), ("moves", moves), ("phase", screen.phase)):
            self._display.mark(f"data-{name}", str(value))
        self._display.mark("data-whose", screen.whose or None)
        wants_music = self.settings["music"] == "on" and not self.animator.muted
        self._speaker.set_music(screen.music if wants_music else None)
        self._host.keep_awake(screen.keeps_awake and not self.router.hidden)
        is_taken = screen.takes_notice("" if dialog else self.notices.text(self.texts)) and not dialog
        has_room = screen.has_room_for_news and not dialog
        return Node(
            "root",
            Node(
                "scene", *screen.nodes(), tag="div", key=type(screen).__name__, inert="" if dialog else None
            ),
            *(dialog.nodes() if dialog else ()),
            None if is_taken else self.notices.node(self.texts, screen.notice_box, has_room),
            tag="div",
            style=f"--target:{target_size(self.page.size):.1f}px",
        )

    def _apply_settings(self) -> None:
        settings = self.settings
        self.animator.pace, self.animator.muted = settings.pace, settings["sound"] == "off"
        self._speaker.set_pace(settings.pace)
        self.narrator.muted = settings["voice"] == "off"
        self._display.set_language(settings["lang"])

    def _on_setting(self, name: str) -> None:
        if name == "lang":
            self.texts.load(self.settings["lang"])
        asked = self.address.settings.keys() - named_settings(self.address)  # those name the link's game
        if name in asked:
            self.address.amend({each: self.settings[each] for each in asked})
        self._apply_settings()
        self.router.screen.reset()

    def _on_erased(self) -> None:
        self.address.show(Location.TITLE)  # or a link's game, with its names, would be stored again at once
        self._host.restart()

    def _on_overtaken(self) -> None:
        self.notices.add("notice.other_tab")
        self.router.go_to_match()

    def _on_pack(self, arrived: bool) -> None:
        if arrived:
            self.texts.load(self.texts.lang)
        else:
            self.notices.add("notice.no_pack")
