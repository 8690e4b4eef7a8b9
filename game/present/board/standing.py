"""A dragon or a baby on the board, as nodes."""

from game.core import Chip
from game.core.chips import Chips
from game.present.family.dragons import Look
from game.present.figures.babies import Pose, baby
from game.present.figures.pictures import Mood, dragon
from game.present.figures.rig import fatness
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node

Who = Look | int  # a dragon, or the number of a baby

_BABY_POSES = {  # in any other mood a baby is idle
    Mood.SLEEP: Pose.SLEEP,
    Mood.LEAN: Pose.OPEN,
    Mood.OPEN: Pose.OPEN,
    Mood.SHUDDER: Pose.SHIVER,
    Mood.SPIT: Pose.BURP,
    **dict.fromkeys((Mood.FLY, Mood.BEAM, Mood.STROKED, Mood.CHEER, Mood.RATTLE), Pose.HAPPY),
}


def dragon_key(seat: int) -> str:
    return f"dragon{seat}"


def figure_key(seat: int) -> str:
    """Of the element inside, which can be shaken while the outer one flies."""
    return f"figure-of-{dragon_key(seat)}"


def posed(who: Who, mood: Mood, eaten: int, style: str, turn: str | None, belly: Chips | None) -> Node:
    if isinstance(who, Look):
        return dragon(who, mood, eaten, style, turn, belly)
    return baby(who, _BABY_POSES.get(mood, Pose.IDLE), fatness(eaten))


def turned(figure: Node, facing: int, mirrored: bool = False, key: str = "") -> Node:
    """A figure is turned inside its box, or its flights would be turned too."""
    return Node("facing", figure, key=key, style=f"rotate:{facing}deg" + (";scale:-1 1" if mirrored else ""))


def standing(seat: int, who: Who, at: Box, figure: Node, state: str = "", eating: Chip | None = None) -> Node:
    return Node(
        f"standing of-{who.colour if isinstance(who, Look) else 'baby'} {state}",
        figure,
        key=dragon_key(seat),
        at=at,
        data_seat=seat,
        data_eating=eating and eating.value,
    )
