"""Every sound, as a few tones to synthesise. There are no recordings to download."""

from typing import NamedTuple


class Tone(NamedTuple):
    wave: str  # an oscillator type, or "noise"
    start: float  # Hz; for noise, where its filter cuts off
    end: float
    at: float  # seconds
    length: float
    volume: float
    attack: float = 0.012  # seconds to reach it


Sound = list[Tone]  # a constant: each one is rendered once, and kept


def hz(note: str) -> float:
    """The pitch of a white key, such as A4."""
    return 440 * 2 ** (int(note[1]) - 4 + ("C.D.EF.G.A.B".index(note[0]) - 9) / 12)


C4, E4, G4, A5 = map(hz, ("C4", "E4", "G4", "A5"))
C5, E5, G5, C6, E6, G6 = (pitch * octave for octave in (2, 4) for pitch in (C4, E4, G4))


def _notes(*notes: float, step: float, at: float = 0, ring: float = 0.28, volume: float = 0.3) -> Sound:
    return [Tone("triangle", note, note, at + i * step, ring, volume) for i, note in enumerate(notes)]


def _knocks(pitch: float, *times: float, volume: float = 0.35) -> Sound:
    return [Tone("triangle", pitch + i % 3 * 90, pitch / 2, at, 0.06, volume) for i, at in enumerate(times)]


def _crunch(at: float, volume: float) -> Sound:
    return [Tone("noise", 2600, 700, at, 0.09, volume, 0.004), Tone("sine", G4, G4 / 2, at, 0.1, volume)]


def _slurp(at: float) -> Sound:
    return [Tone("sine", G4, C6, at, 0.22, 0.15, 0.14), Tone("noise", 900, 3600, at, 0.22, 0.12, 0.14)]


_GULP = [Tone("sine", C5, C4 / 2, 0, 0.24, 0.4, 0.04), Tone("triangle", C4 / 2, C4, 0.26, 0.16, 0.3)]

