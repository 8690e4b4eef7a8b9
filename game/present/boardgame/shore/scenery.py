"""What stays put around the volcano: the horizon, and each player's nest with the name."""

from functools import lru_cache

from game.present.boardgame.shore.layout import ShoreLayout
from game.present.family.seats import Seats
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node, group

BEYOND = 100  # px that the sky reaches past the page's safe area


@lru_cache(maxsize=1)
def scenery(layout: ShoreLayout, seats: Seats, names: tuple[str, ...], team: bool) -> Node:
    sky = Box(-BEYOND, -BEYOND, layout.screen.right + 2 * BEYOND, layout.horizon + BEYOND)
    hills = min(0.8 * layout.horizon, 2 * layout.target)
    return group(
        "scenery",
        None if layout.lying_flat else Node("horizon", at=sky, style=f"--hills:{hills:.0f}px"),
        *(_nest(layout, seats, seat, name, team) for seat, name in enumerate(names)),
    )


def _nest(layout: ShoreLayout, seats: Seats, seat: int, name: str, team: bool) -> Node:
    at, who = layout.nests[seat], seats[seat]
    tag, above = Box(0, 0, at.width, at.height).cut_bottom(layout.name_size * 1.15)
    width = min(0.92 * at.width, 1.05 * above.height)
    straw = Box(above.middle[0] - width / 2, above.bottom - 0.42 * width, width, 0.42 * width)
    return Node(
        f"nest of-{who.dragon}",
        _team_balloon(seats, straw) if team else None,
        Node("straw", at=straw),
        Node("tag", Node("icon-robot") if who.is_bot else None, Node("name", text=name, dir="auto"), at=tag),
        key=f"nest{seat}",
        at=at,
        style=f"rotate:{layout.facing(seat)}deg;font-size:{layout.name_size:.1f}px",
        aria_hidden=True,
    )


def _team_balloon(seats: Seats, straw: Box) -> Node:
    """The same heart at every nest, with a stripe in each player's colour."""
    size = 0.3 * straw.width
    heart = Node("heart", *(Node(f"of-{who.dragon}") for who in seats))
    return Node("balloon", heart, at=Box(straw.left - 0.05 * size, straw.top - 1.3 * size, size, 1.8 * size))
