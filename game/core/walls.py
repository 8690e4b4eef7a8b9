"""The walls of the tracks, which keep each chip's centre near a centre line."""

from math import sqrt

from game.core.tracks import CROSSING_PLAY, CROSSINGS, SEGMENTS, TRACK_PLAY, Point

# A stretch of track: its start, its direction, that direction's length squared, and its play.
# A crossing is a stretch that goes nowhere.
Stretch = tuple[float, float, float, float, float, float]

_STRETCHES: list[Stretch] = [
    (ax, ay, bx - ax, by - ay, (bx - ax) * (bx - ax) + (by - ay) * (by - ay), TRACK_PLAY)
    for (ax, ay), (bx, by) in SEGMENTS
] + [(x, y, 0.0, 0.0, 1.0, CROSSING_PLAY) for x, y in CROSSINGS]

# The plan is symmetric, so the nearest stretch lies in the same quarter.
_BY_QUARTER = {
    (left, top): [s for s in _STRETCHES if (s[0] < 0, s[1] < 0) == (left, top)]
    for left in (False, True)
    for top in (False, True)
}
_CELL_DIAGONAL = 0.354
_grid: dict[int, list[Stretch]] = {}


def _gap(stretch: Stretch, x: float, y: float) -> float:
    ax, ay, dx, dy, length2, play = stretch
    t = min(1.0, max(0.0, ((x - ax) * dx + (y - ay) * dy) / length2))
    ex, ey = x - ax - t * dx, y - ay - t * dy
    return sqrt(ex * ex + ey * ey) - play


def _stretches_near(cell: int) -> list[Stretch]:
    """The stretches that can be the nearest to some point of a quarter-unit cell."""
    column, row = divmod(cell, 128)
    x, y = (column - 63.5) / 4, (row - 63.5) / 4
    stretches = _BY_QUARTER[x < 0, y < 0]
    gaps = [_gap(stretch, x, y) for stretch in stretches]
    limit = min(gaps) + _CELL_DIAGONAL
    _grid[cell] = [stretch for stretch, gap in zip(stretches, gaps, strict=True) if gap <= limit]
    return _grid[cell]


def confine(x: float, y: float) -> Point:
    """The nearest point that the tracks allow."""
    # The solver's hottest code: calls to min, max and helpers are written out.
    cell = int(x * 4.0 + 64.0) * 128 + int(y * 4.0 + 64.0)
    least = 99.0
    for ax, ay, dx, dy, length2, play in _grid.get(cell) or _stretches_near(cell):
        t = ((x - ax) * dx + (y - ay) * dy) / length2
        if t >= 1.0:
            ax += dx
            ay += dy
        elif t > 0.0:
            ax += t * dx
            ay += t * dy
        dx = x - ax
        dy = y - ay
        away = sqrt(dx * dx + dy * dy)
        if away <= play:
            return x, y
        if away - play < least:
            least = away - play
            scale = play / away
            nearest = ax + dx * scale, ay + dy * scale
    return nearest
