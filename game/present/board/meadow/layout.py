"""Where everything lies around the volcano, for any screen."""

from game.core import CLASSIC
from game.present.board.meadow.areas import HAND, TOOLS, share_out
from game.present.ui.geometry import Box, target_size

# Players' sides are numbered clockwise from the bottom. Each has the corner at its player's left hand.
_SIDES = {2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}
_CORNERS = ((-1, 1), (-1, -1), (1, -1), (1, 1))
_OUTWARD = ((0, 1), (-1, 0), (0, -1), (1, 0))


def facing_of(players: int, seat: int) -> int:
    """The degrees by which something is turned to a player at a flat tablet."""
    return 90 * _SIDES[players][seat]


class MeadowLayout:
    def __init__(self, screen: Box, players: int, lying_flat: bool) -> None:
        self.screen, self.players, self.lying_flat = screen, players, lying_flat
        self.target = target_size(screen)
        self.gap = self.target / 8
        self.board, self.card, tools, self.tray, self.bag, nests = share_out(screen, self.target, lying_flat)
        self.nests_in_corners = nests is None
        self.nests = self._corner_nests() if nests is None else self._side_by_side(nests)
        self.die = self.board.rim.sized(max(2.1 * self.board.unit, self.target))
        self.tools = [
            cell.sized(self.target) for cell in tools.inset(-self.gap / 2).grid(TOOLS, self.target + self.gap)
        ]
        self.slots = self.tray.inset(self.gap / 3).grid(HAND, 1.35 * self.target)

    def facing(self, seat: int | None) -> int:
        """In degrees."""
        return facing_of(self.players, seat) if self.lying_flat and seat is not None else 0

    def blanket(self, seat: int) -> Box:
        """What marks a player's side of a flat tablet."""
        (dx, dy), board = _OUTWARD[_SIDES[self.players][seat]], self.board
        x, y = board.box.middle
        thickness = 1.2 * board.unit
        if dx:
            return Box.around(x + dx * (board.box.width - thickness) / 2, y, thickness, 9.2 * board.unit)
        return Box.around(x, y + dy * (board.box.height - thickness) / 2, 9.2 * board.unit, thickness)

    def spare_spots(self) -> list[Box]:
        """Patches of lawn, each of a button's size, that nothing else needs."""
        board, size = self.board, self.target * 1.1
        taken = [self.card, self.tray, self.bag, *self.tools, *self.nests, board.rim.inset(board.unit / 2)]
        taken += map(board.button, CLASSIC.channels)
        (x, y), spots = board.box.middle, []
        for inward in (0.55, 1.7, -0.6):  # from the board's left or right edge
            for dx, dy in _CORNERS:
                spot = Box.around(
                    x + dx * (board.box.width / 2 - size * inward),
                    y + dy * (board.box.height / 2 - size * 0.6),
                    size,
                )
                if spot.left >= 0 and spot.right <= self.screen.right and not any(map(spot.overlaps, taken)):
                    spots.append(spot)
                    taken.append(spot)
        return spots

    def _side_by_side(self, area: Box) -> list[Box]:
        def with_columns(columns: int) -> tuple[float, float]:
            rows = -(-self.players // columns)
            return min(area.width / columns, 2.7 * self.target), min(area.height / rows, 2.7 * self.target)

        columns = max(range(self.players, 0, -1), key=lambda columns: min(with_columns(columns)))
        width, height = with_columns(columns)
        left, top, *_ = Box.around(*area.middle, columns * width, -(-self.players // columns) * height)
        cells = (divmod(seat, columns) for seat in range(self.players))
        return [
            Box(left + column * width, top + row * height, width, height).inset(2) for row, column in cells
        ]

    def _corner_nests(self) -> list[Box]:
        board = self.board
        room = board.button(0).left - board.box.left, board.button(7).top - board.box.top
        size = max(min(*room, 3.4 * board.unit) - 2, min(self.target, *room))
        x, y = board.box.middle
        corners = (_CORNERS[side] for side in _SIDES[self.players])
        return [
            Box.around(x + dx * (board.box.width - size) / 2, y + dy * (board.box.height - size) / 2, size)
            for dx, dy in corners
        ]
