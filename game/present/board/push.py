"""The key frames and the route of a push. They don't depend on colours, so they can be made ahead."""

from functools import lru_cache
from math import dist
from typing import NamedTuple

from game.core import Shoved
from game.core.solver import Frame
from game.core.walls import Point
from game.present.board.layout import BoardLayout
from game.present.board.route import Route, route_of
from game.present.ui.device import Keyframes

DIVED = 0.6  # a chip's size as it sinks into the lava


class Slide(NamedTuple):
    """How one disc moves."""

    disc: int  # as `Shoved` numbers them
    start: Point | None  # None if it is not on the page yet. It is then drawn at the volcano's middle
    end: Point
    frames: Keyframes  # none for less than a pixel


class PushPicture(NamedTuple):
    slides: tuple[Slide, ...]
    route: Route


def picture_of(layout: BoardLayout, lid: bool, shoved: Shoved) -> PushPicture:
    return _picture(layout, lid, shoved.frames, shoved.dropped)


@lru_cache(maxsize=8)
def _picture(
    layout: BoardLayout, lid: bool, frames: tuple[Frame, ...], dropped: tuple[int, ...]
) -> PushPicture:
    def is_seen(point: Point) -> bool:
        return not lid or layout.plan.in_window(*point)

    slides, unit = [], layout.unit
    for disc, points in enumerate(zip(*frames[::2], strict=True)):  # every other step is smooth enough
        start, end = points[0], points[-1]
        if start == end or not (is_seen(start) or is_seen(end)):
            continue
        is_drawn = is_seen(start) and disc < len(frames[0]) - 1
        if is_drawn and is_seen(end) and dist(start, end) * unit < 1:
            slides.append(Slide(disc, start, end, ()))
            continue
        left, top = start if is_drawn else (0, 0)
        keyframes: list[dict[str, str | float]] = [
            {"transform": f"translate({(x - left) * unit:.1f}px,{(y - top) * unit:.1f}px)"} for x, y in points
        ]
        if not (is_drawn and is_seen(end)):
            for keyframe, point in zip(keyframes, points, strict=True):
                keyframe["opacity"] = float(is_seen(point))
                keyframe["transform"] = f"{keyframe['transform']} scale({1 if is_seen(point) else DIVED})"
        slides.append(Slide(disc, start if is_drawn else None, end, keyframes))
    return PushPicture(tuple(slides), route_of(layout.plan, Shoved((), frames, dropped)))
