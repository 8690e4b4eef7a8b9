"""The finale fits any screen, and keeps "Play again" away from fingers."""

import pytest

from game.core import CLASSIC, Chip
from game.present.boardgame.flight.beats import Hop
from game.present.boardgame.flight.layout import Course, Frame
from game.present.boardgame.shore.layout import ShoreLayout
from tests.present.sizes import SCREENS, inside, overlap


@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_the_result_and_the_opening_cope_with_any_score(screen):
    frame = Frame(screen)
    buttons = [frame.again, frame.look, frame.home, frame.skip, *frame.tools]
    assert all(
        overlap(a, b) <= 0.5 for i, a in enumerate(buttons) for b in (*buttons[:i], frame.words, frame.sun)
    )
    for players, best in ((2, 0), (3, 23), (4, 100)):
        whole, flying = (Course(frame, range(players), best, is_whole) for is_whole in (True, False))
        result, opening = [], []
        for seat in range(players):
            result += [whole.dragon(seat, 0), whole.dragon(seat, best), *whole.spat(seat, 12)]
            result += [whole.chip(seat, Hop(Chip.RED, start)) for start in range(best)]
            opening += [flying.perch(seat), *flying.spat(seat, 12)]
        assert all(inside(box, screen) and box.width > 5 for box in buttons + result + opening)
        assert all(overlap(button, box) <= 0.5 for button in buttons for box in result)


@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_nothing_that_discards_appears_where_a_finger_just_was(screen):
    frame = Frame(screen)
    for players, lying_flat in ((2, False), (3, True), (4, False), (4, True)):
        shore = ShoreLayout(screen, CLASSIC, players, lying_flat)
        for tapped in (frame.skip, shore.die, shore.tools[0]):
            assert overlap(frame.again, tapped) <= 0
            assert overlap(frame.look, tapped) <= 0  # it costs the volcano's filling
