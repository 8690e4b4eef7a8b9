"""The chips in the volcano. One that stays under the lid gets no element."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import count

from game.core import Disc, Shoved, TrackPlan
from game.core.chips import Chips
from game.core.walls import Point
from game.present.board.layout import BoardLayout
from game.present.board.push import PushPicture, Slide
from game.present.ui.geometry import Box
from game.present.ui.nodes import Node, layer

AT_THE_EDGE = 0.25  # a disc this near to the rim is five times and more as likely to drop as any other


class Discs:
    """A push takes `stage`, `begin` and `finish`. Until the last, the discs are drawn where they started."""

    def __init__(self, plan: TrackPlan, lid: bool, wobbles: bool, invalidate: Callable[[], None]) -> None:
        self._plan, self._lid, self._wobbles, self._invalidate = plan, lid, wobbles, invalidate
        self.shown: tuple[Disc, ...] = ()
        self.wobbling: dict[int, Disc] = {}  # by channel
        self.held: PushPicture | None = None
        # A disc keeps its element for as long as it is in sight, which spares painting it again.
        self._keys: dict[Point, str] = {}  # by where each lies
        self._numbers = count()
        self._entering: dict[int, str] = {}  # the keys of the discs that the held push brings into sight
        self._chips: Chips = ()  # of the push, once it has begun

    def show(self, discs: Iterable[Disc]) -> None:
        plan = self._plan
        self._lay(discs)
        near = (disc for disc in self.shown if self._wobbles and plan.depth(disc.x, disc.y) < AT_THE_EDGE)
        self.wobbling = {plan.nearest_channel(disc.x, disc.y): disc for disc in near}

    def key(self, disc: Disc) -> str:
        return self._keys[disc.x, disc.y]

    def outermost(self, channel: int) -> Disc | None:
        plan = self._plan
        here = (disc for disc in self.shown if plan.nearest_channel(disc.x, disc.y) == channel)
        return min(here, key=lambda disc: plan.depth(disc.x, disc.y), default=None)

    def hold(self, picture: PushPicture) -> list[str]:
        """Add blank elements for the discs that will come into sight. Returns the key of each slide."""
        self.held = picture
        self._entering = {slide.disc: self._new_key() for slide in picture.slides if slide.start is None}
        self._invalidate()
        return [self._key_of(slide) for slide in picture.slides]

    def begin(self, shoved: Shoved) -> None:
        """The move has been made, so the colours are no secret any longer."""
        self._chips = shoved.chips
        self._invalidate()

    def finish(self, layout: BoardLayout, shoved: Shoved) -> list[Box]:
        """Lay the discs where the push leaves them. Returns where those were that dropped."""
        assert self.held
        self._keys |= {slide.end: self._key_of(slide) for slide in self.held.slides}
        ends = shoved.frames[-1]
        self.show(Disc(chip, *ends[i]) for i, chip in enumerate(shoved.chips) if i not in shoved.dropped)
        return [layout.at(*ends[disc]) for disc in shoved.dropped]

    def node(self, layout: BoardLayout) -> Node:
        chips, middle = self._chips, layout.at(0, 0)
        wobbling = () if chips else self.wobbling.values()
        return layer(
            "discs",
            *(_node(layout, disc, self.key(disc), disc in wobbling) for disc in self.shown),
            *(
                Node(f"entering disc chip-{chips[disc]}" if chips else "entering", key=key, at=middle)
                for disc, key in self._entering.items()
            ),
        )

    def _lay(self, discs: Iterable[Disc]) -> None:
        self.shown = tuple(disc for disc in discs if not self._lid or self._plan.in_window(disc.x, disc.y))
        self._keys = {(x, y): self._keys.get((x, y)) or self._new_key() for _, x, y in self.shown}
        self.held, self._entering, self._chips = None, {}, ()
        self._invalidate()

    def _key_of(self, slide: Slide) -> str:
        return self._entering[slide.disc] if slide.start is None else self._keys[slide.start]

    def _new_key(self) -> str:
        return f"disc{next(self._numbers)}"


@lru_cache(maxsize=64)  # most discs lie still
def _node(layout: BoardLayout, disc: Disc, key: str, wobbles: bool) -> Node:
    at = layout.at(disc.x, disc.y)
    if not wobbles:
        return Node(f"disc chip-{disc.chip}", key=key, at=at)
    # The wobble is on a child: Chromium runs two animations of one element's transform off its compositor.
    side = layout.plan.sides[layout.plan.nearest_channel(disc.x, disc.y)]
    return Node("disc", Node(f"wobbles chip-{disc.chip} side-{side}"), key=key, at=at)
