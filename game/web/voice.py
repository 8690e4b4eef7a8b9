"""The device's own voices. With none, or none yet, the captions do the job alone."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from game.present.ui.texts import language_of
from game.web.bridge import Bridge


class Voice:
    def __init__(self, bridge: Bridge) -> None:
        self._synthesis = getattr(window, "speechSynthesis", None)
        # Android calls all its voices local, though some send the text to a server.
        self.is_private = "Android" not in window.navigator.userAgent
        self._voices: dict[str, Any] = {}
        self.on_speech: Callable[[bool], None] = lambda speaking: None
        self._was_tapped = False  # browsers refuse to speak before the first tap
        self._has_spoken = False
        self._on_start = bridge.callback(self._started)
        self._on_end = bridge.callback(lambda _: self.on_speech(False))
        with suppress(JsException, AttributeError):
            bridge.listen(self._synthesis, "voiceschanged", lambda _: self._voices.clear())
            window.speechSynthesis.getVoices()  # Chrome begins to fill the list only when it is first asked

    @property
    def speaking(self) -> bool:
        return bool(self._synthesis and self._synthesis.speaking)

    def wake(self) -> None:
        """Call on a tap. iOS lets a page speak later only if it once began to during a tap."""
        self._was_tapped = True
        if self._synthesis and not self._has_spoken:
            with suppress(JsException):
                if voice := next(iter(self._local_voices()), None):
                    self._speak("", voice)

    def say(self, text: str, lang: str) -> None:
        if self._synthesis and self._was_tapped:
            with suppress(JsException):
                if voice := self._voice_for(lang):
                    self.hush()
                    self._speak(text, voice)

    def hush(self) -> None:
        if self._synthesis and self._was_tapped:
            with suppress(JsException):
                self._synthesis.cancel()

    def _started(self, event: Any) -> None:
        self._has_spoken = True
        self.on_speech(bool(event.utterance.text))

    def _speak(self, text: str, voice: Any) -> None:
        utterance = window.SpeechSynthesisUtterance.new(text)
        utterance.voice, utterance.lang, utterance.pitch = voice, voice.lang, 1.15
        utterance.onstart, utterance.onend, utterance.onerror = self._on_start, self._on_end, self._on_end
        window.speechSynthesis.speak(utterance)

    def _local_voices(self) -> list[Any]:
        # The others send the text, and with it children's names, to a server. Android calls all voices local.
        return [voice for voice in window.speechSynthesis.getVoices() if voice.localService]

    def _voice_for(self, lang: str) -> Any:
        if not self._voices.get(lang):
            fitting = [v for v in self._local_voices() if language_of(v.lang) == lang]
            self._voices[lang] = max(fitting, key=_merit, default=None)
        return self._voices[lang]


def _merit(voice: Any) -> tuple[bool, bool, bool]:
    # Apple lists its joke and robot voices first, under these two prefixes.
    odd = str(voice.voiceURI).startswith(("com.apple.speech.synthesis", "com.apple.eloquence"))
    return not odd, bool(voice.default), voice.lang == window.navigator.language
