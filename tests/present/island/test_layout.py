"""The map and every puzzle fit every screen."""

from datetime import date, timedelta
from itertools import combinations

import pytest

from game.present.island.map.layout import MapLayout
from game.present.island.puzzle.layout import PuzzleLayout
from game.present.island.thoughts import thought_boxes
from game.present.ui.geometry import Box
from game.puzzles import CHAPTERS, PUZZLES, daily
from tests.present.island.playing import visit
from tests.present.sizes import SCREENS, inside, overlap
from tests.present.tablet import Tablet

EVERY = [*PUZZLES.values(), *(daily(date(2027, 1, 1) + timedelta(n)) for n in range(371))]
CRATERS = {puzzle.crater for puzzle in EVERY}
on_every_screen = pytest.mark.parametrize("screen", SCREENS, ids=lambda screen: "{2}x{3}".format(*screen))


def assert_apart(buttons, notices, screen):
    assert all(inside(box, screen) and min(box[2:]) >= 43.99 for box in buttons)
    assert max(overlap(a, b) for a, b in combinations([*buttons, notices], 2)) < 0.5


@on_every_screen
@pytest.mark.parametrize("downhill", [False, True])
def test_the_map(screen, downhill):
    at = MapLayout(screen, len(CHAPTERS), downhill)
    tools = at.home, at.islander, at.daily, at.begun, at.carry, at.settings
    assert_apart([*tools, *at.tabs, *at.stones, at.egg, at.bridge], at.sign, screen)
    assert all(inside(at.before(index), screen) for index in range(len(at.stones)))


@on_every_screen
def test_every_crater(screen):
    chips = max(len(puzzle.start().hand) for puzzle in EVERY)
    for crater in CRATERS:
        at = PuzzleLayout(screen, crater.plan, chips)
        channels = map(at.board.button, crater.plan.channels)
        tools = at.island, at.pause, at.watch, at.undo, at.restart, at.hint, at.sign
        assert_apart([*tools, *at.slots, *channels], at.bubble, screen)
        assert at.board.unit >= 39.99 or min(screen[2:]) < 360


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (1024, 768)])
def test_no_wish_hides_a_chip_an_arrow_or_another_wish(size):
    for puzzle in EVERY[::3]:
        start = puzzle.start()
        at = PuzzleLayout(Box(0, 0, *size), puzzle.crater.plan, len(start.hand))
        things = [
            *(at.board.at(*spot) for spot in puzzle.crater.spots),
            *map(at.board.mark, start.free_channels),
        ]
        for bubble in thought_boxes(
            at.board, at.area, puzzle.crater, start.places, tuple(map(len, start.wishes)), start.walker
        ):
            assert inside(bubble, at.screen)
            assert max(overlap(bubble, thing) for thing in things) < at.board.unit / 3, puzzle
            things.append(bubble)


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (640, 360), (1024, 768)])
@pytest.mark.parametrize("name", ["5-1", "daily"])
def test_with_a_minimum_font_size_of_24_px_the_words_fit(size, name, monkeypatch):
    monkeypatch.setattr(Tablet, "least_font", 24)
    tablet = visit(name, more="&lang=de", size=size)
    title, caption = tablet.root.find("sign").children[0], tablet.having("caption")[0]
    assert tablet.measure(title.text) * 24 < tablet.box_of("sign").width
    room = tablet.box_of("speech")
    assert caption.text and inside(room, tablet.screen._layout().bubble.inset(-0.1))
