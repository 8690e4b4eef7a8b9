"""Where everything lies around the volcano, for any screen."""

from game.core import CLASSIC
from game.present.board.layout import BoardLayout
from game.present.ui.geometry import Box, target_size

HAND = 6  # the most chips that a roll can draw
TOOLS = 4

# Players' sides are numbered clockwise from the bottom. Each has the corner at its player's left hand.
_SIDES = {2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}
_CORNERS = ((-1, 1), (-1, -1), (1, -1), (1, 1))
_OUTWARD = ((0, 1), (-1, 0), (0, -1), (1, 0))


class MeadowLayout:
    """The volcano takes the short side, in the middle. The rest shares what is left on both sides of it."""

    board: BoardLayout
    card: Box
    tray: Box
    bag: Box

    def __init__(self, screen: Box, players: int, lying_flat: bool) -> None:
        self.screen, self.players, self.lying_flat = screen, players, lying_flat
        self.target = target_size(screen)
        self.gap = self.target / 8
        self._nests: Box | None = None  # None puts each nest in a corner of the board
        if screen.width >= screen.height:
            self._in_wings()
        elif screen.width >= 10.5 * self.target:
            self._in_bands()
        else:
            self._in_rows()
        self.nests_in_corners = self._nests is None
        self.nests = self._corner_nests() if self._nests is None else self._side_by_side(self._nests)
        self.die = self.board.rim.sized(max(2.1 * self.board.unit, self.target))
        self.tools = [cell.sized(self.target) for cell in self._tools.grid(TOOLS, self.target + self.gap)]
        self.slots = self.tray.inset(self.gap / 3).grid(HAND, 1.35 * self.target)

    def facing(self, seat: int | None) -> int:
        """In degrees."""
        return 90 * _SIDES[self.players][seat] if self.lying_flat and seat is not None else 0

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
        taken = [
            self.card,
            self.tray,
            self.bag,
            *self.tools,
            *self.nests,
            *map(board.button, CLASSIC.channels),
        ]
        taken.append(board.rim.inset(board.unit / 2))
        spots: list[Box] = []
        for along in (0, 1):
            for dx, dy in _CORNERS[1:] + _CORNERS[:1]:
                x = board.box.middle[0] + dx * (
                    board.box.width / 2 - size * (1.35 * along - 0.35 + 0.9 * self._is_upright)
                )
                y = board.box.middle[1] + dy * (board.box.height / 2 - size * (0.6 + 0.15 * along))
                spot = Box.around(x, y, size)
                inside = self.screen.holds(spot.left, spot.top) and self.screen.holds(spot.right, spot.bottom)
                if inside and not any(map(spot.overlaps, taken + spots)):
                    spots.append(spot)
        return spots

    @property
    def _is_upright(self) -> bool:
        return self.screen.width < self.screen.height

    def _in_wings(self) -> None:
        """A wide screen: the card and the nests on the left, and the tools, hand and bag on the right."""
        screen, target, gap = self.screen, self.target, self.gap
        least = 2 * target + 2.2 * gap
        board = self.board = BoardLayout(
            CLASSIC, Box.around(*screen.middle, screen.width - 2 * least, screen.height), target
        )
        wing = min((screen.width - board.box.width) / 2, 5 * target)
        whole = Box.around(
            *screen.middle, board.box.width + 2 * wing, min(screen.height, board.box.height + 4 * target)
        )
        left, right = whole.inset(gap).cut_left(wing - gap)[0], whole.inset(gap).cut_right(wing - gap)[0]
        corner = board.button(0).left - gap - left.left
        row = TOOLS * (target + gap)
        if not self.lying_flat and board.rim.top - left.top >= 1.5 * target and corner >= row > left.width:
            # Narrow wings borrow the lawn beside the top channels.
            self.card = Box(left.left, left.top, corner, min(board.rim.top - left.top - gap, 2.1 * target))
            self._nests = left.cut_top(self.card.height, gap)[1]
            self._tools, right = right.cut_top(target + gap, gap)
            self._tools = Box(right.right - row + gap / 2, self._tools.top, row, self._tools.height)
        else:
            height = min(left.height * (0.9 if self.lying_flat else 0.42), 13 * target**2 / left.width)
            self.card, nests = left.cut_top(height, gap)
            if self.lying_flat:
                self.card = Box.around(*left.middle, left.width, height)
            else:
                self._nests = nests
            self._tools, right = right.cut_top((target + gap) * (1 if right.width >= row else 2), gap)
            self._tools = self._tools.inset(-gap / 2)
        for columns in (1, 2, 3):
            rows = HAND // columns
            cell = min(
                (right.width - gap) / columns, (right.height - 1.3 * target - gap) / rows, 1.35 * target
            )
            if cell >= target and (right.width < (columns + 1) * 1.15 * target or columns == 3):
                break
            if columns == 2 and right.width < 3 * target + gap:
                break
        cell = max(cell, min(target, (right.width - gap) / columns))
        spare = right.height - rows * cell - 2 * gap
        bag, tray = right.cut_bottom(min(spare, 2.4 * target), gap)
        self.tray = Box.around(*tray.middle, columns * cell + gap, rows * cell + gap)
        self.bag = bag.sized(min(bag.width, bag.height, 1.9 * target))

    def _in_bands(self) -> None:
        """An upright tablet: the nests, bag and tools above, and the card and the hand below."""
        screen, target, gap = self.screen, self.target, self.gap
        least = 2 * target + 2.2 * gap
        board = self.board = BoardLayout(
            CLASSIC, Box.around(*screen.middle, screen.width, screen.height - 2 * least), target
        )
        band = min((screen.height - board.box.height) / 2, 3 * target)
        whole = Box.around(
            *screen.middle, min(screen.width, board.box.width + 4 * target), board.box.height + 2 * band
        )
        top, bottom = whole.inset(gap).cut_top(band - gap)[0], whole.inset(gap).cut_bottom(band - gap)[0]
        tools, top = top.cut_right(2 * (target + gap), gap)
        self._tools = tools.inset(-gap / 2)
        bag, nests = top.cut_right(min(top.height, 1.7 * target), gap)
        self.bag, self._nests = bag.sized(bag.width), None if self.lying_flat else nests
        tray, card = bottom.cut_right(HAND * 1.05 * target + gap, gap)
        self.tray = Box.around(*tray.middle, tray.width, 1.3 * target)
        self.card = Box.around(*card.middle, card.width, min(card.height, 2.2 * target))
        if self.lying_flat:
            self.card = Box.around(*nests.middle, min(nests.width, 6.5 * target), nests.height)
            self.tray = Box.around(*bottom.middle, *self.tray[2:])

    def _in_rows(self) -> None:
        """An upright phone, from the top: bag and tools, nests, card, volcano, hand."""
        screen, target, gap = self.screen, self.target, self.gap
        spare = (screen.height - screen.width - 6 * gap) / target - 3.55
        has_row = spare >= 1.2 and not self.lying_flat
        growth = max(0.0, min((spare - 1.5 * has_row - 1.2) / 2.4, 1))
        row, rest = screen.inset(gap).cut_top((1.05 + 0.25 * growth) * target, gap)
        tools, bag = row.cut_right(TOOLS * (target + gap) - gap)
        self._tools, self.bag = tools.inset(-gap / 2), bag.cut_left(row.height)[0]
        if has_row:
            self._nests, rest = rest.cut_top((1.5 + 1.1 * growth) * target, gap)
        self.card, rest = rest.cut_top((1.35 + 0.65 * growth) * target, gap)
        self.tray, rest = rest.cut_bottom((1.15 + 0.35 * growth) * target, gap)
        self.board = BoardLayout(CLASSIC, rest._replace(left=screen.left, width=screen.width), target)

    def _side_by_side(self, area: Box) -> list[Box]:
        def with_columns(columns: int) -> tuple[float, float]:
            rows = -(-self.players // columns)
            return min(area.width / columns, 2.7 * self.target), min(area.height / rows, 2.7 * self.target)

        columns = max(range(self.players, 0, -1), key=lambda columns: min(with_columns(columns)))
        width, height = with_columns(columns)
        left, top, *_ = Box.around(*area.middle, columns * width, -(-self.players // columns) * height)
        cells = (divmod(seat, columns) for seat in range(self.players))
        return [
            Box(left + column * width, top + row * height, width, height).inset(1) for row, column in cells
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
