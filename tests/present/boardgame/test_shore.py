"""The nests, who sits in them, and whose turn it is."""

import pytest

from game.core import Chip
from game.present.board.eating.meals import CATCH, WHOLE_BITE
from tests.present.tablet import TWO, Tablet


def with_baby(number):
    tablet = Tablet(f"{TWO}&lessons=off")
    tablet.app.dragons.change("green", lambda dragon: dragon._replace(babies=(number,)))
    return tablet.reloaded()


def inside(node, attribute):
    return [it.attributes[attribute] for it in node.walk() if it.attributes.get(attribute) is not None]


def test_a_nest_holds_the_childs_baby_or_else_the_egg():
    tablet = with_baby(0)
    assert inside(tablet.root.find("nest0"), "data_baby") == [0]
    assert inside(tablet.root.find("nest1"), "data_baby") == []
    assert len(inside(tablet.root.find("nest1"), "data_cracks")) == 1


def test_the_buddy_sits_in_its_nest_and_a_fixed_level_has_nobody():
    tablet = Tablet("players=human,buddy,hard")
    assert len(inside(tablet.root.find("nest1"), "data_rank")) == 1
    assert tablet.root.find("companion2") is None


@pytest.mark.parametrize(("chip", "pose"), [(Chip.YELLOW, "happy"), (Chip.GREY, "comfort")])
def test_the_baby_cheers_a_bite_and_comforts_after_a_grey_one(chip, pose):
    tablet = with_baby(4).play_until("push").wait()
    board = tablet.screen.board
    board.dragons.bite(0, chip, board.layout.outside(0, 0))
    tablet.let_pass(CATCH + 1).app.page.request_draw()  # as the end of a push does
    tablet.app.page.flush()
    assert inside(tablet.root.find("nest0"), "data_pose") == [pose]
    assert inside(tablet.let_pass(WHOLE_BITE).root.find("nest0"), "data_pose") == ["idle"]


def test_the_turn_shows_in_a_colour_and_never_in_a_size():
    tablet = Tablet("players=human,human,human&seed=7&speed=instant&lessons=off")
    for _ in range(12):
        (nest,), colour = tablet.having("has-turn"), tablet.session.seats[tablet.game.to_move].dragon
        assert f"of-{colour}" in nest.attributes["class"]
        at_home = [place is None for place in tablet.game.places]
        sizes = {(home, tablet.box_of(f"dragon{seat}").width) for seat, home in enumerate(at_home)}
        assert len(sizes) == len(set(at_home))
        tablet.play_moves(1)


def test_only_a_team_has_a_heart_in_everyones_colours_at_each_nest():
    hearts = Tablet("players=human,easy,human&team=on").having("heart")
    assert [len(heart.children) for heart in hearts] == [3, 3, 3]
    assert not Tablet(TWO).having("heart")


def test_the_eye_and_the_take_back_are_there_only_when_they_can_act():
    tablet = Tablet(f"{TWO}&speed=instant&lessons=off")

    def shown():
        return [node.key for node in tablet.having("round")]

    assert shown() == ["hint", "settings"]
    tablet.play_until("push")
    assert shown() == ["undo", "hint", "settings"]
    tablet.play_moves(1)
    assert shown() == ["hint", "watch", "settings"]
