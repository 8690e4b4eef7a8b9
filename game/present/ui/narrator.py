"""Lines for the ear: the device's voice, and the screen reader."""

from game.present.ui.device import Display, Voice
from game.present.ui.texts import Texts


class Narrator:
    def __init__(self, voice: Voice, display: Display, texts: Texts) -> None:
        self._voice, self._display, self._texts = voice, display, texts
        self.muted = False

    @property
    def speaking(self) -> bool:
        return not self.muted and self._voice.speaking

    def speak(self, text: str) -> None:
        """Read out a line that is on screen."""
        if not self.muted:
            self._voice.say(text, self._texts.lang)

    def announce(self, text: str) -> None:
        """Tell the screen reader alone."""
        self._display.announce(text)

    def say(self, text: str) -> None:
        """Speak a line, and give it to the screen reader too."""
        self.announce(text)
        self.speak(text)

    def hush(self) -> None:
        self._voice.hush()
