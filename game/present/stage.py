"""What any page needs to show screens: drawing, motion, speech, texts, notices and touches."""

from collections.abc import Callable, Iterable

from game.present.navigator import Navigator, Ui
from game.present.storage.settings import Settings
from game.present.ui.animator import Animator
from game.present.ui.device import Device
from game.present.ui.geometry import Box
from game.present.ui.gestures import Gestures
from game.present.ui.motions import Motions
from game.present.ui.narrator import Narrator
from game.present.ui.nodes import Node
from game.present.ui.notices import Notices
from game.present.ui.pace import Pace
from game.present.ui.page import Page
from game.present.ui.sound_player import SoundPlayer
from game.present.ui.texts import Texts
from game.present.ui.timeline import Timeline


class Stage:
    """`compose` gives all nodes for a draw. `typed_names` is as in `Narrator`."""

    def __init__(
        self,
        device: Device,
        size: Box,
        compose: Callable[[], Node],
        typed_names: Callable[[], Iterable[tuple[str, str]]] = tuple,
    ) -> None:
        self._device, display = device, device.display
        self.page = page = Page(display, size, compose)
        self.notices = Notices(device.clock, display, page.invalidate)
        self.texts = Texts()
        timeline = Timeline(device.clock, lambda busy: display.mark("aria-busy", str(busy).lower()))
        pace = Pace()
        motion, sounds = Motions(page, device.motion, pace), SoundPlayer(device.speaker, pace)
        self.animator = Animator(timeline, page, pace, motion, sounds)
        self.narrator = Narrator(device.voice, page, display, self.texts, typed_names)
        self.gestures = Gestures(page, display, timeline, self.animator.hurry)

    def ui(self, navigator: Navigator) -> Ui:
        return Ui(
            navigator, self.page, self.animator, self.narrator, self.texts, self.notices, self._device.host
        )

    def apply(self, settings: Settings) -> None:
        """Call it before the first draw, and after each change."""
        if settings["lang"] != self.texts.lang:
            self.texts.load(settings["lang"])
        self.animator.pace, self.animator.sounds.muted = settings.pace, settings["sound"] == "off"
        self.narrator.muted = settings["voice"] == "off"
        self._device.speaker.set_pace(settings.pace)
        self._device.display.set_language(settings["lang"])
