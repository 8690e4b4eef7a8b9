"""A dragon's egg. It cracks further with each step, and can show the steps that are left."""

from functools import cache

from game.present.figures.pictures import drawing
from game.present.ui.nodes import Node

_CRACKS = "M15 52l12-7 11 12M27 45l-2-8", "M38 57l12-12 12 12M50 45l3-9", "M62 57l11-12 12 7M62 57l-4 10"
READY = len(_CRACKS)
_DOT = 24  # the distance between two steps' dots, where the egg is 100 wide


def egg(colour: str, cracks: int) -> Node:
    """It fills its box, and has spots of the dragon's colour. With `READY` cracks it is ready to hatch."""
    return _node(colour, cracks, "")


def egg_with_steps(colour: str, done: int, steps: int) -> Node:
    """An egg with a dot for each of up to four `steps`: gold with a tick if it is `done`, or else empty."""
    node = _node(colour, READY * done // steps, _dots(done, steps))
    node.attributes["data_steps_left"] = steps - done
    return node


def _node(colour: str, cracks: int, dots: str) -> Node:
    lines = f'<path d="{"".join(_CRACKS[:cracks])}" stroke="#4a2a1c" stroke-width="2.6"/>'
    return Node(
        f"egg-figure of-{colour}",
        svg=drawing("inline/egg").replace("</svg>", f"{lines}{dots}</svg>"),
        style="display:block;width:100%;height:100%;color:var(--own)",
        data_cracks=cracks,
        aria_hidden=True,
    )


@cache
def _dots(done: int, steps: int) -> str:
    first = 50 - _DOT * (steps - 1) / 2
    band = f'<path d="M{first} 85H{100 - first}" stroke="#4a2a1c" stroke-width="29"/>'
    dots = "".join(
        f'<circle cx="{x}" cy="85" r="10" fill="#ffd84a"/>'
        f'<path d="M{x - 5} 85l4 4 6-8" stroke="#4a2a1c" stroke-width="3.4"/>'
        if step < done
        else f'<circle cx="{x}" cy="85" r="8.6" stroke="#fff6e0" stroke-width="2.8"/>'
        for step in range(steps)
        for x in [first + step * _DOT]
    )
    return band + dots
