import re
from itertools import pairwise
from math import dist
from xml.etree import ElementTree

import pytest

from game.core import CLASSIC, TrackPlan
from game.present.board.drawing import MARGIN, face_spot, volcano_svg
from game.present.board.drawing.channels import GROOVE, LAVA
from game.present.board.drawing.outline import foot
from game.present.board.drawing.spots import FACE_ASPECT, crater_radius


def grid(right, bottom, columns, rows):
    tracks = [((x, -bottom - 3), (x, bottom + 3)) for x in columns]
    tracks += [((-right - 3, y), (right + 3, y)) for y in rows]
    mouths = [(x, y) for x in columns for y in (-bottom, bottom)]
    mouths += [(x, y) for y in rows for x in (-right, right)]
    return TrackPlan((right, bottom), mouths, tracks, [(x, y) for x in columns for y in rows])


PLANS = {
    "classic": CLASSIC,
    "one track": grid(2.5, 1, [], [0]),
    "crossing": grid(2.5, 2.5, [0], [0]),
    "crossed twice": grid(2.5, 1.5, [-1, 1], [0]),
    "grid": grid(2.5, 2.5, [-1, 1], [-1, 1]),
    "tall": grid(3.2, 4, [-1, 1], [-1.5, 0.5]),
    "bend": TrackPlan((4, 4), [(-4, -1), (1, 4)], [[(-7, -1), (-1, -1), (0.4, -0.4), (1, 1), (1, 7)]]),
}
every_plan = pytest.mark.parametrize("plan", PLANS.values(), ids=PLANS)


def drawn(plan, lid, colour):
    """The segments that the picture strokes in a colour, in chips."""
    segments = []
    for element in ElementTree.fromstring(volcano_svg(plan, lid)).iter():
        if element.get("stroke") == colour:
            for line in element.get("d").split("M")[1:]:
                numbers = [int(number) / 100 for number in line.split()]
                segments += pairwise(zip(numbers[::2], numbers[1::2], strict=True))
    return segments


def points_on(segments):
    return [
        (x + (to_x - x) * n / 20, y + (to_y - y) * n / 20)
        for (x, y), (to_x, to_y) in segments
        for n in range(21)
    ]


def lies_on(point, segments):
    def gap(start, end):
        here, way = complex(*point) - complex(*start), complex(*end) - complex(*start)
        return abs(here - way * min(1, max(0, (here / way).real))) if way else abs(here)

    return any(gap(*segment) < 0.01 for segment in segments)


def track_points(plan, deeper_than=0):
    return [point for point in points_on(plan.segments) if plan.depth(*point) >= deeper_than]


@every_plan
def test_streams_lie_on_the_tracks_and_cover_all_that_the_lid_hides(plan):
    streams = drawn(plan, True, LAVA)
    assert all(lies_on(point, plan.segments) for point in points_on(streams))
    assert all(lies_on(point, streams) for point in track_points(plan) if not plan.in_window(*point))


@every_plan
def test_a_finger_can_trace_every_track_from_mouth_to_mouth(plan):
    marks = drawn(plan, True, LAVA) + drawn(plan, True, GROOVE)
    assert all(lies_on(point, marks) for point in track_points(plan))


@every_plan
def test_without_the_lid_the_tracks_are_grooves_and_nothing_is_lava(plan):
    grooves = drawn(plan, False, GROOVE)
    assert all(lies_on(point, grooves) for point in track_points(plan))
    assert all(lies_on(point, plan.segments) for point in points_on(grooves))
    assert LAVA not in volcano_svg(plan, lid=False)


@every_plan
def test_the_rock_stays_in_the_picture_and_leaves_the_mouths_free(plan):
    box = ElementTree.fromstring(volcano_svg(plan, lid=True)).get("viewBox").split()
    right, bottom = (100 * (half + MARGIN) for half in plan.rim)
    assert list(map(int, box)) == pytest.approx([-right, -bottom, 2 * right, 2 * bottom])
    for point in points_on(pairwise(foot(plan))):
        at_a_mouth = any(dist(point, mouth) < 0.6 for mouth in plan.mouths)
        assert -plan.depth(*point) <= (0.15 if at_a_mouth else MARGIN - 0.1)


@every_plan
def test_no_chip_covers_the_face(plan):
    x, y, width = face_spot(plan)
    assert width > 0.7
    for chip_x, chip_y in track_points(plan):
        beside, below = abs(chip_x - x) - width / 2, abs(chip_y - y) - width * FACE_ASPECT / 2
        assert dist((max(0, beside), max(0, below)), (0, 0)) >= 0.5


def test_the_classic_face_fills_the_lower_flank():
    x, y, width = face_spot(CLASSIC)
    assert x == 0 and y > 4 and width > 4


def test_there_is_a_crater_only_where_there_is_room():
    assert 1 < crater_radius(CLASSIC) <= 1.25
    assert crater_radius(PLANS["crossing"]) == crater_radius(PLANS["grid"]) == 0


@every_plan
@pytest.mark.parametrize("lid", [True, False])
def test_the_picture_is_small_and_safe_to_inline_twice(plan, lid):
    svg = volcano_svg(plan, lid)
    assert len(list(ElementTree.fromstring(svg).iter())) < 120
    assert not re.search(r"style|filter|mask|\bid=", svg)
