"""Where everything lies on the table, for any screen."""

from game.core.tracks import along
from game.present.geometry import Box, target_size

BOARD = 18.3  # the board's side, in chips
VOLCANO = 18.0  # the side of the volcano's picture
STAND = 1.55  # from the rim to the middle of a dragon
DRAGON = 3.1
NEST = 3.55
HAND = 6  # the most chips that a roll can draw

# Sides are numbered clockwise from the bottom. Each has the corner at its player's left hand.
_SIDES = {2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}
_CORNERS = ((-1, 1), (-1, -1), (1, -1), (1, 1))
_OUTWARD = ((0, 1), (-1, 0), (0, -1), (1, 0))
_HEAP = ((1.0, 1.9), (1.95, 2.1), (2.55, 1.6), (1.5, 2.3), (0.7, 2.3), (2.5, 2.3))


class Layout:
    """The board takes the short side. The card, tools, bag and hand share what is left."""

    def __init__(self, screen: Box, players: int, lying_flat: bool) -> None:
        self.screen, self.players, self.lying_flat = screen, players, lying_flat
        self.target = target_size(screen)
        self.gap = self.target / 8
        if screen.width >= screen.height:
            arena = self._panel_beside()
        elif screen.width >= 11 * self.target:
            arena = self._panel_below()
        else:
            arena = self._panel_around()
        self.board = arena.sized(min(arena.width, arena.height))
        self.unit = self.board.width / BOARD
        self._x, self._y = self.board.middle
        # Nests grow into any room that the board can't use.
        growth = min(abs(arena.width - arena.height) / 2, 2.2 * self.unit)
        self._nest = NEST * self.unit + min(growth, self.unit)
        wide = arena.width > arena.height
        self._reach = (self.board.width / 2 + growth * wide, self.board.width / 2 + growth * (not wide))
        self.card_corner = Box(self.card.right - self.target, self.card.top, self.target, self.target)
        self.volcano = self.at(0, 0, VOLCANO)
        self.die = self.board.sized(max(2.3 * self.unit, self.target))
        self.tools = [cell.sized(self.target) for cell in self._tools.grid(3, self.target + self.gap)]
        self.hand = self.tray.inset(self.gap / 3).grid(HAND, 1.4 * self.target)

    def at(self, x: float, y: float, size: float = 1) -> Box:
        """The box around a point of the volcano."""
        size *= self.unit
        return Box(self._x + x * self.unit - size / 2, self._y + y * self.unit - size / 2, size, size)

    def channel(self, channel: int) -> Box:
        """The button: the standing place and the outer part of the window."""
        x, y = self.at(*along(channel, 0.85)).middle
        across, lengthwise = 3.05 * self.unit, 4.55 * self.unit
        if channel // 2 % 2:
            return Box.around(x, y, lengthwise, across)
        return Box.around(x, y, across, lengthwise)

    def stand(self, channel: int) -> Box:
        return self.at(*along(channel, STAND), DRAGON)

    def heap(self, channel: int, index: int) -> Box:
        """Where a chip lands on the table: beside the channel, towards the corner."""
        outside, aside = _HEAP[index % len(_HEAP)]
        return self.at(*along(channel, outside, aside if channel % 2 else -aside))

    def take_back(self, channel: int) -> Box:
        return self.at(*along(channel, STAND, -3 if channel % 2 else 3)).sized(self.target)

    def facing(self, seat: int | None) -> int:
        """In degrees."""
        return 90 * self._side(seat) if self.lying_flat and seat is not None else 0

    def nest(self, seat: int) -> Box:
        (dx, dy), (x, y), half = _CORNERS[self._side(seat)], self._reach, self._nest / 2
        return Box.around(self._x + dx * (x - half), self._y + dy * (y - half), self._nest)

    def dragon(self, seat: int, channel: int | None) -> Box:
        if channel is not None:
            return self.stand(channel)
        # At home it sits above its name.
        dx, dy = _OUTWARD[self.facing(seat) // 90]
        lift = -0.08 * self._nest
        return self.nest(seat).sized(0.76 * self._nest).shifted(dx * lift, dy * lift)

    def name_room(self, seat: int) -> float:
        """How far a name may reach from the outer edge of its nest, short of the nearest channel's mark."""
        return self._reach[self.facing(seat) // 90 % 2] - 4.2 * self.unit

    def blanket(self, seat: int) -> Box:
        """What marks a player's side of a flat tablet."""
        dx, dy = _OUTWARD[self._side(seat)]
        length, thickness = 9.6 * self.unit, 2 * self.unit
        x, y = self.at(dx * (BOARD / 2 - 1), dy * (BOARD / 2 - 1)).middle
        return Box.around(x, y, thickness, length) if dx else Box.around(x, y, length, thickness)

    def _side(self, seat: int) -> int:
        return _SIDES[self.players][seat]

    def _panel_beside(self) -> Box:
        screen, target, gap = self.screen, self.target, self.gap
        low = screen.height < 9.5 * target
        spare = screen.width - screen.height
        width = min(max(spare, (5 if low else 4) * target), (6.6 if low else 5.2) * target)
        used = Box.around(*screen.middle, min(screen.width, screen.height * 1.22 + width), screen.height)
        arena, panel = used.cut_left(used.width - width)
        panel = panel.inset(gap)
        if low:
            row, rest = panel.cut_top(1.4 * target, gap)
            bag, self._tools = row.cut_left(row.width - 3 * (target + gap))
            self.bag = bag.sized(min(bag.width, bag.height))
            rows = 1 if panel.width >= HAND * target + gap * 2 / 3 else 2
            self.card, self.tray = rest.cut_top(rest.height - rows * target - 2.5 * gap, gap)
        else:
            self._tools, rest = panel.cut_top(target + gap, gap)
            tray = min(rest.width / 3, 1.4 * target) * 2 + gap
            card = min(rest.width * 1.1, rest.height - tray - 1.9 * target)
            self.card, rest = rest.cut_top(card, gap)
            bag, self.tray = rest.cut_top(rest.height - tray - gap, gap)
            self.bag = bag.sized(min(bag.height, 2.4 * target))
        return arena

    def _panel_below(self) -> Box:
        screen, target, gap = self.screen, self.target, self.gap
        height = min(max(screen.height - screen.width, 3.3 * target), 4.3 * target)
        arena, panel = screen.cut_top(screen.height - height)
        panel = panel.inset(gap)
        self.card, rest = panel.cut_left(panel.width - (HAND + 1) * target, gap)
        row, self.tray = rest.cut_top(rest.height - 1.5 * target - gap, gap)
        bag, self._tools = row.cut_left(row.width - 3 * (target + gap))
        self.bag = bag.sized(min(bag.width, bag.height))
        return arena

    def _panel_around(self) -> Box:
        screen, target, gap = self.screen, self.target, self.gap
        spare = screen.height - screen.width - 3.1 * target - 4 * gap
        row, rest = screen.inset(gap).cut_top(1.5 * target, gap)
        bag, self._tools = row.cut_left(row.width - 3 * (target + gap))
        self.bag = bag.cut_left(row.height)[0]
        self.card, rest = rest.cut_top(min(max(spare, 1.7 * target), 2.7 * target), gap)
        arena, self.tray = rest.cut_top(rest.height - 1.5 * target - gap, gap)
        return arena._replace(left=screen.left, width=screen.width)
