"""Where everything lies in the finale, for any screen and any score."""

from math import ceil

from game.present.ui.geometry import Box, target_size


class Ladders:
    """A lane for each dragon: its ladder, the chips that count beside it, and the spat ones below."""

    def __init__(self, screen: Box, players: int, best: int) -> None:
        target = self.target = target_size(screen)
        gap = target / 8
        page = screen.inset(gap)
        if screen.width > 1.15 * screen.height:
            width = min(max(screen.width * 0.25, 3.9 * target), 5 * target)
            field, panel = page.cut_left(page.width - width, gap)
            tools, panel = panel.cut_top(target + gap, gap)
            self.card, self.actions = panel.cut_top(min(panel.width, panel.height - 2.9 * target), gap)
        else:
            top, rest = page.cut_top(2.25 * target, gap)
            self.card, tools = top.cut_left(top.width - target - 2 * gap, gap)
            field, self.actions = rest.cut_top(rest.height - 1.4 * target, gap)
        self.tools = [cell.sized(target) for cell in tools.grid(2, target + gap)]

        self.rungs = max(10, 5 * ceil(best / 5))
        lane = min(field.width / players, field.height * 0.5)
        left = field.middle[0] - lane * players / 2
        self.lanes = [Box(left + seat * lane, field.top, lane, field.height) for seat in range(players)]
        self.dragon_size = min(lane * 0.67, field.height * 0.21)
        self._name = max(22, field.height * 0.05)
        self._foot = field.height * 0.12
        self.ground = field.bottom - self._foot - self._name
        self.rung = (self.ground - field.top - 1.2 * self.dragon_size) / self.rungs

    def ladder(self, seat: int) -> Box:
        return self.stretch(seat, 0, self.rungs)

    def stretch(self, seat: int, low: int, high: int) -> Box:
        """A ladder's part between two scores."""
        width = self.dragon_size * 0.6
        x = self.lanes[seat].middle[0] - self.dragon_size * 0.24
        return Box(x - width / 2, self.ground - high * self.rung, width, (high - low) * self.rung)

    def dragon(self, seat: int, points: int) -> Box:
        x, y = self.stretch(seat, points, points).middle
        return Box.around(x, y - self.dragon_size * 0.46, self.dragon_size)

    def counted(self, seat: int, index: int, low: int, high: int) -> Box:
        """A chip beside the rungs that it paid for. Where rungs are close, chips zigzag."""
        stretch = self.stretch(seat, low, high)
        room = min(self.lanes[seat].right - stretch.right, self.dragon_size * 0.7)
        size = min(room * 0.85, max(self.rung * 0.95, min(self.rung * 1.6, room / 2), room / 3.2))
        columns = max(1, min(ceil(size / self.rung - 0.05), int(room / size)))
        return Box.around(stretch.right + 2 + size * (0.5 + index % columns * 0.9), stretch.middle[1], size)

    def name(self, seat: int) -> Box:
        lane = self.lanes[seat]
        width = min(lane.width - 4, 1.5 * self.dragon_size)
        return Box(lane.middle[0] - width / 2, self.ground + 2, width, self._name)

    def spat(self, seat: int, pairs: int) -> list[Box]:
        lane = self.lanes[seat]
        foot = Box(lane.left, lane.bottom - self._foot + 4, lane.width, self._foot - 4)
        largest = max(self.dragon_size * 0.36, self.target * 0.65)
        return [cell.inset(1) for cell in foot.grid(pairs, largest, aspect=1.9)]
