"""The rooms on the screen: for the buttons, the words, the score cards and the whole trail."""

from collections.abc import Sequence

from game.present.ui.geometry import Box, target_size

_LOW = 480  # px: a phone on its side


class Frame:
    """The main button is in the bottom right corner, clear of the die and `skip`, where fingers just were."""

    def __init__(self, screen: Box, players: int, facings: Sequence[int], notes: int) -> None:
        """At a flat tablet, `facings` has the degrees by which things are turned to each seat."""
        self.screen, self.target = screen, target_size(screen)
        self.facings = facings or (0,) * players
        self.gap = gap = self.target / 7
        self.note_height = self.target * 0.46
        self._lying_flat = bool(facings)
        self._page = page = screen.inset(gap)
        self.pause = Box(page.right - self.target, page.top, self.target, self.target)
        self.skip, self.hurry = (self.pause.shifted(-i * (self.target + gap), 0) for i in (1, 2))
        self.call = self._call_room()
        self.cards: list[Box] = []  # by seat, before they are turned
        head = self.target * 1.1 + notes * self.note_height
        rooms = self._around_table if facings else self._upright
        self.words, self.map, self._buttons = rooms(head)

    def buttons(self, small: int) -> list[Box]:
        """From the right: the main button, and that many round ones."""
        row, step = self._buttons, self.target + self.gap
        main, rest = row.cut_right(min(4.6 * self.target, row.width - small * step), self.gap)
        first = rest.cut_right(self.target)[0].sized(self.target)
        return [main, *(first.shifted(-i * step, 0) for i in range(small))]

    def counter(self, seat: int) -> Box:
        """For a seat's points during the flight, before it is turned."""
        page, players, height = self._page, len(self.facings), self.target
        width = min(1.9 * height, page.width / players - self.gap)
        x, y = page.middle
        if not self._lying_flat:
            x += (seat - (players - 1) / 2) * (width + self.gap)
        far = self.call.bottom + height / 2  # beyond the words and the buttons
        middles = {
            0: (x, page.bottom - height / 2),
            90: (page.left + height / 2, y),
            180: (x, far) if self.call.top > page.top else (page.left + width / 2, page.top + height / 2),
            270: (page.right - height / 2, y),
        }
        return Box.around(*middles[self.facings[seat]], width, height)

    def _call_room(self) -> Box:
        """For the words during the flight: beside the buttons, or on a narrow screen below them."""
        page, target = self._page, self.target
        if page.width > 12 * target:
            return Box.around(page.middle[0], page.top + 0.6 * target, page.width - 7 * target, 1.2 * target)
        return Box(page.left, self.pause.bottom + self.gap, page.width, 1.2 * target)

    def _upright(self, head: float) -> tuple[Box, Box, Box]:
        """The cards lie below the trail, or on a wide screen beside it. On a tablet, two lie in a row."""
        page, gap, target, players = self._page, self.gap, self.target, len(self.facings)
        is_wide = page.width > 1.15 * page.height
        columns = 2 if is_wide and players == 2 and page.height > _LOW else 1
        rows, margin = players // columns, gap if page.width > 10 * target else 0
        if is_beside := is_wide and columns == 1:
            room, page = page.cut_left(min(page.width * 0.48, 9 * target), gap)
        row, page = page.cut_bottom(1.15 * target, gap)
        if not is_beside:
            room, page = page.cut_bottom(min(rows * 2.2 * target, page.height * (0.2 + 0.075 * rows)))
        width = min(room.width / columns, 11 * target)
        height = min(room.height / rows, 0.36 * width)
        for seat in range(players):
            line, column = divmod(seat, columns)
            x = room.middle[0] + (column - (columns - 1) / 2) * width
            y = room.middle[1] + (line - (rows - 1) / 2) * height
            self.cards.append(Box.around(x, y, width - 2 * margin * columns, height - gap / 2))
        words, rest = page.cut_top(head)
        return self._beside_pause(words), rest, row

    def _around_table(self, head: float) -> tuple[Box, Box, Box]:
        """Each card lies along its owner's side."""
        page, gap, target = self._page, self.gap, self.target
        depth = min(1.8 * target, max(1.3 * target, min(page.width, page.height) / 7))
        sides = {}
        if page.height < _LOW < page.width:  # the words and the buttons share their rows with a card
            if 90 in self.facings:
                sides[90], page = page.cut_left(depth, gap)
            if 270 in self.facings:
                side, page = page.cut_right(depth, gap)
                sides[270] = side.cut_top(target + gap)[1]
            bottom, page = page.cut_bottom(depth)
            row, sides[0] = bottom.cut_right(max(4.2 * (target + gap), bottom.width * 0.42), gap)
            top, page = page.cut_top(depth)
            sides[180], words = top.cut_left(sides[0].width, gap)
            words = self._beside_pause(words._replace(height=head))
            page = page.cut_top(max(0, head - depth))[1]
            row = Box.around(*row.middle, row.width, 1.15 * target)
        else:
            row, page = page.cut_bottom(1.15 * target, gap)
            sides[0], page = page.cut_bottom(depth, gap)
            top, page = page.cut_top(depth, gap)
            sides[180] = self._beside_pause(top)
            if 90 in self.facings:
                sides[90], page = page.cut_left(depth, gap)
            if 270 in self.facings:
                sides[270], page = page.cut_right(depth, gap)
            words, page = page.cut_top(head)
        for side in map(sides.__getitem__, self.facings):
            self.cards.append(Box.around(*side.middle, min(max(side[2:]), 8 * target), depth))
        return words, page.inset(gap), row

    def _beside_pause(self, room: Box) -> Box:
        """If there is width to spare, it keeps its middle."""
        lost = max(0, room.right - self.pause.left + self.gap)
        room = room.cut_right(lost)[1]
        return room.cut_left(lost)[1] if room.width > 9 * self.target else room
