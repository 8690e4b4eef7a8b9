"""Pushing by hand."""

from cmath import rect
from functools import reduce
from itertools import product
from math import radians

import pytest

from game.core import Game, Pushed
from game.present.board.drags import REST
from game.present.board.grip import OFFER, SHOVE
from game.present.ui.geometry import Box
from tests.present.tablet import TWO, Tablet

SIZES = [(1024, 768), (768, 1024), (360, 640), (640, 360)]


class Finger:
    def __init__(self, size=(1024, 768), query=TWO, places=(0, 1)):
        self.tablet = Tablet(query, size=size).tap("roll", *(f"channel{place}" for place in places))
        self.layout = self.tablet.screen._shore.layout.board

    @property
    def pushes(self):
        return [
            (e.chip, e.channel)
            for e in self.tablet.after_a_frame().reloaded().game.history
            if isinstance(e, Pushed)
        ]

    def down(self, key):
        self.at = self.tablet.box_of(key).middle
        self.tablet.gestures.down(1, key, *self.at, self.tablet.now)
        return self

    def move(self, goal, step=4):
        start, way = complex(*self.at), complex(*goal) - complex(*self.at)
        steps = max(1, round(abs(way) / step))
        for point in (start + way * (n + 1) / steps for n in range(steps)):
            self.at = point.real, point.imag
            self.tablet.gestures.move(1, *self.at)
        return self

    def to(self, channel, outside, aside=0):
        return self.move(self.layout.outside(channel, outside, aside).middle)

    def inward(self, channel, pixels):
        return self.to(channel, self.layout.from_mouth(channel, *self.at)[0] - pixels / self.layout.unit)

    def up(self, key=""):
        self.tablet.gestures.up(1, key, self.tablet.now)
        self.tablet.wait()
        return self


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("channel", [2, 5, 7])
def test_the_move_is_saved_as_the_chip_touches_the_row_and_the_row_follows_the_finger(size, channel):
    finger = Finger(size).down(f"channel{channel}").inward(channel, 15)
    tablet = finger.tablet
    assert finger.pushes == []
    assert len(finger.inward(channel, 6).pushes) == 1
    tablet.let_pass(5000)  # stop, and it stops
    stopped = tablet.sought[-1]
    assert tablet.busy and OFFER < stopped < OFFER + SHOVE
    finger.inward(channel, -30)
    assert tablet.sought[-1] == stopped  # a push never goes back
    finger.inward(channel, 34)
    assert tablet.sought[-1] > stopped
    assert len(finger.up().pushes) == 1
    assert len(tablet.having("held")) == len(tablet.game.hand)


def test_the_rumble_follows_the_finger_and_a_full_push_ends_without_a_lift():
    finger = Finger().down("channel5").to(5, -2)
    assert finger.tablet.sounds.count("rumble") >= 3
    assert (finger.tablet.wait().game.moves, len(finger.to(5, 2).to(5, -2).up("channel5").pushes)) == (4, 1)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("channel", [2, 4, 7])
def test_a_chip_of_the_hand_is_carried_to_a_mouth_and_slid_in(size, channel):
    finger = Finger(size)
    chip = finger.tablet.game.hand[2]
    finger.down("chip2").move(finger.layout.rim.middle, step=1000).to(channel, -3).to(channel, 1.1)
    finger.tablet.let_pass(REST + 1)
    assert finger.pushes == []
    assert finger.to(channel, -0.3).pushes == [(chip, channel)]
    assert finger.up().tablet.session.tray.slots[2] is None


@pytest.mark.parametrize("size", SIZES)
def test_a_chip_that_is_carried_straight_to_an_arrow_goes_in_there_and_at_none_that_it_passes(size):
    for slot, goal in product((0, 3), (0, 1, 2, 4, 5, 7)):
        finger = Finger(size, "players=human,human&seed=3&speed=instant", places=(3, 6)).down(f"chip{slot}")
        start, way = complex(*finger.at), complex(*finger.layout.mark(goal).middle) - complex(*finger.at)
        for point in (start + way * step / 40 for step in range(1, 41)):
            finger.move((point.real, point.imag)).tablet.let_pass(40)
        pushed = [event for event in finger.up().tablet.game.history if isinstance(event, Pushed)]
        assert [event.channel for event in pushed] == [goal]


def test_a_chip_that_is_carried_on_into_a_mouth_goes_in_when_it_is_let_go():
    finger = Finger().down("chip0").to(4, 1.5).to(4, -1)
    assert finger.pushes == []
    assert [channel for _, channel in finger.up().pushes] == [4]


