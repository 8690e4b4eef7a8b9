"""The flight fits any screen and any score, and keeps "Play again" away from fingers."""

import random
from itertools import combinations, pairwise
from math import dist

import pytest

from game.core import CLASSIC, Chip
from game.present.boardgame.flight.beats import trips_of
from game.present.boardgame.flight.cards import CardLayout
from game.present.boardgame.flight.layout import Frame
from game.present.boardgame.flight.trail import FIELD, Trail
from game.present.boardgame.shore.layout import ShoreLayout, facing_of
from game.present.ui.geometry import Box
from tests.present.sizes import SCREENS, inside, overlap

R, O, Y, G = Chip.RED, Chip.ORANGE, Chip.YELLOW, Chip.GREY  # noqa: E741
PHONE = Box(0, 0, 360, 640)
TABLES = [(players, lying_flat) for players in (2, 3, 4) for lying_flat in (False, True)]


def frame_of(screen, players, lying_flat, notes=2):
    return Frame(screen, players, [facing_of(players, seat) for seat in range(players) if lying_flat], notes)


def turned(box, degrees):
    return Box.around(*box.middle, box.height, box.width) if degrees % 180 else box


def apart(boxes):
    return all(overlap(a, b) <= 0.5 for a, b in combinations(boxes, 2))


@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_each_thing_has_a_room_of_its_own(screen):
    for players, lying_flat in TABLES:
        frame = frame_of(screen, players, lying_flat)
        cards = list(map(turned, frame.cards, frame.facings))
        counters = [turned(frame.counter(seat), frame.facings[seat]) for seat in range(players)]
        for boxes in (
            [*cards, frame.words, frame.map, frame.pause, *frame.buttons(3)],
            [*counters, frame.call, frame.pause, frame.skip, frame.hurry],
        ):
            assert apart(boxes), (players, lying_flat)
            assert all(inside(box, screen) and min(box[2:]) >= 43.9 for box in boxes), (players, lying_flat)


@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_the_trail_and_its_dragons_stay_in_sight(screen):
    chance = random.Random(str(screen))
    for players, lying_flat in TABLES:
        most = chance.choice((0, 6, 20, 63, 100))
        ends = [chance.choice((most, max(0, most - 1), chance.randint(0, most))) for _ in range(players)]
        trail = Trail(frame_of(screen, players, lying_flat), ends, [chance.randint(0, 40)], ())
        fields = [trail.field(number) for number in range(1, trail.fields + 1)]
        assert all(dist(a.middle, b.middle) > FIELD * trail.step for a, b in pairwise(fields))
        last_picture = map(trail.whole.of, (*fields, *trail.sights, *trail.last_stands))
        assert all(inside(box, trail.frame.map) for box in last_picture), (players, lying_flat, ends)
        assert all(overlap(a, b) < a.width / 10 for a, b in combinations(trail.last_stands, 2)), ends
        for seat, end in enumerate(ends):
            opening = (trail.perch(seat), *trail.spat(seat, 12))
            assert all(inside(trail.opening.of(box), screen) for box in opening)
            for field in range(end):
                assert inside(trail.following(field).of(trail.dragon(seat, field)), screen), (ends, field)
                assert inside(trail.still.of(trail.dragon(seat, field)), screen), (ends, field)


@pytest.mark.parametrize(
    ("players", "belly", "least"),
    [
        (4, (Y, O, O, *[R] * 8, G, G), 14),
        (4, (*[Y] * 3, *[O] * 4, *[R] * 16, G, G), 9),
        (2, (*[Y] * 7, *[O] * 7, *[R] * 34, G, G), 8.5),
        (2, (*[Y] * 8, *[O] * 10, *[R] * 56, *[G] * 12), 8),
    ],
)
def test_on_a_small_phone_every_chip_shows_and_the_spat_ones_lie_well_apart(players, belly, least):
    card = CardLayout(frame_of(PHONE, players, False).cards[0], has_ice=True, has_extra=True)
    (trip,) = trips_of([belly], team=False)
    terms = card.terms(trip)
    kept, spat = [box for term in terms for box in term.boxes], card.spat(len(trip.spat))
    assert sum(len(term.boxes) * term.chip.worth for term in terms) == trip.points
    assert apart([*kept, *spat, *(term.label for term in terms), card.score, card.name])
    assert all(card.panel.holds(*box.middle) and box.width >= least for box in kept)
    assert min(box.left for box in spat) - max(box.right for box in kept) > 60


@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_nothing_that_discards_appears_where_a_finger_just_was(screen):
    for players, lying_flat in ((2, False), (3, True), (4, False), (4, True)):
        frame, shore = (
            frame_of(screen, players, lying_flat),
            ShoreLayout(screen, CLASSIC, players, lying_flat),
        )
        for tapped in (frame.skip, frame.hurry, shore.die):
            assert all(overlap(button, tapped) <= 0 for button in frame.buttons(3))
