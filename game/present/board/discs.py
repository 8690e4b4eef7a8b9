"""The chips in the volcano. Those under the lid never become nodes."""

from collections.abc import Iterable
from functools import lru_cache

from game.core import Disc, Shoved, TrackPlan
from game.present.board.layout import BoardLayout
from game.present.ui.animator import Animator
from game.present.ui.geometry import Box
from game.present.ui.nodes import Memo, Node, layer

AT_THE_EDGE = 0.25  # a disc this near to the rim is five times and more as likely to drop as any other


def disc_key(disc: Disc) -> str:
    """Discs are known by where they lie, so one that stays put keeps its element."""
    return f"disc{disc.x:.2f},{disc.y:.2f}"


class Discs:
    def __init__(self, plan: TrackPlan, lid: bool, animator: Animator, wobbles: bool) -> None:
        self._plan, self._lid, self._animator, self._wobbles = plan, lid, animator, wobbles
        self._memo, self._at_the_edge = Memo[Node](), Memo[dict[int, Disc]]()
        self.shown: tuple[Disc, ...] = ()
        self._vanishing: tuple[Disc, ...] = ()  # on their way under the lid
        self._moving = False

    def show(self, discs: Iterable[Disc]) -> None:
        self.shown = tuple(disc for disc in discs if self._is_seen(disc.x, disc.y))
        self._vanishing, self._moving = (), False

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
        discs = _discs_after(shoved)
        self.show(discs)
        was_seen = (
            disc for disc, start in zip(discs, shoved.frames[0], strict=True) if self._is_seen(*start)
        )
        self._vanishing = tuple(disc for disc in was_seen if not self._is_seen(disc.x, disc.y))
        self._moving = True

    def move(self, layout: BoardLayout, shoved: Shoved, ms: float, held: bool) -> None:
        for index, disc in enumerate(_discs_after(shoved)):
            start, end = shoved.frames[0][index], (disc.x, disc.y)
            if start == end or not (self._is_seen(*start) or self._is_seen(*end)):
                continue
            points = [frame[index] for frame in shoved.frames[::2]]  # key frames are slow to hand over
            crosses = self._is_seen(*start) != self._is_seen(*end)
            fade = [float(self._is_seen(*point)) for point in points] if crosses else ()
            way = [layout.at(*point) for point in points]
            self._animator.fly(disc_key(disc), way, ms, 0, "linear", held, fade)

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
                *(_node(layout, disc, "wobbles" * (disc in wobbling)) for disc in self.shown),
                *(_node(layout, disc, "hidden") for disc in self._vanishing),
            )

        return self._memo((layout, self.shown, self._vanishing, self._moving), build)

    def _is_seen(self, x: float, y: float) -> bool:
        return not self._lid or self._plan.in_window(x, y)


def _discs_after(shoved: Shoved) -> list[Disc]:
    return [Disc(chip, *point) for chip, point in zip(shoved.chips, shoved.frames[-1], strict=True)]


@lru_cache(maxsize=64)  # most discs lie still
def _node(layout: BoardLayout, disc: Disc, state: str) -> Node:
    key = disc_key(disc)
    if state == "wobbles":
        state += f" side-{layout.plan.sides[layout.plan.nearest_channel(disc.x, disc.y)]}"
        key += (
            " wobbles"  # a new element: on the one that was shoved, Chromium would run it off its compositor
        )
    return Node(f"disc chip-{disc.chip} {state}", key=key, at=layout.at(disc.x, disc.y))
