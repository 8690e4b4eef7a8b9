"""A nest: the dragon, its egg, the baby that comes along, and the other babies.

home.css lays them out in units of the dragon's size.
"""

from collections.abc import Callable

from game.present.family.document import GAME_BABIES, Egg
from game.present.family.dragons import Look
from game.present.figures.egg import own_egg
from game.present.figures.pictures import Mood, dragon
from game.present.ui.nodes import Button, Node
from game.present.ui.texts import Texts

ROW = 5  # the places in front of a nest


def nestling(look: Look, mood: Mood, key: str = "") -> Node:
    return Node("nestling", dragon(look, mood), key=key)


def egg_words(egg: Egg, texts: Texts) -> str:
    """What it takes to hatch."""
    if not egg.steps_left:
        return texts("nest.egg.ready")
    return texts("nest.egg.games" if egg.baby in GAME_BABIES else "nest.egg.puzzles", count=egg.steps_left)


def egg_button(key: str, colour: str, egg: Egg, name: str, texts: Texts, on_tap: Callable[[], None]) -> Node:
    return Button(
        "by-nest on-left" if egg.steps_left else "by-nest on-left ripe-egg",
        Node("nest-egg", own_egg(colour, egg), key=f"{key}-figure"),
        key=key,
        on_tap=on_tap,
        data_action="egg",
        aria_label=f"{name}: {egg_words(egg, texts)}",
    )


def companion_button(
    key: str, number: int, is_dancing: bool, texts: Texts, on_tap: Callable[[], None]
) -> Node:
    from game.present.figures.babies import BABIES, Pose, baby  # a newcomer's title needs none of this

    return Button(
        "by-nest on-right",
        Node("nest-baby", baby(number, Pose.LOVE if is_dancing else Pose.IDLE)),
        key=key,
        on_tap=on_tap,
        any_time=True,
        data_baby=number,
        aria_label=texts("nest.comes_along", baby=BABIES[number].name),
    )


def buddy_button(key: str, rank: int, is_dancing: bool, texts: Texts, on_tap: Callable[[], None]) -> Node:
    from game.present.boardgame.buddy import Face, buddy

    figure = Node("nest-buddy", buddy(rank, Face.PROUD if is_dancing else Face.IDLE))
    label = texts("buddy.rank", count=rank)
    return Button("by-nest on-right", figure, key=key, on_tap=on_tap, aria_label=label)


def brood_button(key: str, babies: list[int], label: str, on_tap: Callable[[], None]) -> Node:
    """One row in front of the nest. If it can't hold all, it has the newest, and the number of the rest."""
    from game.present.figures.babies import baby

    shown = babies if len(babies) <= ROW else babies[1 - ROW :]
    figures = (Node("nest-baby", baby(number), data_baby=number) for number in shown)
    rest = Node("more-babies", text=f"+{len(babies) - len(shown)}") if len(babies) > ROW else None
    return Button("nest-brood", *figures, rest, key=key, on_tap=on_tap, aria_label=label)
