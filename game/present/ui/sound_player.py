"""Plays sounds in step with the animations."""

from game.present.ui.device import Speaker
from game.present.ui.pace import Pace
from game.present.ui.sounds import Sound


class SoundPlayer:
    def __init__(self, speaker: Speaker, pace: Pace) -> None:
        self._speaker, self._pace = speaker, pace
        self.muted = False

    def play(self, sound: Sound, pitch: float = 1, delay: float = 0) -> None:
        if not self.muted:
            self._speaker.play(sound, pitch, delay * self._pace.scale / 1000)
