"""On any screen and any volcano, everything fits and nothing covers a button."""

from itertools import combinations

import pytest

from game.core import CLASSIC, PLANS
from game.present.boardgame.shore.layout import ShoreLayout
from game.present.ui.geometry import Box
from tests.present.sizes import SCREENS, inside, overlap

FRAMES = [Box(0, 0, *size) for size in ((280, 420), (320, 420), (320, 480), (480, 360), (800, 556))]


@pytest.mark.parametrize("screen", SCREENS + FRAMES, ids=str)
@pytest.mark.parametrize("plan", PLANS)
@pytest.mark.parametrize(("players", "flat"), [(2, False), (3, False), (4, False), (2, True), (4, True)])
def test_the_shore(screen, plan, players, flat):
    layout = ShoreLayout(screen, PLANS[plan], players, flat)
    for seat in range(players if flat else 1):
        layout.give_hand_to(seat)
        named = {"tools": layout.tools, "slots": layout.slots, "nests": layout.nests}
        named |= {"channels": map(layout.board.button, range(8)), "die and bag": (layout.die, layout.bag)}
        boxes = {f"{name} {index}": box for name, boxes in named.items() for index, box in enumerate(boxes)}
        least = 60 if min(screen[2:]) >= 600 else 44
        assert [name for name, box in boxes.items() if min(box[2:]) < least - 0.02] == []
        assert [name for name, box in boxes.items() if not inside(box, screen)] == []
        assert [(a, b) for a, b in combinations(boxes, 2) if overlap(boxes[a], boxes[b]) >= 1] == []


@pytest.mark.parametrize("plan", PLANS.values(), ids=PLANS)
@pytest.mark.parametrize(
    ("size", "standing"),
    [((360, 640), 80), ((390, 844), 90), ((1024, 768), 145), ((768, 1024), 145)],
)
def test_the_volcano_fills_the_short_side_and_the_dragons_are_large(plan, size, standing):
    board = ShoreLayout(Box(0, 0, *size), plan, 4, lying_flat=False).board
    assert min(board.box[2:]) >= 0.97 * min(size)
    assert board.rim.width >= 0.64 * min(size)
    for channel in plan.channels:
        others = [board.mark(other) for other in plan.channels if other != channel]
        assert board.stand(channel).width >= standing
        assert max(overlap(board.stand(channel).inset(8), mark) for mark in others) < 0


@pytest.mark.parametrize("size", [(1024, 768), (768, 1024), (390, 844), (640, 360)])
def test_on_the_table_a_nest_and_the_hand_lie_on_their_players_half(size):
    layout = ShoreLayout(Box(0, 0, *size), CLASSIC, 4, lying_flat=True)
    for seat, towards in enumerate((1j, -1, -1j, 1)):
        for box in (layout.nests[seat], layout.trays[seat]):
            offset = (complex(*box.middle) - complex(*layout.screen.middle)) / towards
            assert offset.real > 0.28 * min(size)
