"""A dragon in any mood, and the small pictures that stand in for words."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from game.core.chips import Chips
from game.present.family.dragons import Look
from game.present.figures.rig import body, fatness, head, joint, limbs, part, parts, svg
from game.present.ui.nodes import Node


class Mood(StrEnum):
    """dragons.css has a pose for each."""

    IDLE = "idle"
    SLEEP = "sleep"
    READY = "ready"
    THINK = "think"
    FLY = "fly"
    WAIT = "wait"
    LEAN = "lean"
    OPEN = "open"
    BEAM = "beam"
    SHUDDER = "shudder"
    MISS = "miss"
    STROKED = "stroked"
    SPIT = "spit"
    CHEER = "cheer"
    CLAP = "clap"
    ADMIRE = "admire"  # of another dragon's bite
    WORRY = "worry"
    RELIEVED = "relieved"
    RATTLE = "rattle"


class Figure(NamedTuple):
    look: Look
    mood: Mood = Mood.IDLE


Picture = str | Figure  # a class of art.css such as `chip-red`, or a dragon

PIPS = ("chip-red", "chip-orange", "chip-yellow")
GREY_COSTS = ("chip-grey", "icon-arrow", "lost chip-yellow")


class _Pose(NamedTuple):
    """The parts that a mood shows, by name."""

    eyes: str
    mouth: str
    left: str = "arm"
    right: str = "arm"
    signs: str = ""


_POSES = {
    Mood.IDLE: _Pose("eyes", "smile"),
    Mood.SLEEP: _Pose("shut", "oh", signs="zs"),
    Mood.READY: _Pose("eyes", "grin", "paw"),
    Mood.THINK: _Pose("eyes", "hmm", signs="thought"),
    Mood.FLY: _Pose("eyes", "calm"),
    Mood.WAIT: _Pose("eyes", "maw"),
    Mood.LEAN: _Pose("eyes", "maw"),
    Mood.OPEN: _Pose("eyes", "maw", "paw", "paw"),
    Mood.BEAM: _Pose("happy", "grin", "paw", "paw", "sparks"),
    Mood.SHUDDER: _Pose("squeeze", "yuck", signs="frost"),
    Mood.MISS: _Pose("eyes brows", "oh", "oops", "oops"),
    Mood.STROKED: _Pose("shut", "calm", signs="hearts"),
    Mood.SPIT: _Pose("squeeze", "cheeks oh", signs="spray"),
    Mood.CHEER: _Pose("happy", "maw", "paw", "paw", "sparks"),
    Mood.CLAP: _Pose("happy", "grin", signs="claps"),
    Mood.ADMIRE: _Pose("eyes", "grin"),
    Mood.WORRY: _Pose("eyes brows", "oh"),
    Mood.RELIEVED: _Pose("shut", "calm"),
    Mood.RATTLE: _Pose("eyes", "grin", signs="rattles"),
}


def dragon(
    look: Look,
    mood: Mood = Mood.IDLE,
    eaten: int = 0,
    style: str = "",
    turn: str | None = None,
    belly: Chips | None = None,
) -> Node:
    """`turn` is where the mouth of the dragon's channel lies. Give a `belly` only if it is open."""
    return Node(
        "dragon d-turned" if turn else "dragon",
        svg=_posed(look, mood, turn is not None, eaten, belly),
        style=f"--fat:{fatness(eaten):.2f};{style}",
        data_colour=look.colour,
        data_mood=mood.value,
        data_turn=turn,
        aria_hidden=True,
    )


@lru_cache(maxsize=64)
def _posed(look: Look, mood: Mood, turned: bool, eaten: int, belly: Chips | None) -> str:
    colour, pose = look.colour, _POSES[mood]
    right = "paw" if turned and (pose.mouth == "maw" or pose.right == "oops") else pose.right

    def hands(name: str) -> str:
        return limbs(colour, name, pose.left == name, right == name)

    # Raised paws lie behind the body, so that the shoulder has no seam.
    behind = joint("d-tail", part(colour, "tail")) + limbs(colour, "wing", right=not turned) + hands("paw")
    trunk = joint("d-trunk", behind + body(colour, eaten, belly) + limbs(colour, "foot"))
    face = head(look, pose.eyes, pose.mouth, turned) + hands("oops")
    if mood in (Mood.IDLE, Mood.READY):
        face += joint("d-gaze", joint("d-lids", part(colour, "shut")))
    return svg(trunk + joint("d-head", face) + joint("d-trunk", hands("arm")) + parts(colour, pose.signs))


def picture(shown: Picture) -> Node:
    return Node("picture figure", dragon(*shown)) if isinstance(shown, Figure) else Node(f"picture {shown}")


def pictures(shown: Iterable[Picture]) -> Node:
    return Node("pictures", *map(picture, shown), aria_hidden=True)
