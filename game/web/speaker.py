"""Sounds and music through Web Audio. The game never waits for them, and plays on without them."""

from time import monotonic
from typing import Any

from pyscript import window

from game.present.ui.music import RING, Tune
from game.present.ui.sounds import OF_A_PUSH, Sound, Tone
from game.web.bridge import Bridge, ignore_rejection
from game.web.clock import Clock
from game.web.synth import Synth, silent_on_error

_FRESH = 0.25  # seconds in which a sound still belongs to what happened
_UNDER_SPEECH = 0.3  # of the music's volume
_LONGEST_LINE = 10  # seconds. A browser may never report the end of one


class Speaker:
    def __init__(self, bridge: Bridge, clock: Clock) -> None:
        self._clock, self._synth = clock, Synth(bridge, clock, self._play_due)
        self._awake = False  # there has been a tap since the page came into sight
        self._context: Any = None
        self._effects: Any = None  # cut off with all that is still to sound, whenever the context stops
        self._due: list[tuple[tuple[Tone, ...], float, float]] = []  # with the pitch and the time
        self._asked = False  # for a frame. Asking again would put it off
        self._tune: Tune | None = None
        self._loop: tuple[Tune, Any, Any] | None = None  # what is playing, with its source and its volume
        self._pace, self._speech_ends = 1.0, 0.0
        self._on_state = bridge.callback(self._state_changed)

    def wake(self) -> None:
        """Call on every tap: only a tap may start audio, or revive it after another app took it."""
        self._awake = hasattr(window, "AudioContext")
        if self._context is None or self._context.state == "closed":
            # Opening takes long, so the tap is answered first. Browsers count a tap for a second or more.
            self._clock.after_frame("open audio", self._open)
        elif self._context.state != "running":
            with silent_on_error():
                ignore_rejection(self._context.resume())

    def sleep(self) -> None:
        """After another app was in front, iOS may call a context running that stays silent. So close it."""
        self._clock.cancel("open audio")
        context, self._context, self._awake, self._due = self._context, None, False, []
        if context is not None:
            context.onstatechange = None
            with silent_on_error():
                ignore_rejection(context.close())

    def play(self, sound: Sound, pitch: float, delay: float) -> None:
        """A frame later, so that it never holds up the picture that it belongs to."""
        if self._awake:
            if not self._asked:
                self._asked = True
                self._clock.after_frame("speaker", self._after_frame)
            self._due.append((self._paced(sound), pitch, monotonic() + delay))

    def set_music(self, tune: Tune | None) -> None:
        if tune is not self._tune:
            self._tune = tune
            if self._context is not None:
                self._prepare()
                self._play_due()

    def set_pace(self, pace: float) -> None:
        self._pace = pace or 1

    def dip(self, speaking: bool) -> None:
        """The music is softer while the voice speaks."""
        self._speech_ends = monotonic() + _LONGEST_LINE * speaking
        if self._context is not None and self._loop:
            with silent_on_error():
                gain, now = self._loop[2].gain, self._context.currentTime
                gain.cancelScheduledValues(now)
                self._fade_in(gain, now)

    def _paced(self, sound: Sound) -> tuple[Tone, ...]:
        pace = self._pace
        return tuple(sound if pace == 1 else (tone._replace(at=tone.at * pace) for tone in sound))

    def _after_frame(self) -> None:
        self._asked = False
        self._play_due()

    def _open(self) -> None:
        with silent_on_error():
            if session := getattr(window.navigator, "audioSession", None):
                session.type = "ambient"  # "playback" would stop the family's own music
            self._context, self._effects, self._loop = window.AudioContext.new(), None, None
            self._context.onstatechange = self._on_state
            ignore_rejection(self._context.resume())
            self._prepare()
            self._play_due()

    def _prepare(self) -> None:
        self._synth.prepare([*map(self._paced, OF_A_PUSH), *([self._tune] if self._tune else [])])

    def _state_changed(self, _: object) -> None:
        # A suspended context's clock stands still, so whatever it was given would sound when it resumes.
        with silent_on_error():
            if self._context.state != "running" and self._effects is not None:
                effects, self._effects = self._effects, None
                effects.disconnect()
        self._play_due()

    def _play_due(self) -> None:
        """Whatever can't sound yet waits, for as long as it is fresh."""
        due, self._due = self._due, []
        running, now = self._context is not None and self._context.state == "running", monotonic()
        with silent_on_error():
            for tones, pitch, time in due:
                if (buffer := self._synth.buffer(tones)) is None:
                    self._synth.hurry(tones)
                if now - time > _FRESH:
                    continue
                if running and buffer is not None:
                    self._start_effect(buffer, pitch, max(0, time - now))
                else:
                    self._due.append((tones, pitch, time))
            if running:
                self._change_music()

    def _start_effect(self, buffer: Any, pitch: float, delay: float) -> None:
        context = self._context
        if self._effects is None:
            self._effects = context.createGain()
            self._effects.connect(context.destination)
        source = context.createBufferSource()
        source.buffer, source.playbackRate.value = buffer, pitch
        source.connect(self._effects)
        source.start(context.currentTime + delay)

    def _change_music(self) -> None:
        context, tune = self._context, self._tune
        if self._loop and self._loop[0] is not tune:
            (_, source, volume), self._loop, now = self._loop, None, context.currentTime
            volume.gain.cancelScheduledValues(now).setTargetAtTime(0, now, 0.12)
            source.stop(now + 1)
        if tune and not self._loop and (buffer := self._synth.buffer(tune)) is not None:
            source, volume = context.createBufferSource(), context.createGain()
            source.buffer, source.loop = buffer, True
            source.loopStart, source.loopEnd = RING, RING + tune.seconds
            volume.gain.value = 0
            self._fade_in(volume.gain, context.currentTime)
            source.connect(volume).connect(context.destination)
            source.start()
            self._loop = tune, source, volume

    def _fade_in(self, gain: Any, now: float) -> None:
        speech = max(0, self._speech_ends - monotonic())
        if speech:
            gain.setTargetAtTime(_UNDER_SPEECH, now, 0.08)
        gain.setTargetAtTime(1, now + speech, 0.4)
