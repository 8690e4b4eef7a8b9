"""Where everything lies in the finale, for any screen and any score."""

from math import ceil

from game.present.board.card import card_button
from game.present.ui.geometry import Box, target_size

_HEIGHTS = (12, 20, 32, 50, 75, 105)  # rungs


def rungs_in_view(highest: int) -> int:
    """During the count, the view pulls back only when a dragon nears the top."""
    return next(rungs for rungs in _HEIGHTS if rungs >= highest + 2)


class Ladders:
    """A lane for each dragon: its ladder, the chips that count beside it, and the spat ones below.

    `again` is in the bottom right corner, clear of the die, the arrows and `skip`, where fingers just were.
    """

    card: Box
    again: Box
    note: Box  # beside `again`, if `has_note`
    look: Box
    home: Box

    def __init__(self, screen: Box, players: int, rungs: int, has_note: bool = False) -> None:
        self.screen, self.rungs = screen, rungs
        self.target = target_size(screen)
        self._gap = self.target / 8
        page, note = screen.inset(self._gap), 0.72 * self.target
        if screen.width > 1.15 * screen.height:
            field, tools = self._beside_a_panel(page, note * has_note)
        else:
            field, tools = self._between_two_rows(page, note * has_note)
        self.note = Box(self.again.left, self.again.top - note, self.again.width, note - self._gap / 2)
        self.tools = [cell.sized(self.target) for cell in tools.grid(2, self.target + self._gap)]
        self.skip = card_button(self.card, self.target)

        lane = min(field.width / players, field.height * 0.5)
        left = field.middle[0] - lane * players / 2
        self.lanes = [Box(left + seat * lane, field.top, lane, field.height) for seat in range(players)]
        self.dragon_size = min(lane * 0.7, field.height * 0.22)
        self._name = max(22, field.height * 0.05)
        self._foot = field.height * 0.1
        self.ground = field.bottom - self._foot - self._name
        self.rung = (self.ground - field.top - 1.5 * self.dragon_size) / rungs

    def hills(self) -> Box:
        """The landscape, with its meadow under the ladders' feet. It reaches into the safe areas."""
        width = max(self.screen.width + 120, self.screen.height * 1.1)
        top = self.ground - width * 0.2
        return Box(self.screen.middle[0] - width / 2, top, width, self.screen.bottom + 60 - top)

    def ladder(self, seat: int) -> Box:
        return self.stretch(seat, 0, self.rungs)

    def cloud(self, seat: int) -> Box:
        """Where a ladder ends."""
        x, y = self.stretch(seat, self.rungs, self.rungs).middle
        return Box.around(x, y, self.dragon_size * 1.15, self.dragon_size * 0.5)

    def stretch(self, seat: int, low: int, high: int) -> Box:
        """A ladder's part between two scores."""
        width = self.dragon_size * 0.6
        x = self.lanes[seat].middle[0] - self.dragon_size * 0.2
        return Box(x - width / 2, self.ground - high * self.rung, width, (high - low) * self.rung)

    def line(self, points: int) -> Box:
        """Across all lanes, at the height of a score."""
        left, right = self.lanes[0].left, self.lanes[-1].right
        return Box(left, self.ground - points * self.rung - 3, right - left, 6)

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
        width = min(lane.width - 4, 1.4 * self.dragon_size)
        return Box(lane.middle[0] - width / 2, self.ground + 2, width, self._name)

    def spat(self, seat: int, pairs: int) -> list[Box]:
        lane = self.lanes[seat]
        foot = Box(lane.left, lane.bottom - self._foot + 4, lane.width, self._foot - 4)
        largest = max(self.dragon_size * 0.36, self.target * 0.65)
        return [cell.inset(0.5) for cell in foot.grid(pairs, largest, aspect=1.9)]

    def _beside_a_panel(self, page: Box, note: float) -> tuple[Box, Box]:
        target, gap = self.target, self._gap
        panel, field = page.cut_right(min(max(page.width * 0.25, 3.9 * target), 5 * target), gap)
        tools, panel = panel.cut_top(target, gap)
        self.again, panel = panel.cut_bottom(1.15 * target, gap + note)
        row, panel = panel.cut_bottom(target, 2 * gap)
        self.look, self.home = (row.sized(target).shifted(side * 0.65 * target, 0) for side in (-1, 1))
        self.card = panel.cut_top(min(panel.width * 0.79, panel.height))[0]
        return field, tools.cut_right(2 * target + gap)[0].inset(-gap / 2)

    def _between_two_rows(self, page: Box, note: float) -> tuple[Box, Box]:
        target, gap = self.target, self._gap
        top, rest = page.cut_top(2 * target + gap, gap)
        tools, self.card = top.cut_right(target, gap)
        row, field = rest.cut_bottom(1.15 * target, gap + note)
        row = Box.around(*row.middle, min(row.width, 8.5 * target), row.height)
        self.again = row.cut_right(min(4.4 * target, row.width - 2 * target - 4 * gap))[0]
        self.look = row.cut_left(target)[0].sized(target)
        self.home = self.look.shifted(target + 1.5 * gap, 0)
        return field, tools.inset(-gap / 2)
