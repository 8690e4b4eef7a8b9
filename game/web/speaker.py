"""Tones through Web Audio. The game never waits for sound, and plays on without it."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from game.present.sounds import Tone
from game.web.bridge import let_be, to_js

_NOISE_RATE = 22050
_LOUDNESS = 0.6  # room for a chord without clipping


class Speaker:
    def __init__(self) -> None:
        self._context: Any = None
        self._noise: Any = None

    def wake(self) -> None:
        """Call on every tap: only a tap may start audio, or revive it after another app took it."""
        with suppress(JsException, AttributeError):
            if self._context is None or self._context.state == "closed":
                self._context = window.AudioContext.new()
            if self._context.state != "running":
                let_be(self._context.resume())

    def sleep(self) -> None:
        if self._context is not None and self._context.state == "running":
            let_be(self._context.suspend())

    def play(self, tones: Sequence[Tone], pitch: float, delay: float) -> None:
        if self._context is None:
            return
        with suppress(JsException):
            now = self._context.currentTime + delay
            for tone in tones:
                self._sound(tone, pitch, now + tone.at)

    def _sound(self, tone: Tone, pitch: float, start: float) -> None:
        context, end = self._context, start + tone.length
        if tone.wave == "noise":
            source, tuned = context.createBufferSource(), context.createBiquadFilter()
            source.buffer, source.loop = self._noise_buffer(), True
            source.connect(tuned)
        else:
            source = tuned = context.createOscillator()
            source.type = tone.wave
        frequency = tuned.frequency
        frequency.setValueAtTime(tone.start * pitch, start)
        if tone.end != tone.start:
            frequency.exponentialRampToValueAtTime(tone.end * pitch, end)
        envelope = context.createGain()
        gain = envelope.gain
        gain.setValueAtTime(0, start)
        gain.linearRampToValueAtTime(tone.volume * _LOUDNESS, start + 0.012)
        gain.exponentialRampToValueAtTime(0.004, end)
        tuned.connect(envelope).connect(context.destination)
        source.start(start)
        source.stop(end)

    def _noise_buffer(self) -> Any:
        if self._noise is None:
            samples = [byte - 128 for byte in Random(0).randbytes(_NOISE_RATE // 4)]
            self._noise = self._context.createBuffer(1, len(samples), _NOISE_RATE)
            self._noise.getChannelData(0).set(to_js([sample / 128 for sample in samples]))
        return self._noise
