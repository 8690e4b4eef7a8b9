"""On any screen, everything fits and nothing covers a button."""

from itertools import combinations

import pytest

from game.core import CHANNELS
from game.present.geometry import Box
from game.present.ladders import Ladders
from game.present.layout import Layout

SIZES = [(360, 640), (375, 667), (390, 844), (600, 960), (768, 1024), (820, 1180), (700, 700), (1440, 2560)]
SCREENS = [Box(0, 0, *size) for sides in SIZES for size in {sides, sides[::-1]}]


def inside(box, screen):
    return min(box) >= -0.5 and box.right <= screen.right + 0.5 and box.bottom <= screen.bottom + 0.5


def overlap(a, b):
    return min(min(a.right, b.right) - max(a.left, b.left), min(a.bottom, b.bottom) - max(a.top, b.top))


@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_the_table(screen):
    layout = Layout(screen, 4, lying_flat=True)
    buttons = [layout.die, *layout.tools, *layout.hand]
    buttons += [*map(layout.channel, CHANNELS), *map(layout.nest, range(4))]
    buttons += [layout.take_back(channel) for channel in CHANNELS[::2]]
    least = 60 if min(screen[2:]) >= 600 else 44
    assert min(min(box[2:]) for box in buttons) >= least - 0.01
    everything = [*buttons, layout.card, layout.bag]
    assert all(inside(box, screen) for box in everything)
    assert max(overlap(a, b) for a, b in combinations(everything, 2)) < 1
    assert layout.board.width >= 0.65 * min(screen[2:])


@pytest.mark.parametrize("screen", SCREENS, ids=str)
@pytest.mark.parametrize("best", [0, 23, 100])
def test_the_ladder_copes_with_any_score(screen, best):
    for players in (2, 4):
        layout = Ladders(screen, players, best)
        boxes = [layout.card, layout.actions, *layout.tools]
        for seat in range(players):
            boxes += [layout.dragon(seat, 0), layout.dragon(seat, best), *layout.spat(seat, 12)]
            boxes += [layout.counted(seat, i, i, i + 1) for i in range(best)]
        assert all(inside(box, screen) and box.width > 5 for box in boxes)
