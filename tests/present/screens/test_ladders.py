"""The finale fits any screen, and keeps "Play again" away from fingers."""

import pytest

from game.core import CLASSIC
from game.present.board.meadow.layout import MeadowLayout
from game.present.screens.finale.ladders import Ladders, rungs_in_view
from game.present.screens.replay.layout import ReplayLayout
from tests.present.sizes import SCREENS, inside, overlap

MOST_POINTS = 100


@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_the_ladders_cope_with_any_score(screen):
    for players, best, has_note in ((2, 0, False), (3, 23, True), (4, MOST_POINTS, True)):
        layout = Ladders(screen, players, rungs_in_view(best), has_note)
        panel = [
            layout.card,
            layout.again,
            layout.look,
            layout.home,
            *layout.tools,
            *[layout.note] * has_note,
        ]
        boxes = []
        for seat in range(players):
            boxes += [layout.dragon(seat, 0), layout.dragon(seat, layout.rungs), *layout.spat(seat, 12)]
            boxes += [layout.counted(seat, i, i, i + 1) for i in range(best)]
        assert all(inside(box, screen) and box.width > 5 for box in panel + boxes)
        assert all(overlap(a, b) <= 0.5 for i, a in enumerate(panel) for b in panel[:i] + boxes)


@pytest.mark.parametrize("screen", SCREENS, ids=str)
@pytest.mark.parametrize("has_note", [False, True])
def test_nothing_that_discards_appears_where_a_finger_just_was(screen, has_note):
    for players, lying_flat in ((2, False), (3, True), (4, False), (4, True)):
        finale, meadow = Ladders(screen, players, 12, has_note), MeadowLayout(screen, players, lying_flat)
        close_replay = MeadowLayout(ReplayLayout(screen).meadow, players, lying_flat).tools[0]
        arrows = [meadow.board.button(channel) for channel in CLASSIC.channels]
        for tapped in (finale.skip, meadow.die, close_replay):
            assert overlap(finale.again, tapped) < -finale.target / 2
            assert overlap(finale.look, tapped) <= 0  # it costs the volcano's filling
        assert all(overlap(finale.again, arrow) <= 0.5 for arrow in arrows)
