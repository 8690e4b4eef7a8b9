"""The chips in the volcano. Those under the lid never become nodes."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import count

from game.core import Disc, Shoved, TrackPlan
from game.core.tracks import Point
from game.present.board.layout import BoardLayout
from game.present.ui.animator import Animator
from game.present.ui.geometry import Box
from game.present.ui.nodes import Memo, Node, layer

AT_THE_EDGE = 0.25  # a disc this near to the rim is five times and more as likely to drop as any other


class Discs:
    def __init__(self, plan: TrackPlan, lid: bool, animator: Animator, wobbles: bool) -> None:
        self._plan, self._lid, self._animator, self._wobbles = plan, lid, animator, wobbles
        self._memo, self._at_the_edge = Memo[Node](), Memo[dict[int, Disc]]()
        self.shown: tuple[Disc, ...] = ()
        self._vanishing: tuple[Disc, ...] = ()  # on their way under the lid
        self._moving = False
        # A disc keeps its element for as long as it is in sight, which spares painting it again.
        self._keys: dict[Point, str] = {}  # by where each lies
        self._numbers = count()

    def show(self, discs: Iterable[Disc]) -> None:
        self.shown = tuple(disc for disc in discs if self._is_seen(disc.x, disc.y))
        self._vanishing, self._moving = (), False
        self._keys = {(x, y): self._key_at((x, y)) for _, x, y in self.shown}

    def key(self, disc: Disc) -> str:
        return self._keys[disc.x, disc.y]

    def outermost(self, channel: int) -> Disc | None:
        plan = self._plan
        here = (disc for disc in self.shown if plan.nearest_channel(disc.x, disc.y) == channel)
        return min(here, key=lambda disc: plan.depth(disc.x, disc.y), default=None)

    def wobbling(self) -> dict[int, Disc]:
        """By channel, the discs at the very edge."""
        plan = self._plan
        near = (disc for disc in self.shown if self._wobbles and plan.depth(disc.x, disc.y) < AT_THE_EDGE)
        return self._at_the_edge(self.shown, lambda: {plan.nearest_channel(d.x, d.y): d for d in near})

    def shove(self, shoved: Shoved) -> None:
        """Lay the discs where the push leaves them. After the next draw, `move` brings them there."""
        keys: dict[Point, str] = {}
        shown: list[Disc] = []
        vanishing: list[Disc] = []
        for chip, start, end in zip(shoved.chips, shoved.frames[0], shoved.frames[-1], strict=True):
            is_seen = self._is_seen(*end)
            if is_seen or self._is_seen(*start):
                keys[end] = self._key_at(start)
                (shown if is_seen else vanishing).append(Disc(chip, *end))
        self._keys, self.shown, self._vanishing = keys, tuple(shown), tuple(vanishing)
        self._moving = True

    def move(self, layout: BoardLayout, shoved: Shoved, ms: float, held: bool) -> None:
        for points in zip(*shoved.frames[::2], strict=True):  # key frames are slow to hand over
            start, end = points[0], points[-1]
            if start != end and end in self._keys:
                crosses = self._is_seen(*start) != self._is_seen(*end)
                fade = [float(self._is_seen(*point)) for point in points] if crosses else ()
                way = [layout.at(*point) for point in points]
                self._animator.fly(self._keys[end], way, ms, 0, "linear", held, fade)

    def take(self, layout: BoardLayout, channel: int) -> Box:
        """The disc that hangs over the rim drops. Returns where it was."""
        disc = self.outermost(channel)
        self.shown = tuple(other for other in self.shown if other is not disc)
        return layout.at(disc.x, disc.y) if disc else layout.outside(channel, 0)

    def node(self, layout: BoardLayout) -> Node:
        def build() -> Node:
            wobbling = () if self._moving else self.wobbling().values()
            return layer(
                "discs",
                *(_node(layout, disc, self.key(disc), "wobbles" * (disc in wobbling)) for disc in self.shown),
                *(_node(layout, disc, self.key(disc), "hidden") for disc in self._vanishing),
            )

        return self._memo((layout, self.shown, self._vanishing, self._moving, self._keys), build)

    def _key_at(self, point: Point) -> str:
        return self._keys.get(point) or f"disc{next(self._numbers)}"

    def _is_seen(self, x: float, y: float) -> bool:
        return not self._lid or self._plan.in_window(x, y)


@lru_cache(maxsize=64)  # most discs lie still
def _node(layout: BoardLayout, disc: Disc, key: str, state: str) -> Node:
    if state == "wobbles":
        state += f" side-{layout.plan.sides[layout.plan.nearest_channel(disc.x, disc.y)]}"
        # A new element: on the one that was shoved, Chromium would run the wobble off its compositor.
        key += " wobbles"
    return Node(f"disc chip-{disc.chip} {state}", key=key, at=layout.at(disc.x, disc.y))
