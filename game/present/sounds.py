"""Every sound, as a few tones to synthesise. There are no recordings to download."""

from typing import NamedTuple


class Tone(NamedTuple):
    wave: str  # an oscillator type, or "noise"
    start: float  # Hz; for noise, where its filter cuts off
    end: float
    at: float  # seconds
    length: float
    volume: float


C4, E4, G4, C5, E5, G5, A5, C6, E6, G6 = 262, 330, 392, 523, 659, 784, 880, 1047, 1319, 1568


def _tune(*notes: float, step: float, at: float = 0, ring: float = 0.28) -> list[Tone]:
    return [Tone("triangle", hz, hz, at + i * step, ring, 0.3) for i, hz in enumerate(notes)]


def _knocks(hz: float, *times: float) -> list[Tone]:
    return [Tone("triangle", hz + i % 3 * 90, hz / 2, at, 0.06, 0.35) for i, at in enumerate(times)]


_GULP = Tone("sine", 420, 140, 0, 0.16, 0.45)

SOUNDS: dict[str, list[Tone]] = {
    "tap": [Tone("sine", 620, 820, 0, 0.07, 0.25)],
    "no": [Tone("triangle", 247, 233, 0, 0.12, 0.3), Tone("triangle", 196, 185, 0.14, 0.2, 0.3)],
    "wake": [Tone("sine", 330, 740, 0, 0.2, 0.3), *_tune(A5, step=0, at=0.18)],
    "sleep": [Tone("sine", 520, 200, 0, 0.5, 0.25)],
    "purr": [Tone("triangle", 170 + i * 14, 150 + i * 14, i * 0.07, 0.09, 0.3) for i in range(6)],
    "turn": _tune(G4, C5, step=0.12),
    "roll": _knocks(520, 0, 0.11, 0.2, 0.33, 0.48, 0.66),
    "draw": [Tone("sine", 380, 900, 0, 0.08, 0.28)],
    "place": [Tone("noise", 1800, 500, 0, 0.25, 0.2), Tone("sine", 220, 110, 0.36, 0.14, 0.45)],
    "back": [Tone("sine", 700, 330, 0, 0.22, 0.28)],
    "push": [Tone("noise", 700, 180, 0, 0.55, 0.5), *_knocks(300, 0.08, 0.22, 0.36)],
    "stuck": [Tone("noise", 400, 90, 0, 1.0, 0.7), Tone("sawtooth", 70, 48, 0, 0.9, 0.15)],
    "table": _knocks(700, 0, 0.11, 0.18),
    # One note for each pip, so a child can hear what a chip is worth.
    "red": [_GULP, *_tune(C5, step=0.13, at=0.16)],
    "orange": [_GULP, *_tune(E5, G5, step=0.13, at=0.16)],
    "yellow": [_GULP, *_tune(C6, E6, G6, step=0.13, at=0.16, ring=0.4)],
    "grey": [
        _GULP,
        *(Tone("square", 190 - i * 14, 170 - i * 14, 0.2 + i * 0.09, 0.08, 0.1) for i in range(5)),
    ],
    "clear": [Tone("noise", 500, 2600, 0, 0.35, 0.2)],
    "hint": _tune(G5, C6, E6, step=0.06),
    "end": _tune(G5, E5, C5, G4, step=0.17, ring=0.4),
    "spit": [Tone("noise", 3200, 500, 0, 0.16, 0.4), Tone("sine", 900, 220, 0.05, 0.4, 0.22)],
    "climb": [Tone("triangle", E4, G4, 0, 0.2, 0.35)],
    "win": [
        *_tune(C5, E5, G5, C6, G5, step=0.15),
        *_tune(C4, G4, E5, C6, step=0.01, at=0.78, ring=1.1),
    ],
    "lid": [Tone("sine", 200, 900, 0, 0.6, 0.22), *_tune(E6, step=0, at=0.55)],
}
