"""Lines for the ear: the device's voice, and the screen reader."""

import re
from collections.abc import Callable, Iterable

from game.present.ui.device import Display, Voice
from game.present.ui.page import Page
from game.present.ui.texts import Texts


class Narrator:
    """`typed_names` gives each name that a line may hold, with the colour of its dragon."""

    def __init__(
        self,
        voice: Voice,
        page: Page,
        display: Display,
        texts: Texts,
        typed_names: Callable[[], Iterable[tuple[str, str]]] = tuple,
    ) -> None:
        self._typed_names = typed_names
        self._voice, self._page, self._display, self._texts = voice, page, display, texts
        self.muted = False
        self._line = ""  # waits for the draw that shows it

    @property
    def speaking(self) -> bool:
        return not self.muted and self._voice.speaking

    @property
    def has_voice(self) -> bool:
        return self._voice.speaks(self._texts.lang)

    def speak(self, text: str) -> None:
        """Read out a line that is on screen."""
        if not self.muted:
            self._line = text
            self._page.after_draw(self._speak_line)

    def announce(self, text: str) -> None:
        """Tell the screen reader alone."""
        self._display.announce(text)

    def say(self, text: str) -> None:
        """Speak a line, and give it to the screen reader too."""
        self.announce(text)
        self.speak(text)

    def hush(self) -> None:
        self._line = ""
        self._voice.hush()

    def _speak_line(self) -> None:
        line, self._line = self._line, ""
        if line and self.has_voice:
            self._voice.say(line if self._voice.is_private else self._without_names(line), self._texts.lang)

    def _without_names(self, line: str) -> str:
        colours = {name.strip(): colour for name, colour in self._typed_names() if name.strip()}
        if not colours:
            return line
        longest_first = "|".join(map(re.escape, sorted(colours, key=len, reverse=True)))
        return re.sub(
            rf"(?<!\w)(?:{longest_first})(?!\w)", lambda name: self._texts(f"dragon.{colours[name[0]]}"), line
        )
