"""A dragon's egg. It cracks further with each step, and can show the steps that are left."""

from functools import cache

from game.present.family.document import Egg
from game.present.figures.parts import drawing
from game.present.ui.nodes import Node

_CRACKS = "M15 52l12-7 11 12M27 45l-2-8", "M38 57l12-12 12 12M50 45l3-9", "M62 57l11-12 12 7M62 57l-4 10"
READY = len(_CRACKS)
_STEP = 25  # the distance between two steps' marks, where the egg is 100 wide
_MOST_MARKS = 3
_DONE, _LEFT = ("#7366a8", "#ff8a2a"), ("#c9b184", "#c9b184")  # a mark's rock and lava


def egg(colour: str, cracks: int) -> Node:
    """It fills its box, and has spots of the dragon's colour. With `READY` cracks it is ready to hatch."""
    return _node(colour, cracks, "")


def egg_with_steps(colour: str, done: int, steps: int) -> Node:
    """A small volcano stands for each game, in colour once it is `done`. Many steps show as a number."""
    marks = _volcanoes(done, steps) if steps <= _MOST_MARKS else _number(steps - done)
    node = _node(colour, READY * done // steps, marks if done < steps else "")
    node.attributes["data_steps_left"] = steps - done
    return node


def own_egg(colour: str, own: Egg) -> Node:
    """The egg in a child's nest."""
    return egg_with_steps(colour, own.steps - own.steps_left, own.steps)


def _node(colour: str, cracks: int, marks: str) -> Node:
    lines = f'<path d="{"".join(_CRACKS[:cracks])}" stroke="#4a2a1c" stroke-width="2.6"/>'
    return Node(
        f"egg-figure of-{colour}",
        svg=drawing("inline/egg").replace("</svg>", f"{lines}{marks}</svg>"),
        style="display:block;width:100%;height:100%;color:var(--own)",
        data_cracks=cracks,
        aria_hidden=True,
    )


@cache
def _volcanoes(done: int, steps: int) -> str:
    first = 50 - _STEP * (steps - 1) // 2
    marks = (
        f'<path d="M{x - 10} 93l6-14h8l6 14z" fill="{rock}" stroke="{rock}" stroke-width="2"/>'
        f'<path d="M{x - 3} 79h6" stroke="{lava}" stroke-width="6"/>'
        for step, x in enumerate(range(first, 101 - first, _STEP))
        for rock, lava in [_DONE if step < done else _LEFT]
    )
    return _plate(min(42, first - 4)) + "".join(marks)


def _number(left: int) -> str:
    return f'{_plate(38)}<text x="50" y="95" text-anchor="middle" font-size="28" fill="#4a2a1c">{left}</text>'


def _plate(start: int) -> str:
    line = f'<path d="M{start} 85H{100 - start}"'
    return f'{line} stroke="#4a2a1c" stroke-width="30"/>{line} stroke="#fff" stroke-width="25"/>'
