import re
from itertools import pairwise
from xml.etree import ElementTree

import pytest

from game.core import PLANS as BOARDS
from game.core import TrackPlan
from game.present.board.drawing import MARGIN, foot, volcano_svg
from game.present.board.drawing.picture import arches
from game.present.board.drawing.shape import NEAR, face_spot, lip
from game.present.figures.ground import islet
from game.present.ui.geometry import Box
from game.puzzles.craters import FLIPS, NAMES, crater

CRATERS = {name: crater(name).plan for name in (f"{name}-{flips}" for name in NAMES for flips in FLIPS)}
LOPSIDED = TrackPlan(  # the example of docs/volcano.md
    rim=(5.5, 4.5),
    mouths=[(-2.5, -4.5), (2, -4.5), (5.5, -1), (5.5, 2), (2, 4.5), (-1, 4.5), (-5.5, 2), (-5.5, -1.5)],
    tracks=[
        [(-2.5, -7.5), (-2.5, -3.5), (-2.8, -2.5), (-3.5, -1.8), (-4.5, -1.5), (-8.5, -1.5)],
        [(8.5, -1), (1, -1), (0, -0.7), (-0.7, 0), (-1, 1), (-1, 7.5)],
        [(2, -7.5), (2, 7.5)],
        [(-8.5, 2), (8.5, 2)],
    ],
    crossings=[(2, -1), (2, 2), (-1, 2)],
    window_depth=2.25,
)
LARGE = {**BOARDS, "lopsided": LOPSIDED}
PLANS = LARGE | {name: CRATERS[f"{name}-"] for name in ("line", "plus", "hash", "wave", "volcano")}


def each(plans):
    return pytest.mark.parametrize("plan", plans.values(), ids=plans)


def paths(plan, lid, name):
    return [
        path.get("d") for path in ElementTree.fromstring(volcano_svg(plan, lid)) if path.get("class") == name
    ]


def drawn(plan, lid, name):
    """The segments that the picture draws under a name, in chips."""
    segments = []
    for line in "".join(paths(plan, lid, name)).split("M")[1:]:
        numbers = [int(number) / 100 for number in line.split()]
        segments += pairwise(map(complex, numbers[::2], numbers[1::2]))
    return segments


def tracks(plan):
    return [(complex(*start), complex(*end)) for start, end in plan.segments]


def points_on(segments):
    return [start + (end - start) * n / 12 for start, end in segments for n in range(13)]


def gap(point, segments):
    def to(start, way):
        return abs(
            point - start - way * min(1, max(0, ((point - start) / way).real)) if way else point - start
        )

    return min(to(start, end - start) for start, end in segments)


def chip_places(plan, deeper_than=0):
    return [point for point in points_on(tracks(plan)) if plan.depth(point.real, point.imag) >= deeper_than]


@each(BOARDS)
def test_currents_run_exactly_where_hidden_chips_travel(plan):
    currents = drawn(plan, True, "v-current")
    assert all(gap(point, tracks(plan)) < 0.01 for point in points_on(currents))
    assert all(gap(point, currents) < 0.45 for point in chip_places(plan, plan.window_depth))


@each(LARGE)
def test_a_hidden_chip_is_inside_the_lip_and_a_shown_one_in_a_chute(plan):
    chutes = drawn(plan, True, "v-chute")
    for point in chip_places(plan, 0.25):
        if plan.in_window(point.real, point.imag):
            assert gap(point, chutes) < 0.01
        else:
            assert lip(plan, True).share(point) < 1.001


@each(LARGE)
def test_the_lip_never_hides_the_middle_of_a_chip_that_the_rules_show(plan):
    for corner, size, _ in arches(plan):
        for point in chip_places(plan):
            at = point - corner
            if 0 < at.real < size.real and 0 < at.imag < size.imag and plan.in_window(point.real, point.imag):
                assert lip(plan, True).share(point) > 0.97


@each(PLANS)
def test_without_the_lid_every_chip_lies_in_a_chute(plan):
    chutes = drawn(plan, False, "v-chute")
    assert all(gap(point, chutes) < 0.01 for point in chip_places(plan, 0.25))
    assert all(gap(point, tracks(plan)) < 0.01 for point in points_on(chutes))
    assert not paths(plan, False, "v-current")


def test_every_crater_has_a_face_on_its_near_flank_that_no_chip_covers():
    for name, plan in CRATERS.items():
        middle, width = face_spot(plan, NEAR)
        assert width > 0.85 and middle.imag > 0, name
        assert lip(plan, False).share(middle) > 1 > foot(plan).share(middle), name
        assert min(abs(chip - middle) for chip in chip_places(plan)) > 0.5 + 0.45 * width, name


@each(BOARDS)
def test_a_board_games_face_goes_to_the_middle_of_any_side(plan):
    middle, width = face_spot(plan, NEAR)
    assert abs(middle.real) < 1e-9
    for side in range(4):
        assert face_spot(plan, side) == pytest.approx((middle * 1j ** (side - 2), width))


@each(PLANS)
def test_the_picture_is_small_and_whole_and_safe_to_inline_twice(plan):
    for lid in (False, True) if plan in LARGE.values() else (False,):
        svg = volcano_svg(plan, lid)
        assert svg.count("<") < 60 and len(svg) < 28_000
        assert not re.search(r"style|filter|mask|\bid=", svg)
        numbers = [
            abs(int(number)) / 100 for number in re.findall(r"-?\d+", paths(plan, lid, "v-outline")[0])
        ]
        assert max(numbers[::2]) < plan.rim[0] + MARGIN and max(numbers[1::2]) < plan.rim[1] + MARGIN


@pytest.mark.parametrize("square", [0, 1])
def test_an_islets_sand_fills_its_box_whatever_its_coast(square):
    coasts = set()
    for shape in range(8):
        svg = islet(Box(0, 0, 300, 120), shape=shape, square=square).svg
        coasts.add(coast := re.search(r'class="wet" d="([^"]+)"', svg)[1])
        numbers = [int(number) for number in re.findall(r"-?\d+", coast)]
        edges = [sign * pick(numbers[axis::2]) for axis in (0, 1) for sign, pick in ((1, max), (-1, min))]
        assert edges == pytest.approx([500] * 4, rel=0.05)
    assert len(coasts) == 8
