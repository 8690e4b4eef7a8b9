"""The way that a chip is going to take, as an arrow. It shows a chapter's idea without words."""

from collections.abc import Iterator

from game.core import Chip, Dropped, Push
from game.core.plan import distance
from game.core.walls import Point
from game.present.board.layout import BoardLayout
from game.present.island.puzzle.solving import Way
from game.present.ui.nodes import Node
from game.puzzles import Attempt

Trail = tuple[Point, ...]

_REACH = 2  # chips beyond the rim that the drawing covers


def wished_trail(attempt: Attempt, way: Way) -> Trail:
    """The trail of the next chip that grants a wish, from where it lies to the dragon."""
    for before, after, dropped in _follow(attempt, way):
        if after.wishes != before.wishes:
            return dropped
    return ()


def grey_trail(attempt: Attempt, move: Push) -> Trail:
    """The trail of the first grey chip that a push moves, drawn a little further than it goes."""
    shove = attempt.puzzle.crater.shove(move.channel)
    for disc, start, end in zip(attempt.volcano.discs, shove.frames[0], shove.frames[-1], strict=False):
        if disc.chip is Chip.GREY and start != end:
            return start, (start[0] + (end[0] - start[0]) * 1.2, start[1] + (end[1] - start[1]) * 1.2)
    return ()


def _follow(attempt: Attempt, way: Way) -> Iterator[tuple[Attempt, Attempt, Trail]]:
    """For each push: the attempt before and after it, and where the chip that drops has been."""
    crater = attempt.puzzle.crater
    trails: list[Trail] = [(spot,) for spot in crater.spots]
    for move in way:
        before, (attempt, events) = attempt, attempt.play(move)
        if isinstance(move, Push) and isinstance(drop := events[-1], Dropped):
            shove = crater.shove(move.channel)
            trails.append((crater.plan.along(move.channel, 0.9),))
            yield before, attempt, (*trails[shove.dropped], crater.plan.along(drop.channel, 0.2))
            trails = [
                trails[disc] if trails[disc][-1] == spot else (*trails[disc], spot)
                for disc, spot in zip(shove.sources, crater.spots, strict=True)
            ]


def trail_node(layout: BoardLayout, trail: Trail) -> Node | None:
    if len(trail) == 2 and distance(*trail) < 1:  # the chip lies at the dragon's mouth already
        return None
    start, second, *_ = points = [complex(*point) for point in trail]
    points[0] += (second - start) / abs(second - start) * 0.56  # it begins beside the chip
    tip, back = points[-1], (points[-2] - points[-1]) / abs(points[-2] - points[-1]) * 0.2
    line, head = _line(points), _line([tip + back * (1 + 0.9j), tip, tip + back * (1 - 0.9j)])
    strokes = "".join(f'<path class="{part}" d="{line}{head}"/>' for part in ("edge", "light"))
    right, bottom = (side + _REACH for side in layout.plan.rim)
    svg = f'<svg viewBox="{-right} {-bottom} {2 * right} {2 * bottom}">{strokes}</svg>'
    return Node("trail", svg=svg, key="trail", at=layout.rim.inset(-_REACH * layout.unit), aria_hidden=True)


def _line(points: list[complex]) -> str:
    return "M" + " ".join(f"{point.real:.2f},{point.imag:.2f}" for point in points)