def test_before_it_touches_the_finger_may_leave_and_nothing_is_given_away():
    finger = Finger()
    tablet, stored = finger.tablet, dict(finger.tablet.storage)
    drawn = [node.key for node in tablet.having("disc")]
    finger.down("channel5").tablet.let_pass(300)
    assert tablet.held and not any("chip-" in node.attributes["class"] for node in tablet.having("entering"))
    finger.inward(5, 15).inward(5, -40).up("channel5")
    assert (tablet.storage, [node.key for node in tablet.having("disc")]) == (stored, drawn)
    assert (tablet.having("glow"), tablet.carried["chip0"]) == ([], None)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("slot", range(6))
def test_lifting_a_chip_a_little_only_chooses_it(size, slot):
    for dx, dy in ((0, -48), (-48, 0)):
        finger = Finger(size, TWO + "&speed=instant").down(f"chip{slot}")
        finger.move((finger.at[0] + dx, finger.at[1] + dy)).up()
        assert (finger.tablet.game.moves, finger.tablet.session.tray.chosen) == (3, slot)


def test_a_wipe_outward_or_across_an_arrow_is_no_push():
    assert Finger().down("channel5").to(5, 2.2).up("channel5").pushes == []
    assert Finger().down("chip0").to(4, 1.3, -3).to(5, 1.3, 3).up().pushes == []


def test_a_tap_finishes_a_push_that_a_resting_finger_holds():
    finger = Finger().down("channel5").inward(5, 24)
    finger.tablet.let_pass(1000).gestures.down(2, "", 5, 5, finger.tablet.now)
    assert finger.tablet.wait().game.moves == 4


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("channel", [2, 5, 7])
@pytest.mark.parametrize(("degrees", "pushes"), [(-44, 0), (-32, 0), (-20, 1), (20, 1), (32, 0), (44, 0)])
def test_a_stroke_more_than_30_degrees_off_the_channel_pushes_nothing(size, channel, degrees, pushes):
    finger = Finger(size, TWO + "&speed=instant").down(f"channel{channel}")
    goal = complex(*finger.at) + rect(90, radians(90 + 90 * (channel // 2) + degrees))
    assert finger.move((goal.real, goal.imag)).up().tablet.game.moves == 3 + pushes


@pytest.mark.parametrize("key", ["channel5", "chip0"])
def test_a_drag_that_outlasts_a_rotation_ends_harmlessly(key):
    finger = Finger().down(key)
    finger.move((finger.at[0], finger.at[1] - 14)).tablet.app.resize(Box(0, 0, 768, 1024))
    assert finger.to(5, 1.2).to(5, -1).up("channel5").pushes == []
    assert finger.tablet.carried["chip0"] is None


def test_pushes_are_solved_while_the_child_chooses(monkeypatch):
    tablet = Tablet(TWO).tap("roll", "channel0", "channel1", "chip2").let_pass(500)
    assert not any(name == "ahead" for name in tablet.clock.timers)
    with monkeypatch.context() as patch:
        patch.setattr("game.core.solver.shove_in_steps", None)
        tablet.press("channel4").after_a_frame()
    assert as_played_afresh(tablet.game) == tablet.game and tablet.game.moves == 4


def test_a_tap_sends_the_chip_off_before_any_work_and_the_next_frame_sets_the_whole_push_going():
    tablet = Finger().tablet
    root, stored = tablet.root, dict(tablet.storage)
    tablet.press("channel5")
    assert (tablet.sent, tablet.busy, tablet.root, tablet.storage) == (["chip0"], True, root, stored)
    tablet.animated.clear()
    assert tablet.after_a_frame().reloaded().game.moves == 4
    assert tablet.sought == [17] and any(key.startswith("disc") for key in tablet.animated)


def test_a_push_that_is_cut_off_before_it_is_made_leaves_the_chip_in_the_hand():
    tablet = Finger().tablet.press("channel5")
    tablet.app.resize(Box(0, 0, 768, 1024))
    assert (tablet.let_pass(2000).game.moves, tablet.sent) == (3, [])
    assert tablet.tap("channel5").game.moves == 4


def test_a_jam_moves_no_row_that_was_set_up_for_another_channel(monkeypatch):
    finger = Finger().down("channel2")
    assert finger.tablet.let_pass(300).held
    monkeypatch.setattr("game.core.volcano.Volcano._frames", lambda *_: None)
    finger.up().down("channel5").inward(5, 24).tablet.after_a_frame()
    assert "stuck" in finger.tablet.sounds and not finger.tablet.held


def as_played_afresh(game):
    return reduce(lambda so_far, move: so_far.play(move)[0], game.moves_played(), Game.new(2, 7))
