"""Routes on the tracks: light for what happened, and dots for what may happen.

The light of every stretch is always on the page, so a push only animates opacity.
"""

from collections.abc import Callable
from functools import lru_cache
from math import dist

from game.core.plan import Track
from game.present.board.layout import BoardLayout
from game.present.board.route import Route
from game.present.board.stretches import stretches_of
from game.present.ui.device import Held
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node, group, layer

REACH = 0.7  # chips that the light spreads from the centre line
LINGERS = 900  # ms
FADES = 900
_DOT_SPACING = 0.55  # chips


class Glow:
    def __init__(self, invalidate: Callable[[], None]) -> None:
        self._invalidate = invalidate
        self._lit: Route = ()
        self._dotted: Route = ()

    def show(self, route: Route = (), dotted: bool = False) -> None:
        """Keep a route lit, or dotted. One of each can show at once, and `show()` ends both."""
        routes = (self._lit, route) if dotted else (route, self._dotted if route else ())
        if routes != (self._lit, self._dotted):
            self._lit, self._dotted = routes
            self._invalidate()

    def end_dotted(self) -> None:
        self.show(dotted=True)

    def node(self, layout: BoardLayout) -> Node:
        lit = {light.stretch: light.brightness for light in self._lit}
        stretches = enumerate(stretches_of(layout.plan))
        streams = (_node(layout, stretch.points, index, lit.get(index, 0)) for index, stretch in stretches)
        dots = _dots(layout, self._dotted) if self._dotted else None
        return group("glow", layer("routes", Node("route", *streams)), layer("hinted", dots))


def travelling_light(route: Route, begins: float, ends: float) -> list[Held]:
    """The light runs along the route between these two moments. It fades, since the next push may differ.

    All stretches share one timing: WebKit spends a whole frame on each start and each end.
    """
    ms, moves = ends + LINGERS + FADES, []
    for light in route:
        dark, lit = (begins + along * (ends - begins) for along in (light.begins, light.ends))
        steps = (0, 0), (dark, 0), (lit, light.brightness), (ms - FADES, light.brightness), (ms, 0)
        frames = [{"offset": time / ms, "opacity": opacity} for time, opacity in steps]
        moves.append(Held(f"stream{light.stretch}", frames, ms, stays=False))
    return moves


def _node(layout: BoardLayout, points: Track, index: int, brightness: float) -> Node:
    box, svg = _drawing((points,), ("halo", "core"))
    classes = "stream glow" if brightness else "stream"
    return Node(
        classes, svg=svg, key=f"stream{index}", at=_placed(layout, box), style=f"opacity:{brightness}"
    )


def _dots(layout: BoardLayout, route: Route) -> Node:
    stretches = stretches_of(layout.plan)
    box, svg = _drawing(tuple(stretches[light.stretch].points for light in route), ("dot-edge", "dot"))
    return Node("dotted", svg=svg, at=_placed(layout, box))


def _placed(layout: BoardLayout, box: Box) -> Box:
    return Box(*layout.at(box.left, box.top).middle, box.width * layout.unit, box.height * layout.unit)


@lru_cache(maxsize=64)
def _drawing(lines: tuple[Track, ...], strokes: tuple[str, ...]) -> tuple[Box, str]:
    """The box in chips, and the SVG. Each line measures a whole number of dots, so they meet at crossings."""
    xs, ys = zip(*(point for line in lines for point in line), strict=True)
    box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-REACH)
    shapes = []
    for line in lines:
        dots = max(1, round(sum(map(dist, line, line[1:])) / _DOT_SPACING))
        points = " ".join(f"{x:g},{y:g}" for x, y in line)
        shapes.append(f'pathLength="{dots}" points="{points}"')
    view = " ".join(f"{number:.3f}" for number in box)
    drawn = "".join(f'<polyline class="{stroke}" {shape}/>' for stroke in strokes for shape in shapes)
    return box, f'<svg viewBox="{view}">{drawn}</svg>'
