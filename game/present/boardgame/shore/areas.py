"""How an upright screen is shared out between the island, the nests, the raft, the bubble and the buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core import TrackPlan
from game.present.board.card import LINE_HEIGHT
from game.present.board.layout import LEAST_ROOM, TABLET, BoardLayout, eater_size, volcano_width
from game.present.board.raft import breadth
from game.present.ui.geometry import Box

GAP = 0.1  # buttons' widths between rooms
LARGEST_NEST = 3.2


class Areas(NamedTuple):
    board: BoardLayout
    buttons: Sequence[Box]  # hint, pause, eye, take-back
    nests: Sequence[Box]  # by seat
    rafts: Sequence[Box]  # by seat: the room for the raft while that player pushes
    bubbles: Sequence[Box]  # by seat: the room for that player's bubble


class Frame(NamedTuple):
    """What is to be shared out, and for whom."""

    screen: Box
    plan: TrackPlan
    players: int
    target: float
    least_font: float

    @property
    def area(self) -> Box:
        """On a very long screen, things stay near the volcano."""
        screen = self.screen
        longest = min(screen[2:]) + 11 * self.target
        return Box.around(*screen.middle, min(screen.width, longest), min(screen.height, longest))

    @property
    def is_tablet(self) -> bool:
        return min(self.screen[2:]) >= TABLET * self.target

    def board(self, zone: Box, buttons: Sequence[Box]) -> BoardLayout:
        return BoardLayout(self.plan, zone, self.target, screen=self.screen, keep_clear=buttons)

    def buttons_along_the_top(self) -> list[Box]:
        target, inside = self.target, self.area.inset(GAP * self.target)
        pause = Box(inside.right - target, inside.top, target, target)
        return [pause.shifted(-column * (1 + GAP) * target, 0) for column in (1, 0, 2, 3)]

    def buttons_in_corners(self, zone: Box) -> list[Box]:
        """The island is round, so the corners of its zone are sea."""
        inside = zone.inset(GAP * self.target / 2)
        corners = (
            (zone.left, zone.top),
            (zone.right, zone.top),
            (zone.left, zone.bottom),
            (zone.right, zone.bottom),
        )
        return [Box.around(*corner, self.target).kept_in(inside) for corner in corners]


def upright(frame: Frame) -> Areas:
    if frame.screen.width > 0.87 * frame.screen.height:
        return _wide(frame)
    return _tall_tablet(frame) if frame.is_tablet else _tall_phone(frame)


def _wide(frame: Frame) -> Areas:
    """From the left: the bubble above the nests, the island, the raft, and the buttons."""
    area, target, players = frame.area, frame.target, frame.players
    gap, step = GAP * target, (1 + GAP) * target
    volcano = volcano_width(area, target)
    wanted, least_panel = (
        volcano + 2.02 * eater_size(volcano, target),
        (2.1 if frame.is_tablet else 3.1) * target,
    )
    pause = Box(area.right - step, area.top + gap, target, target)
    buttons, rest = [], area
    if frame.is_tablet:
        buttons = [pause.shifted(-step, 0), pause, pause.shifted(0, step), pause.shifted(-step, step)]
    elif area.width - wanted - least_panel >= 2.5 * target:
        buttons = [pause.shifted(0, row * step) for row in (1, 0, 2, 3)]
        rest = area.cut_right(step + gap)[1]
    above = 2 * step + 2 * gap if frame.is_tablet else gap / 4
    raft, rest = rest.cut_right(breadth(area.height - above - gap / 4, target) + 2 * gap)
    raft = Box.between(raft.left + gap, raft.top + above, raft.right - gap, raft.bottom - gap / 4)
    panel, zone = rest.cut_left(max(least_panel, rest.width - wanted))
    buttons = buttons or frame.buttons_in_corners(zone)
    board = frame.board(zone, buttons)

    top_left, _, bottom_right, bottom_left = _corners(board, area)
    height = min(max(3.1 * target, 6 * frame.least_font), 0.55 * panel.height)
    bubble = panel.cut_top(height + (target if panel.width < 4 * target else 0))[0]
    if frame.is_tablet and panel.width < 3.6 * target:
        bubble = top_left
    panel = panel.cut_top(bubble.height)[1]
    nests = _column_of_nests(panel, players, target)
    # The last player's nest goes under the raft, if it is no smaller there.
    first = bottom_left.cut_left(min(bottom_left[2:]))[0] if players == 2 else panel
    others = _column_of_nests(first, players - 1, target)
    size = min(others[0].width, *bottom_right[2:], raft.height - 7.3 * target)
    if frame.is_tablet and size >= 0.97 * nests[0].width:
        last = Box(area.right - size, area.bottom - size, size, size)
        nests = [*(nest.sized(size).shifted(0, (nest.width - size) / 2) for nest in others), last]
        raft = raft.cut_bottom(size)[1]
    nests = [nest.inset(gap if frame.is_tablet else gap / 2) for nest in nests]
    return Areas(board, buttons, nests, [raft] * players, [bubble.inset(gap)] * players)


def _column_of_nests(panel: Box, count: int, target: float) -> list[Box]:
    """From the bottom up, spread over the panel's height."""
    cells = panel.grid(count, LARGEST_NEST * target)
    rows, size = sorted({cell.top for cell in cells}), cells[0].width
    step = min(1.5 * size, panel.height / len(rows))
    return [cell._replace(top=panel.bottom - size - rows.index(cell.top) * step) for cell in cells]


