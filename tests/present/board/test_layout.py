"""On any screen and any volcano, each thing has a room of its own, and a chip is eaten where it drops."""

from itertools import combinations, permutations
from math import dist

import pytest

from game.core import PLANS
from game.present.board.layout import EATING, WAITING
from game.present.boardgame.replay.layout import ReplayLayout
from game.present.boardgame.shore.layout import ShoreLayout
from game.present.island.puzzle.layout import PuzzleLayout
from game.present.ui.geometry import Box, target_size
from game.puzzles import PUZZLES
from tests.present.sizes import MAIN_SIZES, SCREENS, inside, overlap

FRAMES = [Box(0, 0, *size) for size in ((280, 420), (320, 420), (320, 480), (480, 360), (800, 556))]
GAMES = [(players, flat) for players in (2, 3, 4) for flat in (False, True)]
CHANNELS = range(8)


def layouts(screen, area=None):
    """Both volcanoes, 2 to 4 players, upright and on the table, with each pusher that makes a difference."""
    for plan in PLANS.values():
        for players, flat in GAMES:
            for pusher in range(players if flat else 1):
                yield ShoreLayout(area or screen, plan, players, flat, 0, target_size(screen), pusher)


def named(**groups):
    return {f"{name} {index}": box for name, boxes in groups.items() for index, box in enumerate(boxes)}


def touches(figure, share, box):
    """Whether the circle that a figure fills reaches into a box."""
    return box.distance_to(*figure.middle) < share * figure.width - 1


def check_rooms(layout):
    board, screen = layout.board, layout.screen
    tools = layout.hint, layout.pause, layout.watch, layout.take_back
    buttons = named(tool=tools, slot=layout.slots, nest=layout.nests, toy=(layout.die, layout.bag))
    buttons |= named(channel=map(board.button, CHANNELS))
    assert [name for name, box in buttons.items() if min(box[2:]) < layout.target - 0.02] == []
    assert [name for name, box in buttons.items() if not inside(box, screen)] == []
    assert [(a, b) for a, b in combinations(buttons, 2) if overlap(buttons[a], buttons[b]) >= 1] == []

    figures = [(board.eater(c), EATING) for c in CHANNELS] + [(board.stand(c), WAITING) for c in CHANNELS]
    figures += [(box, 0.45) for box in board.things]
    figures += [(board.heap(c, chip), 0.5) for c in CHANNELS for chip in range(3)]
    bubbles = {layout.bubble(seat)[0] for seat in range(layout.players)}
    rooms = named(
        tool=[box.inset(0.1 * layout.target) for box in tools],
        nest=layout.nests,
        raft=[layout.raft],
        bubble=bubbles,
    )
    assert [
        (name, at) for name, room in rooms.items() for at, share in figures if touches(at, share, room)
    ] == []
    assert all(inside(at.sized(2 * share * at.width), screen) for at, share in figures)
    needed = buttons | named(window=board.windows, raft=[layout.raft])
    assert [name for name, box in needed.items() for room in bubbles if overlap(room, box) > 0.01] == []
    assert all(inside(box, screen) for box in (layout.raft, *bubbles))


@pytest.mark.parametrize("screen", SCREENS + FRAMES, ids=str)
def test_nothing_lies_in_anothers_room(screen):
    for layout in layouts(screen):
        check_rooms(layout)


@pytest.mark.parametrize("size", MAIN_SIZES, ids=str)
def test_nor_in_the_replay(size):
    screen = Box(0, 0, *size)
    replay = ReplayLayout(screen)
    for layout in layouts(screen, replay.shore):
        check_rooms(layout)
    controls = replay.shore, replay.scrubber, replay.back, replay.play, replay.step
    assert all(overlap(a, b) < 0.01 for a, b in combinations(controls, 2))


def check_eaters(board):
    spouts = [board.outside(channel, 0).middle for channel in board.plan.channels]
    for channel, spout in enumerate(spouts):
        eater = board.eater(channel)
        assert min(spouts, key=lambda it: dist(it, eater.middle)) == spout
        assert eater.width >= board.stand(channel).width
        for facing in (0, 90, 180, 270):
            jaws = board.spot(channel, facing).jaws.middle
            assert min(spouts, key=lambda it: dist(it, jaws)) == spout
            outside, aside = board.from_mouth(channel, *jaws)
            assert min(abs(outside), abs(aside)) <= 0.5  # in front of the spout, or beside its very end
            assert dist(jaws, spout) <= 1.5 * board.unit
    return spouts


@pytest.mark.parametrize("screen", SCREENS + FRAMES, ids=str)
def test_every_eater_is_nearer_to_its_own_spout_than_to_any_other_and_covers_nothing(screen):
    for board in {layout.board for layout in layouts(screen)}:
        spouts = check_eaters(board)
        for channel, other in permutations(CHANNELS, 2):
            eater, mark = board.eater(channel), board.mark(other)
            assert not touches(eater, WAITING, board.windows[other])
            assert dist(eater.middle, mark.middle) >= WAITING * eater.width + mark.width / 2
            assert dist(eater.middle, board.eater(other).middle) >= 0.39 * (
                eater.width + board.eater(other).width
            )
            thing = board.things[channel].middle
            assert dist(thing, spouts[channel]) < 0.85 * dist(thing, spouts[other])


@pytest.mark.parametrize("size", MAIN_SIZES, ids=str)
def test_so_is_the_eater_in_every_crater(size):
    for plan in {puzzle.crater.plan for puzzle in PUZZLES.values()}:
        check_eaters(PuzzleLayout(Box(0, 0, *size), plan, 4).board)


@pytest.mark.parametrize("plan", PLANS.values(), ids=PLANS)
@pytest.mark.parametrize(
    ("size", "flat", "least"),
    [
        ((1024, 768), False, 170),
        ((768, 1024), False, 170),
        ((1024, 768), True, 160),
        ((390, 844), False, 105),
        ((844, 390), False, 105),
        ((320, 568), False, 72),
    ],
)
def test_eaters_are_large_and_waiting_dragons_all_alike(plan, size, flat, least):
    layout = ShoreLayout(Box(0, 0, *size), plan, 4, flat)
    board = layout.board
    assert board.rim.width >= 0.58 * min(size)
    assert min(board.eater(channel).width for channel in CHANNELS) >= least
    assert len({round(board.stand(channel).width) for channel in CHANNELS}) == 1
    assert len({round(layout.home(seat).width) for seat in range(4)}) == 1


@pytest.mark.parametrize("size", [(1024, 768), (768, 1024), (1180, 820), (960, 600), (390, 844), (844, 390)])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_on_the_table_a_players_things_lie_on_their_side_and_face_them(size, players):
    for seat in range(players):
        layout = ShoreLayout(Box(0, 0, *size), PLANS["classic"], players, lying_flat=True, pusher=seat)
        towards = 1j * 1j ** (layout.facing(seat) // 90)
        room, facing = layout.bubble(seat)
        assert facing == layout.facing(seat)
        # At the end of a phone, the raft and the bubble are in the middle, between two players.
        for box, least in (
            (layout.nests[seat], 0.25),
            *((it, 0.25 if min(size) > 500 else -0.001) for it in (layout.raft, room)),
        ):
            assert ((complex(*box.middle) - complex(*layout.screen.middle)) / towards).real > least * min(
                size
            )
        along = (complex(*layout.slots[0].middle) - complex(*layout.bag.middle)) / towards
        assert along.imag < -1 or (abs(along.imag) < 1 and along.real > 0)  # as one reads: rightward, or down
