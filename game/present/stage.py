"""What every scene works with: the words, the pace, motion, sound and notices."""

from collections.abc import Callable, Sequence

from game.present.device import Device, Keyframes
from game.present.director import Director, Script
from game.present.geometry import Box
from game.present.settings import PACES, Settings
from game.present.sounds import SOUNDS
from game.present.texts import Texts

ASIDE = "aside"  # the track for reactions that hold nobody up
GUARD = 400  # ms in which the second half of a double tap is ignored
SHORT_GUARD = 120

_SHAKE: Keyframes = [{"translate": f"{x}px 0"} for x in (0, -7, 6, -5, 3, 0)]


class Stage:
    def __init__(self, device: Device, settings: Settings, screen: Box, draw: Callable[[], None]) -> None:
        self.device, self.settings, self.screen, self.draw = device, settings, screen, draw
        self.hidden = False  # the tab is out of sight, so no script may start
        self.texts = Texts(settings["lang"])
        self.director = Director(device.clock, self._mark_busy)

    @property
    def pace(self) -> float:
        return PACES[self.settings["speed"]]

    @property
    def guard(self) -> float:
        return GUARD if self.pace else SHORT_GUARD

    def paced(self, script: Script) -> Script:
        """Play an animation at the chosen pace. At the instant pace it never runs."""
        if pace := self.pace:
            for wait in script:
                yield wait * pace

    def animate(
        self, key: str, frames: Keyframes, ms: float, delay: float = 0, easing: str = "linear"
    ) -> None:
        if pace := self.pace:
            self.device.screen.animate(key, frames, ms * pace, delay * pace, easing)

    def fly(
        self,
        key: str,
        way: Sequence[Box],
        ms: float,
        delay: float = 0,
        easing: str = "ease-in-out",
        opacity: Sequence[float] = (),
    ) -> None:
        """Bring a node along a way to where it is already drawn: the way's last box."""
        (x, y), size = way[-1].middle, way[-1].width
        frames: list[dict[str, str | float]] = [
            {
                "translate": f"{left + width / 2 - x:.1f}px {top + height / 2 - y:.1f}px",
                "scale": width / size,
            }
            for left, top, width, height in way
        ]
        for frame, value in zip(frames, opacity, strict=False):
            frame["opacity"] = value
        self.animate(key, frames, ms, delay, easing)

    def shake(self, key: str) -> None:
        self.device.screen.animate(key, _SHAKE, 400, 0, "ease-out")

    def sound(self, name: str, pitch: float = 1, delay: float = 0) -> None:
        if self.settings["sound"] == "on":
            self.device.speaker.play(SOUNDS[name], pitch, delay * self.pace / 1000)

    def speak(self, text: str) -> None:
        """Read out a line that is on screen."""
        if self.settings["voice"] == "on":
            self.device.voice.say(text, self.texts.lang)

    def say(self, text: str) -> None:
        """Speak a line, and give it to the screen reader too."""
        self.device.screen.announce(text)
        self.speak(text)

    def _mark_busy(self, busy: bool) -> None:
        self.device.screen.mark("aria-busy", "true" if busy else "false")
