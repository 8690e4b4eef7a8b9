"""Routes on the tracks: light for what happened, and dots for what may happen.

The light of every stretch is always on the page, so a push only animates opacity.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import pairwise

from game.core.plan import Track, TrackPlan
from game.present.board.drawing.pen import path, polylines, units
from game.present.board.layout import BoardLayout
from game.present.board.route import Route
from game.present.board.stretches import stretches_of
from game.present.ui.device import Held
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node, group, layer

REACH = 0.8  # chips that the light spreads from the centre line
LINGERS = 900  # ms
FADES = 900
_DOT_SPACING, _DOT_ASIDE = 0.48, 0.58  # chips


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
        dots = None
        if self._dotted:
            box, svg = _dots(layout.plan, self._dotted)
            dots = Node("dotted", svg=svg, at=_placed(layout, box))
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
    box, svg = _light(points)
    classes = "stream glow" if brightness else "stream"
    return Node(
        classes, svg=svg, key=f"stream{index}", at=_placed(layout, box), style=f"opacity:{brightness}"
    )


def _placed(layout: BoardLayout, box: Box) -> Box:
    return Box(*layout.at(box.left, box.top).middle, box.width * layout.unit, box.height * layout.unit)


@cache
def _light(points: Track) -> tuple[Box, str]:
    line = [complex(*point) for point in points]
    return _drawing(line, polylines([line]), "halo", "core")


@lru_cache(maxsize=1)
def _dots(plan: TrackPlan, route: Route) -> tuple[Box, str]:
    """A row along each wall, so that they hide no chip."""
    middles, dots = [], []
    for light in route:
        line = [complex(*point) for point in stretches_of(plan)[light.stretch].points]
        ahead = _DOT_SPACING / 2
        for start, end in pairwise(line):
            length = abs(end - start)
            way = (end - start) / length
            while ahead < length:
                middles.append(middle := start + ahead * way)
                dots += [middle + _DOT_ASIDE * 1j * way, middle - _DOT_ASIDE * 1j * way]
                ahead += _DOT_SPACING
            ahead -= length
    # Where the route turns, one row would cross it.
    dots = [dot for dot in dots if min([abs(dot - middle) for middle in middles]) > 0.9 * _DOT_ASIDE]
    return _drawing(middles, polylines((dot, dot) for dot in dots), "dot-edge", "dot")


def _drawing(line: Sequence[complex], shape: str, *strokes: str) -> tuple[Box, str]:
    """The box around a centre line, in chips, and an SVG of that box."""
    xs, ys = [point.real for point in line], [point.imag for point in line]
    box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-REACH)
    view = units(complex(box.left, box.top), complex(box.width, box.height))
    return box, f'<svg viewBox="{view}">{"".join([path(stroke, shape) for stroke in strokes])}</svg>'
