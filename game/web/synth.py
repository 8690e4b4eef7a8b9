"""Renders sounds and tunes into buffers, each once. The browser does the arithmetic on another thread."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from random import Random
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from game.present.ui.music import RING, Tune
from game.present.ui.sounds import Tone
from game.web.bridge import Bridge, to_js
from game.web.clock import Clock

Piece = tuple[Tone, ...] | Tune

RATE = 24_000
_LOUDNESS = 0.6  # room for a chord without clipping
_FADED = 0.02  # of its volume, when a tone is cut
_CUT = 0.008  # seconds in which it then falls silent, without a click
_SLICE, _PAUSE = 3, 20  # tones, and ms between slices: a frame has time for that


def silent_on_error() -> suppress:
    """Whatever part of Web Audio a browser lacks or refuses, the game goes on without that sound."""
    return suppress(JsException, AttributeError)


class Synth:
    def __init__(self, bridge: Bridge, clock: Clock, on_ready: Callable[[], None]) -> None:
        self._bridge, self._clock, self._on_ready = bridge, clock, on_ready
        self._buffers: dict[Piece, Any] = {}  # with None while one is being made
        self._jobs: dict[Piece, Iterator[None]] = {}
        self._noise: Any = None

    def buffer(self, piece: Piece) -> Any:
        """None until it is ready."""
        return self._buffers.get(piece)

    def prepare(self, pieces: Iterable[Piece]) -> None:
        """Render them one after another, in slices."""
        for piece in pieces:
            if piece not in self._buffers:
                self._buffers[piece], self._jobs[piece] = None, self._render(piece)
        if self._jobs:
            self._clock.after("synth", _PAUSE, self._work)

    def hurry(self, piece: Piece) -> None:
        """Render it without slices."""
        self.prepare([piece])
        for _ in self._jobs.pop(piece, ()):
            pass

    def _work(self) -> None:
        for piece, job in self._jobs.items():
            with silent_on_error():  # a job that has failed is done at its next turn
                if next(job, "done"):
                    del self._jobs[piece]
            break
        self.prepare(())

    def _render(self, piece: Piece) -> Iterator[None]:
        if isinstance(piece, Tune):
            tones, seconds = piece.tones(), piece.seconds + RING + _CUT
        else:
            tones, seconds = iter(piece), max(tone.at + tone.length for tone in piece) + 2 * _CUT
        context = window.OfflineAudioContext.new(1, round(seconds * RATE), RATE)
        for count, tone in enumerate(tones, 1):
            self._add(context, tone)
            if count % _SLICE == 0:
                yield
        rendering = context.startRendering()

        def keep(rendered: bool) -> None:
            if rendered:
                self._buffers[piece] = rendering.result()
                self._on_ready()

        self._bridge.when_settled(rendering, keep)

    def _add(self, context: Any, tone: Tone) -> None:
        start, end, volume = tone.at, tone.at + tone.length, tone.volume * _LOUDNESS
        if tone.wave == "noise":
            source, tuned = context.createBufferSource(), context.createBiquadFilter()
            source.buffer, source.loop = self._noise_buffer(context), True
            source.connect(tuned)
        else:
            source = tuned = context.createOscillator()
            source.type = tone.wave
        frequency = tuned.frequency
        frequency.value = tone.start
        if tone.end != tone.start:
            frequency.setValueAtTime(tone.start, start).exponentialRampToValueAtTime(tone.end, end)
        envelope = context.createGain()
        gain = envelope.gain
        gain.value = 0
        gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + tone.attack)
        gain.exponentialRampToValueAtTime(volume * _FADED, end).linearRampToValueAtTime(0, end + _CUT)
        tuned.connect(envelope).connect(context.destination)
        source.start(start)
        source.stop(end + _CUT)

    def _noise_buffer(self, context: Any) -> Any:
        if self._noise is None:
            samples = [byte / 128 - 1 for byte in Random(0).randbytes(RATE // 4)]
            self._noise = context.createBuffer(1, len(samples), RATE)
            self._noise.getChannelData(0).set(to_js(samples))
        return self._noise
