import re
from itertools import pairwise
from xml.etree import ElementTree

from game.present.figures.babies import BABIES, Pose, baby
from game.present.figures.egg import egg
from game.present.ui.texts import ASSETS


def drawings(node):
    return tuple(part.svg for part in node.walk() if part.svg)


def test_each_baby_has_its_own_name_look_sound_and_dance():
    styles = (ASSETS / "styles/figures/babies.css").read_text("utf-8")
    dances = {re.search(rf"\.baby-{one.name.lower()} {{ --dance: (.+);", styles)[1] for one in BABIES}
    looks = {drawings(baby(number)) for number in range(len(BABIES))}
    assert len(dances) == len(looks) == len({tuple(one.call) for one in BABIES}) == 12


def test_every_pose_is_a_small_picture_of_its_own():
    for number in range(len(BABIES)):
        poses = {drawings(baby(number, pose)) for pose in Pose}
        assert len(poses) == len(Pose)
        assert all(len(list(ElementTree.fromstring(svg).iter())) < 60 for pose in poses for svg in pose)


def test_each_crack_of_an_egg_adds_lines_and_keeps_those_before():
    lines = [
        ElementTree.fromstring(egg("green", cracks).svg)[-1].get("d").split("M")[1:] for cracks in range(4)
    ]
    assert lines[0] == []
    assert all(set(fewer) < set(more) for fewer, more in pairwise(lines))
