"""On any screen, everything fits and nothing covers a button."""

from itertools import combinations

import pytest

from game.core import CHANNELS
from game.present.board.meadow.layout import MeadowLayout
from game.present.board.meadow.nests import home
from game.present.ui.geometry import Box
from tests.present.sizes import SCREENS, inside, overlap

FRAMES = [Box(0, 0, *size) for size in ((280, 420), (320, 420), (320, 480), (480, 360), (800, 556))]


@pytest.mark.parametrize("screen", SCREENS + FRAMES, ids=str)
@pytest.mark.parametrize(("players", "flat"), [(2, False), (3, False), (4, False), (4, True)])
def test_the_meadow(screen, players, flat):
    layout = MeadowLayout(screen, players, flat)
    named = {
        "tools": layout.tools,
        "slots": layout.slots,
        "nests": layout.nests,
        "spots": layout.spare_spots(),
    }
    named |= {"channels": map(layout.board.button, CHANNELS), "die and bag": (layout.die, layout.bag)}
    buttons = {f"{name} {index}": box for name, boxes in named.items() for index, box in enumerate(boxes)}
    least = 60 if min(screen[2:]) >= 600 else 44
    assert [name for name, box in buttons.items() if min(box[2:]) < least - 0.01] == []
    boxes = buttons | {"card": layout.card}
    assert [name for name, box in boxes.items() if not inside(box, screen)] == []
    assert [(a, b) for a, b in combinations(boxes, 2) if overlap(boxes[a], boxes[b]) >= 1] == []


@pytest.mark.parametrize("size", [(360, 640), (390, 844), (844, 390), (1024, 768), (768, 1024)])
def test_the_volcano_and_its_dragons_fill_the_short_side_and_the_undo_keeps_away(size):
    layout = MeadowLayout(Box(0, 0, *size), 4, lying_flat=False)
    assert min(layout.board.box[2:]) >= 0.97 * min(size)
    assert layout.board.rim.width >= 0.69 * min(size)
    for seat in range(4):
        undo = home(layout, seat, open_belly=False).box.sized(layout.target)
        assert max(overlap(undo, layout.board.mark(channel)) for channel in CHANNELS) < -20