TAP = [Tone("sine", 620, 820, 0, 0.07, 0.25)]
NO = [Tone("triangle", 247, 233, 0, 0.12, 0.3), Tone("triangle", 196, 185, 0.14, 0.2, 0.3)]
WAKE = [Tone("sine", 330, 740, 0, 0.2, 0.3), *_notes(A5, step=0, at=0.18)]
SLEEP = [Tone("sine", 520, 200, 0, 0.5, 0.25)]
PURR = [Tone("triangle", 170 + i * 14, 150 + i * 14, i * 0.07, 0.09, 0.3) for i in range(6)]
TURN = _notes(G4, C5, step=0.12)
ROLL = _knocks(520, 0, 0.11, 0.2, 0.33, 0.48, 0.66)
DRAW = [Tone("sine", 380, 900, 0, 0.08, 0.28)]
PLACE = [Tone("noise", 1800, 500, 0, 0.25, 0.2), Tone("sine", 220, 110, 0.36, 0.14, 0.45)]
BACK = [Tone("sine", 700, 330, 0, 0.22, 0.28)]
PUSH = [Tone("noise", 700, 180, 0, 0.55, 0.5), *_knocks(300, 0.08, 0.22, 0.36)]
STUCK = [Tone("noise", 400, 90, 0, 1.0, 0.7), Tone("sawtooth", 70, 48, 0, 0.9, 0.15)]
RUMBLE = [Tone("noise", 520, 160, 0, 0.14, 0.45), *_knocks(240, 0)]  # one step of a push by hand
POP = [Tone("sine", 260, 760, 0, 0.07, 0.35)]
ROLL_AWAY = [Tone("triangle", C4, C4 / 2, at, 0.1, 0.45 - at / 2.5) for at in (0.26, 0.5, 0.66)]
PUFF = [Tone("noise", 2400, 300, 0, 0.4, 0.3)]
GIGGLE = [Tone("sine", 300 - i * 18, 380 - i * 18, i * 0.11, 0.09, 0.35) for i in range(5)]
JINGLE = [*_knocks(900, 0, 0.07, 0.12, 0.22, 0.27), Tone("noise", 2600, 900, 0, 0.3, 0.12)]
BLOOM = _notes(E5, G5, C6, E6, step=0.08)
RAIN = [Tone("sine", 1500 - i % 3 * 300, 2000, i * 0.09, 0.04, 0.16) for i in range(8)]
CHEW = [*_crunch(0, 0.45), *_crunch(0.16, 0.26), *_crunch(0.32, 0.22)]
# A gulp, and one note for each pip, so a child can hear what a chip is worth.
# Then, in step with the animation: a lick, smoke rings, fire or ice.
RED = [*_GULP, *_notes(C5, step=0, at=0.28, ring=0.4), *_slurp(0.47), *_slurp(1.02)]
ORANGE = [
    *_GULP,
    *_notes(E5, G5, step=0.13, at=0.28, ring=0.4),
    *(Tone("noise", 1500, 300, at, 0.2, 0.45, 0.03) for at in (0.52, 0.77, 1.02)),
]
YELLOW = [
    *_GULP,
    *_notes(C6, E6, G6, step=0.12, at=0.28, ring=0.45, volume=0.25),
    Tone("noise", 500, 2200, 0.32, 0.2, 0.12, 0.16),
    Tone("noise", 2200, 400, 0.52, 1.1, 0.5, 0.2),
    Tone("sawtooth", C4 / 2, C4 / 4, 0.52, 1, 0.1, 0.15),
    *(Tone("noise", 600, 200, at, 0.14, 0.5, 0.04) for at in (0.82, 1.02, 1.22)),
]
GREY = [
    *_GULP,
    *(Tone("sine", 2 * note, 2.06 * note, 0.37, 0.5, 0.06) for note in (C6, E6, G6)),
    *_knocks(820, *(0.52 + i * 0.08 for i in range(9)), volume=0.16),
    Tone("noise", 7000, 2500, 1.32, 0.2, 0.16, 0.004),
    *(Tone("sine", 2 * n, 2 * n, 1.32 + i * 0.05, 0.15, 0.1) for i, n in enumerate((G6, C6, E6, A5))),
]
STREAK = _notes(G5, C6, E6, G6, 2 * C6, step=0.04, ring=0.2, volume=0.1)
RATTLE = _knocks(560, 0, 0.06, 0.17, 0.22, 0.33, 0.4, 0.5, 0.63, volume=0.3)
CLEAR = [Tone("noise", 500, 2600, 0, 0.35, 0.25, 0.06)]
HINT = _notes(G5, C6, E6, step=0.06)
END = _notes(G5, E5, C5, G4, step=0.17, ring=0.4)
SPIT = [Tone("noise", 3200, 500, 0, 0.16, 0.4), Tone("sine", 900, 220, 0.05, 0.4, 0.22)]
WIN = [
    *_notes(C5, E5, G5, C6, G5, step=0.15),
    *_notes(C4, G4, E5, C6, step=0.01, at=0.78, ring=1.1, volume=0.22),
]
TAKE_OFF = [Tone("noise", 300, 2400, 0, 0.9, 0.4, 0.3), Tone("sine", C4, C6, 0.05, 0.8, 0.14, 0.3)]
FLAME = [Tone("noise", 1600, 350, 0, 0.35, 0.4, 0.03)]
COUNT = [Tone("sine", C5, C5, 0, 0.3, 0.25), Tone("sine", 4 * C5, 4 * C5, 0, 0.07, 0.05)]
TOUCH_DOWN = [Tone("sine", C4, C4 / 2, 0, 0.15, 0.4), *_notes(G5, C6, step=0.1, at=0.12, volume=0.2)]
BATH = [
    Tone("noise", 5000, 600, 0, 0.5, 0.3, 0.02),
    *(Tone("sine", 300 + i % 3 * 140, 900, 0.15 + i * 0.09, 0.07, 0.22) for i in range(5)),
    *(Tone("sawtooth", A5, E5, at, 0.13, 0.12, 0.03) for at in (0.75, 0.93)),  # the duck
]
CRACK = [*_knocks(1300, 0, 0.05, 0.14), Tone("noise", 6000, 2000, 0.14, 0.08, 0.2, 0.004)]
LID = [Tone("sine", 200, 900, 0, 0.6, 0.22), *_notes(E6, step=0, at=0.55)]

# Rendered ahead, since their first use would fall within a push.
OF_A_PUSH = (PUSH, RUMBLE, POP, PUFF, ROLL_AWAY, CHEW, RED, ORANGE, YELLOW, GREY, STREAK)
