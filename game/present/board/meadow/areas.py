"""Three ways to share out a screen. In each, the volcano takes the short side."""

from typing import NamedTuple

from game.core import CLASSIC
from game.present.board.layout import BoardLayout
from game.present.ui.geometry import Box

HAND = 6  # the most chips that a roll can draw
TOOLS = 4


class Areas(NamedTuple):
    board: BoardLayout
    card: Box
    tools: Box
    tray: Box
    bag: Box
    nests: Box | None  # None puts each nest in a corner of the board


def share_out(screen: Box, target: float, lying_flat: bool) -> Areas:
    if screen.width >= screen.height:
        return _in_wings(screen, target, lying_flat)
    if screen.width >= 10.5 * target:
        return _in_bands(screen, target, lying_flat)
    return _in_rows(screen, target, lying_flat)


def _in_wings(screen: Box, target: float, lying_flat: bool) -> Areas:
    """A wide screen: the card and the nests on the left, and the tools, hand and bag on the right."""
    gap = target / 8
    middle = Box.around(*screen.middle, screen.width - 4.55 * target, screen.height)
    board = BoardLayout(CLASSIC, middle, target)
    wing = min((screen.width - board.box.width) / 2, 5.2 * target)
    height = min(screen.height, board.box.height + 4 * target)
    whole = Box.around(*screen.middle, board.box.width + 2 * wing, height).inset(gap)
    left, right = whole.cut_left(wing - gap)[0], whole.cut_right(wing - gap)[0]

    row = TOOLS * (target + gap)
    corner = min(board.button(0).left - gap, board.stand(0).left) - left.left
    is_narrow = left.width < row - gap
    if is_narrow and not lying_flat and corner >= row and board.rim.top - left.top >= 1.5 * target:
        # The card and the tools borrow the lawn beside the top channels.
        card = Box(left.left, left.top, corner, min(board.rim.top + board.unit / 3 - left.top, 2.2 * target))
        nests = left.cut_top(card.height, gap)[1]
        tools, right = right.cut_top(target, gap)
        tools = Box(right.right - row + gap, tools.top, row - gap, target)
    else:
        card, nests = left.cut_top(
            min(left.height * (0.9 if lying_flat else 0.42), 13 * target**2 / left.width), gap
        )
        tools, right = right.cut_top(2 * target + gap if is_narrow else target, gap)
    if lying_flat:
        card = Box.around(*left.middle, card.width, card.height)
    return Areas(board, card, tools, *_tray_over_bag(right, target), None if lying_flat else nests)


def _tray_over_bag(wing: Box, target: float) -> tuple[Box, Box]:
    gap = target / 8

    def slot(columns: int) -> float:
        return min(
            (wing.width - gap) / columns, (wing.height - 1.45 * target) / (HAND // columns), 1.35 * target
        )

    columns = max((3, 2, 1), key=slot)
    size = max(slot(columns), min(target, (wing.width - gap) / columns))
    width, height = columns * size + gap, HAND // columns * size + gap
    bag, rest = wing.cut_bottom(min(wing.height - height - gap, 2.4 * target), gap)
    return Box.around(*rest.middle, width, height), bag.sized(min(bag.width, bag.height, 1.9 * target))


def _in_bands(screen: Box, target: float, lying_flat: bool) -> Areas:
    """An upright tablet: the nests, bag and tools above, and the card and the hand below."""
    gap = target / 8
    middle = Box.around(*screen.middle, screen.width, screen.height - 4.55 * target)
    board = BoardLayout(CLASSIC, middle, target)
    band = min((screen.height - board.box.height) / 2, 3 * target)
    width = min(screen.width, board.box.width + 4 * target)
    whole = Box.around(*screen.middle, width, board.box.height + 2 * band).inset(gap)
    top, bottom = whole.cut_top(band - gap)[0], whole.cut_bottom(band - gap)[0]

    tools, top = top.cut_right(2 * target + gap, gap)
    bag, nests = top.cut_right(min(top.height, 1.7 * target), gap)
    tray, card = bottom.cut_right(HAND * 1.05 * target + gap, gap)
    if lying_flat:
        card, tray = nests, Box.around(*bottom.middle, tray.width, tray.height)
    card = Box.around(*card.middle, min(card.width, 6.5 * target), min(card.height, 2.2 * target))
    tray = Box.around(*tray.middle, tray.width, 1.3 * target)
    return Areas(board, card, tools, tray, bag.sized(bag.width), None if lying_flat else nests)


def _in_rows(screen: Box, target: float, lying_flat: bool) -> Areas:
    """An upright phone, from the top: bag and tools, nests, card, volcano, hand."""
    gap = target / 8
    spare = (screen.height - screen.width) / target - 4.3  # in buttons, with each row at its lowest
    has_nests = spare >= 1.2 and not lying_flat
    growth = max(0.0, min((spare - 1.5 * has_nests - 1.2) / 2.4, 1))
    row, rest = screen.inset(gap).cut_top((1.05 + 0.25 * growth) * target, gap)
    tools, bag = row.cut_right(TOOLS * (target + gap) - gap)
    nests, rest = rest.cut_top((1.5 + 0.9 * growth) * target, gap) if has_nests else (None, rest)
    card, rest = rest.cut_top((1.35 + 0.85 * growth) * target, gap)
    tray, rest = rest.cut_bottom((1.15 + 0.35 * growth) * target, gap)
    board = BoardLayout(CLASSIC, rest._replace(left=screen.left, width=screen.width), target)
    return Areas(board, card, tools, tray, bag.cut_left(row.height)[0], nests)
