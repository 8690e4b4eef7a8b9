"""The island and the volcano on it, as nodes."""

from functools import lru_cache

from game.present.board.drawing.picture import MARGIN, arches, lid_svg, volcano_svg
from game.present.board.drawing.shape import is_large, lip
from game.present.board.layout import BoardLayout
from game.present.figures.ground import islet
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node


@lru_cache(maxsize=2)
def volcano_node(layout: BoardLayout, lid: bool) -> Node:
    """The island and the mountain, and what lies over the chips: the lip, or else the glass."""
    plan, unit = layout.plan, layout.unit
    picture = layout.rim.inset(-MARGIN * unit)
    parts = [
        islet(layout.island, shape=1),
        Node("mountain", svg=volcano_svg(plan, lid), key="volcano", at=picture),
    ]
    if lid:
        for corner, size, svg in arches(plan):
            at = Box(*layout.at(corner.real, corner.imag).middle, size.real * unit, size.imag * unit)
            parts.append(Node("arch", svg=svg, at=at))
    elif is_large(plan):
        across, down = (2 * (half - 0.16) * unit for half in lip(plan, lid)[:2])
        parts.append(Node("dome", at=Box.around(*layout.rim.middle, across, down)))
    return Node(
        "volcano",
        *parts,
        key="island-and-volcano",
        at=Box(0, 0, picture.right, picture.bottom),
        aria_hidden=True,
    )


def lid_node(layout: BoardLayout) -> Node:
    """The lake with its lip, which the replay lifts off."""
    return Node(
        "volcano", svg=lid_svg(layout.plan), at=layout.rim.inset(-MARGIN * layout.unit), aria_hidden=True
    )
