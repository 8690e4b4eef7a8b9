"""The finale fits any screen."""

import pytest

from game.present.screens.finale.ladders import Ladders
from tests.present.sizes import SCREENS, inside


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
