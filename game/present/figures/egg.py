"""A dragon's egg, which cracks a little further with each game."""

from game.present.figures.pictures import drawing
from game.present.ui.nodes import Node

_CRACKS = "M15 52l12-7 11 12M27 45l-2-8", "M38 57l12-12 12 12M50 45l3-9", "M62 57l11-12 12 7M62 57l-4 10"


def egg(colour: str, cracks: int) -> Node:
    """It fills its box, and has spots of the dragon's colour. With 3 cracks it is ready to hatch."""
    lines = f'<path d="{"".join(_CRACKS[:cracks])}" stroke="#4a2a1c" stroke-width="2.6"/>'
    return Node(
        f"of-{colour}",
        svg=drawing("inline/egg").replace("</svg>", f"{lines}</svg>"),
        style="display:block;width:100%;height:100%;color:var(--own)",
        data_cracks=cracks,
        aria_hidden=True,
    )
