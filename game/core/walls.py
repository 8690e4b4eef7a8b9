"""The walls of the tracks, which keep each chip's centre near a centre line."""

from collections.abc import Iterable
from math import sqrt

Point = tuple[float, float]

# A piece of track: its start, its direction, that direction's length squared, and its play.
# A crossing is a piece that goes nowhere.
Piece = tuple[float, float, float, float, float, float]


class Walls:
    """Two grids, filled on demand, hold the few pieces that can be the nearest to a point."""

    def __init__(
        self,
        segments: Iterable[tuple[Point, Point]],
        track_play: float,
        crossings: Iterable[Point],
        crossing_play: float,
    ) -> None:
        self._pieces: list[Piece] = [
            (ax, ay, bx - ax, by - ay, (bx - ax) * (bx - ax) + (by - ay) * (by - ay), track_play)
            for (ax, ay), (bx, by) in segments
        ] + [(x, y, 0.0, 0.0, 1.0, crossing_play) for x, y in crossings]
        self._blocks: dict[Point, list[Piece]] = {}  # two units wide
        self._cells: dict[int, list[Piece]] = {}  # a quarter of a unit wide

    def confine(self, x: float, y: float) -> Point:
        """The nearest point that the tracks allow."""
        # The solver's hottest code: calls to min, max and helpers are written out.
        cell = int(x * 4.0 + 64.0) * 128 + int(y * 4.0 + 64.0)
        least = 99.0
        for ax, ay, dx, dy, length2, play in self._cells.get(cell) or self._near_cell(cell):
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

    def _near_cell(self, cell: int) -> list[Piece]:
        column, row = divmod(cell, 128)
        x, y = (column - 63.5) / 4, (row - 63.5) / 4
        block = x // 2 * 2 + 1, y // 2 * 2 + 1
        if block not in self._blocks:
            self._blocks[block] = _near(self._pieces, *block, diagonal=2.83)
        found = self._cells[cell] = _near(self._blocks[block], x, y, diagonal=0.354)
        return found


def _near(pieces: list[Piece], x: float, y: float, diagonal: float) -> list[Piece]:
    """The pieces that can be the nearest to some point of the square around x, y."""
    gaps = []
    for ax, ay, dx, dy, length2, play in pieces:
        t = ((x - ax) * dx + (y - ay) * dy) / length2
        t = 0.0 if t < 0.0 else 1.0 if t > 1.0 else t
        ex, ey = x - ax - t * dx, y - ay - t * dy
        gaps.append(sqrt(ex * ex + ey * ey) - play)
    limit = min(gaps) + diagonal
    return [piece for piece, gap in zip(pieces, gaps, strict=True) if gap <= limit]
