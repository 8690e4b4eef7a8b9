"""The buddy as a character: a small robot whose face reacts, and whose stars show its rank."""

from enum import StrEnum
from functools import lru_cache

from game.present.figures.pictures import Mood
from game.present.ui.nodes import Node


class Face(StrEnum):
    IDLE = "idle"
    SLEEP = "sleep"
    THINK = "think"
    WOW = "wow"
    HAPPY = "happy"
    OOPS = "oops"
    PROUD = "proud"


# What its screen shows: thick strokes for open eyes, and thin ones for the rest. The figure is 100 wide.
_FEATURES = {
    Face.IDLE: ("M39 40v3M61 40v3", "M44 52q6 6 12 0"),
    Face.SLEEP: ("", "M34 43q5 5 10 0M56 43q5 5 10 0M49 54h2"),
    Face.THINK: ("M42 38v1M64 38v1", "M43 53h0M50 53h0M57 53h0"),
    Face.WOW: ("M39 38v5M61 38v5", "M50 50a3.5 4 0 1 0 .1 0"),
    Face.HAPPY: ("", "M34 43q5-9 10 0M56 43q5-9 10 0M42 50h16q-1 7-8 7t-8-7"),
    Face.OOPS: ("", "M35 37l8 4-8 4M65 37l-8 4 8 4M42 55l4-3 4 3 4-3 4 3"),
    Face.PROUD: ("M39 40v3", "M56 42q5-6 10 0M42 51q9 10 17-2"),
}
_FACES = {
    Mood.SLEEP: Face.SLEEP,
    Mood.THINK: Face.THINK,
    **dict.fromkeys((Mood.LEAN, Mood.OPEN, Mood.ADMIRE), Face.WOW),
    **dict.fromkeys((Mood.BEAM, Mood.CHEER, Mood.CLAP, Mood.STROKED, Mood.RELIEVED, Mood.FLY), Face.HAPPY),
    **dict.fromkeys((Mood.SHUDDER, Mood.MISS, Mood.SPIT, Mood.WORRY), Face.OOPS),
}
_STAR = "m0-8 2.6 4.8 5.2 1-3.6 3.9.6 5.3-4.8-2.3-4.8 2.3.6-5.3-3.6-3.9 5.2-1z"
_STAR_GAP = 18


def face_for(mood: Mood) -> Face:
    """The buddy feels as its dragon does."""
    return _FACES.get(mood, Face.IDLE)


@lru_cache(maxsize=16)
def buddy(rank: int, face: Face = Face.IDLE) -> Node:
    """It fills its box. Only the stars that it has are drawn, so a lost one leaves no gap."""
    eyes, lines = _FEATURES[face]
    first = 50 - _STAR_GAP * (rank - 1) // 2
    stars = "".join(f"M{first + star * _STAR_GAP} 88{_STAR}" for star in range(rank))
    svg = (
        '<svg viewBox="0 0 100 100">'
        f'<path class="buddy-eyes" d="{eyes}"/><path class="buddy-lines" d="{lines}"/>'
        f'<path class="buddy-plate" d="M{first} 88H{100 - first}"/>'
        f'<path class="buddy-stars" d="{stars}"/></svg>'
    )
    return Node("buddy", svg=svg, data_rank=rank, data_face=face.value, aria_hidden=True)
