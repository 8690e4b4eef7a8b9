"""Keeps one screen on the page, and perhaps dialogs over it."""

from collections.abc import Callable

from game.present.navigator import Screen
from game.present.packs import packs_for
from game.present.stage import Stage
from game.present.ui.device import Host
from game.present.ui.nodes import Node


class _Blank(Screen):
    """Until the first screen is made."""

    phase = "loading"

    def __init__(self) -> None:
        """It needs no `Ui`, which can't exist before the router does."""

    def nodes(self) -> list[Node | None]:
        return []

    def carry_on(self) -> None:
        pass


class ScreenStack:
    def __init__(self, stage: Stage, host: Host) -> None:
        self._stage, self._host = stage, host
        self.screen: Screen = _Blank()
        self.dialogs: list[tuple[Screen, str]] = []  # each with the key of the button that opened it
        self.hidden = False  # the tab is out of sight, so no script may start
        self._packs: set[str] = set()
        self._waiting: object = None  # for a pack. Going elsewhere ends the wait

    @property
    def dialog(self) -> Screen | None:
        return self.dialogs[-1][0] if self.dialogs else None

    @property
    def is_blank(self) -> bool:
        return isinstance(self.screen, _Blank)

    def show(self, make: Callable[[], Screen]) -> None:
        """Like `push` and `pop`, it must be followed by `refresh`."""
        self._leave()
        self._stage.animator.stop_all()
        self.dialogs = []
        self.screen = make()

    def push(self, dialog: Screen, opener: str) -> None:
        self._leave()
        self.dialogs.append((dialog, opener))

    def pop(self) -> str:
        """Returns the key of the dialog's opener."""
        self._leave()
        return self.dialogs.pop()[1]

    def refresh(self, guard: bool, focus: str) -> None:
        def carry_on() -> None:
            (self.dialog or self.screen).carry_on()
            if focus:
                stage.page.focus(focus)

        stage = self._stage
        stage.animator.stop_all()
        stage.gestures.void_all()
        self.screen.reset()
        stage.page.invalidate()
        if self._waiting:
            stage.animator.wait_for_cue()
        elif self.hidden:
            return
        elif guard:
            stage.animator.guard(carry_on)
        else:
            carry_on()

    def with_packs(self, feature: str, then: Callable[[], None], or_else: Callable[[], None]) -> None:
        """Call `then` once a feature's packs are here, unless the player has gone elsewhere meanwhile."""

        def arrived(whole: bool) -> None:
            if whole:
                self._packs.add(pack)
                self._stage.texts.load(self._stage.texts.lang)
            if self._waiting is arrived:
                self._waiting = None
                self.with_packs(feature, then, or_else) if whole else or_else()

        if not (pack := next((pack for pack in packs_for(feature) if pack not in self._packs), "")):
            then()
            return
        self._waiting = arrived
        self._stage.animator.wait_for_cue()
        self._host.load_pack(pack, arrived)

    def _leave(self) -> None:
        self._waiting = None
        self._stage.narrator.hush()
        self._stage.notices.leave_screen()
