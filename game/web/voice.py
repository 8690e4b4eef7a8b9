"""The device's own voices. With none, or none yet, the captions do the job alone."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from game.present.ui.texts import language_of
from game.web.bridge import Bridge
from game.web.clock import Clock

_AFTER_CANCEL = 250  # ms. WebKit can drop a line that follows a cancel sooner (its bug 191745)
_TIMER = "voice"


class Voice:
    """`on_speech` is told when a line begins and ends."""

    def __init__(self, bridge: Bridge, clock: Clock, on_speech: Callable[[bool], None]) -> None:
        self._bridge, self._clock, self._on_speech = bridge, clock, on_speech
        self._synthesis = getattr(window, "speechSynthesis", None)
        self._voices: dict[str, Any] = {}
        self._was_tapped = False  # browsers refuse to speak before the first tap
        self._has_spoken = False
        self._line: Any = None  # the latest utterance, until it ends. Events of older ones are ignored
        self._is_waiting = False  # a line waits for the pause after a cancel
        self._cancelled = -float(_AFTER_CANCEL)  # when
        self._on_start, self._on_end = bridge.callback(self._started), bridge.callback(self._ended)
        self.subscribe(self._voices.clear)
        with suppress(JsException, AttributeError):
            window.speechSynthesis.getVoices()  # Chrome begins to fill the list only when it is first asked

    @property
    def speaking(self) -> bool:
        return self._is_waiting or bool(self._synthesis and self._synthesis.speaking)

    @property
    def is_private(self) -> bool:
        """Android calls all its voices local, though some send the text to a server.

        A tablet that asks for desktop sites hides the name, but not its processor or its tags like `nl_NL`.
        """
        device = f"{window.navigator.userAgent} {window.navigator.platform}"
        has_android_tags = any("_" in voice.lang for voice in self._voices.values() if voice)
        return not (has_android_tags or re.search("Android|Linux a(rm|arch)", device))

    def subscribe(self, on_change: Callable[[], None]) -> None:
        """For when voices come or go."""
        with suppress(JsException, AttributeError):
            self._bridge.listen(self._synthesis, "voiceschanged", lambda _: on_change())

    def speaks(self, lang: str) -> bool:
        if not self._voices.get(lang):
            fitting = [voice for voice in self._local_voices() if language_of(voice.lang) == lang]
            self._voices[lang] = max(fitting, key=_merit, default=None)
        return self._voices[lang] is not None

    def wake(self) -> None:
        """Call on a tap. iOS lets a page speak later only if it once began to during a tap."""
        self._was_tapped = True
        if not self._has_spoken and (voices := self._local_voices()):
            self._speak("", voices[0])

    def say(self, text: str, lang: str) -> None:
        if self._was_tapped and self.speaks(lang):
            self.hush()
            speak = partial(self._speak, text, self._voices[lang])
            if (pause := self._cancelled + _AFTER_CANCEL - self._clock.now()) > 0:
                self._is_waiting = True
                self._clock.after(_TIMER, pause, speak)
            else:
                speak()

    def hush(self) -> None:
        self._clock.cancel(_TIMER)
        self._is_waiting, synthesis = False, self._synthesis
        if self._line is not None:
            self._line = None
            self._on_speech(False)
        if synthesis and self._was_tapped:
            with suppress(JsException):
                if synthesis.speaking or synthesis.pending:
                    self._cancelled = self._clock.now()
                synthesis.cancel()

    def _speak(self, text: str, voice: Any) -> None:
        with suppress(JsException):
            line = window.SpeechSynthesisUtterance.new(text)
            line.voice, line.lang, line.pitch = voice, voice.lang, 1.15
            line.onstart, line.onend, line.onerror = self._on_start, self._on_end, self._on_end
            if text:
                self._line, self._is_waiting = line, False
            window.speechSynthesis.speak(line)

    def _started(self, event: Any) -> None:
        self._has_spoken = True
        if event.utterance == self._line:
            self._on_speech(True)

    def _ended(self, event: Any) -> None:
        if event.utterance == self._line:
            self._line = None
            self._on_speech(False)

    def _local_voices(self) -> list[Any]:
        """The others send the text to a server."""
        with suppress(JsException, AttributeError):
            return [voice for voice in window.speechSynthesis.getVoices() if voice.localService]
        return []


def _merit(voice: Any) -> tuple[bool, bool, bool]:
    # Apple lists its joke and robot voices first, under these two prefixes.
    odd = str(voice.voiceURI).startswith(("com.apple.speech.synthesis", "com.apple.eloquence"))
    return not odd, bool(voice.default), voice.lang == window.navigator.language
