"""A route as light on the streams."""

from collections.abc import Callable
from functools import cache

from game.core.plan import Track
from game.present.board.layout import BoardLayout
from game.present.board.route import Glow, Route
from game.present.ui.animator import Animator
from game.present.ui.device import Keyframes
from game.present.ui.geometry import Box
from game.present.ui.nodes import Memo, Node, layer
from game.present.ui.timeline import Script

REACH = 0.9  # chips that the light spreads from the centre line
LINGERS = 900  # ms
FADES = 900
_LANE = "glow"
_STROKES = ("halo", "core")


class Glowing:
    """The route of the last push, which fades since the next may go another way, or a dotted likely one."""

    def __init__(self, animator: Animator, draw: Callable[[], None]) -> None:
        self._animator, self._draw = animator, draw
        self._memo = Memo[Node]()
        self._count = 0  # a new route is a new element, so that it doesn't inherit a fade
        self.route: Route = ()
        self._dotted = False

    def show(self, route: Route = (), dotted: bool = False) -> None:
        self._animator.stop(_LANE)
        self.route, self._dotted = route, dotted
        self._count += 1

    def end_dotted(self) -> None:
        if self._dotted:
            self.show()

    def run(self, ms: float, begins: float, ends: float, held: bool) -> None:
        """Let the light travel along the route, between these two shares of the time.

        All stretches share one clock: WebKit spends a whole frame on each start and each end.
        """
        for index, glow in enumerate(self.route):
            dark, lit = (begins + along * (ends - begins) for along in (glow.begins, glow.ends))
            steps = (0, 0), (dark, 0), (lit, glow.brightness), (1, glow.brightness)
            frames: Keyframes = [{"offset": offset, "opacity": opacity} for offset, opacity in steps]
            for stroke in _STROKES:
                self._animator.animate(f"{stroke}{index}", frames, ms, held=held)

    def fade(self) -> None:
        def script() -> Script:
            self._animator.animate(
                self._key, [{"opacity": 1}, {"opacity": 0}, {"opacity": 0}], 2 * FADES, LINGERS
            )
            yield LINGERS + FADES
            self.route = ()
            self._draw()

        self._animator.aside(_LANE, script())

    def node(self, layout: BoardLayout) -> Node:
        def build() -> Node:
            glows = (_node(layout, glow, index) for index, glow in enumerate(self.route))
            return Node("route" + " dotted" * self._dotted, *glows, key=self._key)

        return layer("routes", self._memo((layout, self._count), build) if self.route else None)

    @property
    def _key(self) -> str:
        return f"route{self._count}"


def _node(layout: BoardLayout, glow: Glow, index: int) -> Node:
    (left, top, width, height), svg = _drawing(glow.points)
    at = Box(*layout.at(left, top).middle, width * layout.unit, height * layout.unit)
    strokes = (Node(stroke, svg=svg, key=f"{stroke}{index}") for stroke in _STROKES)
    return Node("glow", *strokes, at=at, style=f"--bright:{glow.brightness}")


@cache
def _drawing(points: Track) -> tuple[Box, str]:
    xs, ys = [x for x, _ in points], [y for _, y in points]
    box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-REACH)
    line = " ".join(f"{x:g},{y:g}" for x, y in points)
    view = " ".join(f"{number:.3f}" for number in box)
    return box, f'<svg viewBox="{view}"><polyline points="{line}"/></svg>'