def _tall_tablet(frame: Frame) -> Areas:
    """The bubble and the buttons at the top, the raft at the bottom, and a nest in each corner."""
    area, target, players = frame.area, frame.target, frame.players
    gap, step = GAP * target, (1 + GAP) * target
    top, rest = area.cut_top(max(1.55 * target, 3 * LINE_HEIGHT * frame.least_font + 6 * gap))
    raft, zone = rest.cut_bottom(breadth(area.width, target, 1.05) + 2 * gap)
    buttons = frame.buttons_along_the_top()
    board = frame.board(zone, buttons)
    free = Box.between(area.left, top.bottom - gap, area.right, raft.top)
    top_left, _, _, bottom_left = _corners(board, free)
    size = min(LARGEST_NEST * target, *top_left[2:], *bottom_left[2:])
    nests = [
        Box.around(*corner, size).kept_in(free).inset(gap)
        for corner in (
            (free.left, free.bottom),
            (free.left, free.top),
            (free.right, free.top),
            (free.right, free.bottom),
        )
    ]
    nests = [*nests[: players - 1], nests[-1]]
    bubble = top.cut_right(4 * step + gap)[1].inset(gap)
    return Areas(board, buttons, nests, [raft.inset(gap)] * players, [bubble] * players)


def _tall_phone(frame: Frame) -> Areas:
    """From the top: the buttons, the nests, the island, the bubble and the raft."""
    area, target, players = frame.area, frame.target, frame.players
    gap, step = GAP * target, (1 + GAP) * target
    raft, rest = area.cut_bottom(breadth(area.width, target, 1.15) + gap)
    volcano = volcano_width(area, target)
    # The least and the most height of the nests, the island and the bubble. All grow alike.
    words = max(1.5 * target, 4 * LINE_HEIGHT * frame.least_font + 4 * gap)
    least = 1.5 * target, (1 + 2 * LEAST_ROOM) * volcano, min(words, area.height / 4)
    most = (
        min(2.8 * target, area.width / players),
        volcano + 2 * eater_size(volcano, target),
        max(least[2], 2.3 * target),
    )
    buttons = []
    if raft.height > 2 * target:  # a raft of two rows leaves room beside it
        block, raft = raft.cut_right(2 * target + gap)
        buttons = block.grid(4, target)
    elif rest.height - sum(least) >= 2.4 * target:
        buttons, rest = frame.buttons_along_the_top(), rest.cut_top(step)[1]
    growth = min(1, max(0, (rest.height - sum(least)) / (sum(most) - sum(least))))
    nests_height, _, bubble_height = (
        low + growth * (high - low) for low, high in zip(least, most, strict=True)
    )
    row, rest = rest.cut_top(nests_height)
    bubble, zone = rest.cut_bottom(bubble_height)
    buttons = buttons or frame.buttons_in_corners(zone)
    width = row.width / players
    cells = (Box(row.left + seat * width, row.top, width, row.height) for seat in range(players))
    nests = [cell.sized(min(cell[2:]) - gap) for cell in cells]
    raft = raft.cut_bottom(gap)[1]
    return Areas(
        frame.board(zone, buttons), buttons, nests, [raft] * players, [bubble.inset(gap * 0.8)] * players
    )


def _corners(board: BoardLayout, area: Box) -> list[Box]:
    """What the channels leave free of the area's corners, clockwise from the top left."""

    def reach(side: int) -> Box:
        channels = (channel for channel in board.plan.channels if board.plan.sides[channel] == side)
        return Box.hull(
            [
                box
                for c in channels
                for box in (board.eater(c), board.stand(c), board.things[c], board.heap(c, 2))
            ]
        )

    top, right, bottom, left = map(reach, range(4))
    return [
        Box.between(area.left, area.top, top.left, left.top),
        Box.between(top.right, area.top, area.right, right.top),
        Box.between(bottom.right, right.bottom, area.right, area.bottom),
        Box.between(area.left, left.bottom, bottom.left, area.bottom),
    ]
