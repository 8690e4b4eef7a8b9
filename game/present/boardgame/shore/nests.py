"""Each player's nest on its islet, with the name and the companion who sits in it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.present.board.dragons import BoardDragons
from game.present.boardgame.buddy import buddy, face_for
from game.present.boardgame.shore.layout import ShoreLayout
from game.present.family.buddy import rank_of
from game.present.family.document import Egg
from game.present.family.dragons import Dragons
from game.present.family.seats import BUDDY, Seats
from game.present.figures.babies import Pose, baby
from game.present.figures.egg import own_egg
from game.present.figures.ground import islet
from game.present.figures.pictures import Mood
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node, group


class Buddy(NamedTuple):
    rank: int


Companion = int | Egg | Buddy | None  # an int is a baby's number

_POSES = {
    Mood.OPEN: Pose.OPEN,  # a chip has nearly dropped
    Mood.SHUDDER: Pose.COMFORT,
    **dict.fromkeys((Mood.BEAM, Mood.RELIEVED, Mood.STROKED, Mood.RATTLE), Pose.HAPPY),
}


def companions_of(seats: Seats, dragons: Dragons, strength: float) -> list[Companion]:
    """By seat: a child's baby or egg, or the buddy, who plays at this `strength`."""
    own = zip(seats, dragons.companions(seats), strict=True)
    return [Buddy(rank_of(strength)) if who.player == BUDDY else companion for who, companion in own]


def nests(
    layout: ShoreLayout,
    seats: Seats,
    names: Sequence[str],
    companions: Sequence[Companion],
    dragons: BoardDragons,
    team: bool,
) -> Node:
    return group(
        "nests",
        *(
            _nest(
                layout,
                seats,
                seat,
                names[seat],
                team,
                seat == dragons.acting,
                dragons.is_away(seat),
                _companion(seat, companion, who.dragon, dragons.feeling(seat)),
            )
            for seat, (who, companion) in enumerate(zip(seats, companions, strict=True))
        ),
    )


@lru_cache(maxsize=8)
def _nest(
    layout: ShoreLayout,
    seats: Seats,
    seat: int,
    name: str,
    team: bool,
    acting: bool,
    away: bool,
    companion: Node | None,
) -> Node:
    """The islet of the one who must act has that dragon's colour."""
    at, who, facing = layout.nests[seat], seats[seat], layout.facing(seat)
    sand = Box(at.left, at.top + 0.3 * at.height, at.width, 0.66 * at.height)
    style = f"rotate:{facing}deg;font-size:{layout.name_size:.1f}px"
    balloon = Node("balloon", Node("heart", *(Node(f"of-{it.dragon}") for it in seats))) if team else None
    tag = Node("tag", Node("icon-robot") if who.is_bot else None, Node("name", text=name, dir="auto"))
    back = Node("nest", balloon, Node("twigs"), at=at, style=style)
    front = Node(
        "nest-front", companion, Node("twigs"), tag, key=f"nest{seat}", at=at, style=style, aria_hidden=True
    )
    classes = (
        f"group-of-nodes of-{who.dragon}" + (" has-turn" if acting else "") + ("" if away else " dragon-in")
    )
    return Node(classes, islet(sand.turned(facing, *at.middle), shape=seat + 1), back, front)


@lru_cache(maxsize=16)
def _companion(seat: int, companion: Companion, colour: str, mood: Mood) -> Node | None:
    """It feels with its dragon: it cheers a good bite, and comforts after a grey one."""
    if companion is None:
        return None
    if isinstance(companion, Buddy):
        figure = buddy(companion.rank, face_for(mood))
    elif isinstance(companion, Egg):
        figure = own_egg(colour, companion)
    else:
        figure = baby(companion, _POSES.get(mood, Pose.IDLE))
    return Node(
        "companion",
        figure,
        key=f"companion{seat}",
        data_baby=companion if isinstance(companion, int) else None,
        data_feels=mood.value,
    )
