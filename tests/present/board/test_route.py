"""The glow shows where a push went, and nothing else."""

from dataclasses import replace
from itertools import pairwise

import pytest

from game.core import CHANNELS, CLASSIC, Chip, Volcano
from game.core.chance import SET_UP, Chance
from game.core.plan import distance
from game.present.board.glow import Glow
from game.present.board.layout import BoardLayout
from game.present.board.route import route_between, route_of
from game.present.board.stretches import stretches_of
from game.present.ui.geometry import Box
from game.puzzles import PUZZLES

PLANS = list(dict.fromkeys([CLASSIC, *(puzzle.start().volcano.plan for puzzle in PUZZLES.values())]))


def pushes():
    for seed in range(12):
        volcano = Volcano.filled(Chance(seed, SET_UP))
        for channel in CHANNELS:
            outcome = volcano.push(Chip.RED, channel, None)
            volcano = outcome.volcano
            yield channel, outcome


def reached(start, glows):
    found = [start]
    for here in found:
        for points in (stretches_of(CLASSIC)[glow.stretch].points for glow in glows):
            if here in (ends := (points[0], points[-1])):
                found += [end for end in ends if end not in found]
    return found


def test_the_classic_plan_has_eight_arms_and_four_arcs():
    ends = [sum(end in CLASSIC.mouths for end in (s.points[0], s.points[-1])) for s in stretches_of(CLASSIC)]
    assert sorted(ends) == [0] * 4 + [1] * 8


@pytest.mark.parametrize("plan", PLANS, ids=repr)
def test_stretches_lie_on_the_tracks_and_join_every_mouth_and_crossing(plan):
    stretches = stretches_of(plan)
    assert {end for s in stretches for end in (s.points[0], s.points[-1])} == {*plan.mouths, *plan.crossings}
    samples = [sample for stretch in stretches for sample in stretch.samples]
    assert max(distance(point, plan.confine(*point)) for point in samples) < 0.1


def test_the_brightest_light_leads_from_the_finger_to_each_chip_that_drops():
    drops = 0
    for channel, outcome in pushes():
        route = route_of(CLASSIC, outcome.shoved)
        bright = [glow for glow in route if glow.brightness > 0.6]
        if outcome.dropped:
            drops += 1
            lit_mouths = set(reached(CLASSIC.mouths[channel], bright)[1:]) & set(CLASSIC.mouths)
            assert lit_mouths == {CLASSIC.mouths[disc.channel] for disc in outcome.dropped}
        assert min(glow.begins for glow in route) == 0
    assert drops > 60


def test_a_route_is_the_same_whatever_the_chips_are():
    for _, outcome in pushes():
        route = route_of(CLASSIC, outcome.shoved)
        assert route == route_of(
            CLASSIC, replace(outcome.shoved, chips=(Chip.GREY,) * len(outcome.shoved.chips))
        )


def test_a_likely_route_runs_from_one_mouth_to_the_other():
    route = sorted(route_between(CLASSIC, 5, 2), key=lambda glow: glow.begins)
    assert reached(CLASSIC.mouths[5], route)[-1] == CLASSIC.mouths[2]
    assert all(a.ends == pytest.approx(b.begins) for a, b in pairwise(route))


def test_a_lit_route_and_a_dotted_one_show_together_and_end_apart():
    glow, layout = Glow(lambda: None), BoardLayout(CLASSIC, Box(0, 0, 768, 768), 60)

    def shown():
        classes = [node.attributes["class"].split() for node in glow.node(layout).walk()]
        return sum("glow" in names for names in classes), sum("dotted" in names for names in classes)

    lit = route_between(CLASSIC, 0, 5)
    glow.show(route_between(CLASSIC, 1, 4), dotted=True)
    glow.show(lit)
    assert shown() == (len(lit), 1)
    glow.end_dotted()
    assert shown() == (len(lit), 0)
    glow.show(lit, dotted=True)
    glow.show()
    assert shown() == (0, 0)
