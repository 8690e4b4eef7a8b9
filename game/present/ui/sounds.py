"""Every sound, as a few tones to synthesise. There are no recordings to download."""

from typing import NamedTuple


class Tone(NamedTuple):
    wave: str  # an oscillator type, or "noise"
    start: float  # Hz; for noise, where its filter cuts off
    end: float
    at: float  # seconds
    length: float
    volume: float


Sound = list[Tone]

C4, E4, G4, C5, E5, G5, A5, C6, E6, G6 = 262, 330, 392, 523, 659, 784, 880, 1047, 1319, 1568


def _tune(*notes: float, step: float, at: float = 0, ring: float = 0.28) -> Sound:
    return [Tone("triangle", hz, hz, at + i * step, ring, 0.3) for i, hz in enumerate(notes)]


def _knocks(hz: float, *times: float) -> Sound:
    return [Tone("triangle", hz + i % 3 * 90, hz / 2, at, 0.06, 0.35) for i, at in enumerate(times)]


_GULP = Tone("sine", 420, 140, 0, 0.16, 0.45)

TAP = [Tone("sine", 620, 820, 0, 0.07, 0.25)]
NO = [Tone("triangle", 247, 233, 0, 0.12, 0.3), Tone("triangle", 196, 185, 0.14, 0.2, 0.3)]
WAKE = [Tone("sine", 330, 740, 0, 0.2, 0.3), *_tune(A5, step=0, at=0.18)]
SLEEP = [Tone("sine", 520, 200, 0, 0.5, 0.25)]
PURR = [Tone("triangle", 170 + i * 14, 150 + i * 14, i * 0.07, 0.09, 0.3) for i in range(6)]
TURN = _tune(G4, C5, step=0.12)
ROLL = _knocks(520, 0, 0.11, 0.2, 0.33, 0.48, 0.66)
DRAW = [Tone("sine", 380, 900, 0, 0.08, 0.28)]
PLACE = [Tone("noise", 1800, 500, 0, 0.25, 0.2), Tone("sine", 220, 110, 0.36, 0.14, 0.45)]
BACK = [Tone("sine", 700, 330, 0, 0.22, 0.28)]
PUSH = [Tone("noise", 700, 180, 0, 0.55, 0.5), *_knocks(300, 0.08, 0.22, 0.36)]
STUCK = [Tone("noise", 400, 90, 0, 1.0, 0.7), Tone("sawtooth", 70, 48, 0, 0.9, 0.15)]
RUMBLE = [Tone("noise", 520, 160, 0, 0.14, 0.45), *_knocks(240, 0)]  # one step of a push by hand
POP = [Tone("sine", 260, 760, 0, 0.07, 0.35)]
ROLL_AWAY = [*_knocks(700, 0.14, 0.32, 0.44, 0.52, 0.58), Tone("sine", 880, 330, 0.1, 0.5, 0.14)]
PUFF = [Tone("noise", 2400, 300, 0, 0.4, 0.3)]
GIGGLE = [Tone("sine", 300 - i * 18, 380 - i * 18, i * 0.11, 0.09, 0.35) for i in range(5)]
JINGLE = [*_knocks(900, 0, 0.07, 0.12, 0.22, 0.27), Tone("noise", 2600, 900, 0, 0.3, 0.12)]
CROAK = [Tone("sawtooth", 120, 190, at, 0.12, 0.16) for at in (0, 0.17)]
BLOOM = _tune(E5, G5, C6, E6, step=0.08)
RAIN = [Tone("sine", 1500 - i % 3 * 300, 2000, i * 0.09, 0.04, 0.16) for i in range(8)]
SHRINK = [Tone("sine", 900, 260, 0, 0.22, 0.25)]
# One note for each pip, so a child can hear what a chip is worth.
RED = [_GULP, *_tune(C5, step=0.13, at=0.16)]
ORANGE = [_GULP, *_tune(E5, G5, step=0.13, at=0.16)]
YELLOW = [_GULP, *_tune(C6, E6, G6, step=0.13, at=0.16, ring=0.4)]
GREY = [
    _GULP,
    *(Tone("square", 190 - i * 14, 170 - i * 14, 0.2 + i * 0.09, 0.08, 0.1) for i in range(5)),
]
CLEAR = [Tone("noise", 500, 2600, 0, 0.35, 0.2)]
HINT = _tune(G5, C6, E6, step=0.06)
END = _tune(G5, E5, C5, G4, step=0.17, ring=0.4)
SPIT = [Tone("noise", 3200, 500, 0, 0.16, 0.4), Tone("sine", 900, 220, 0.05, 0.4, 0.22)]
CLIMB = [Tone("triangle", E4, G4, 0, 0.2, 0.35)]
WIN = [
    *_tune(C5, E5, G5, C6, G5, step=0.15),
    *_tune(C4, G4, E5, C6, step=0.01, at=0.78, ring=1.1),
]
LID = [Tone("sine", 200, 900, 0, 0.6, 0.22), *_tune(E6, step=0, at=0.55)]
