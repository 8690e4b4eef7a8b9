"""The bite: what it shows, what it looks like to the others, and that it holds nothing up."""

import random
import re
from collections import Counter
from xml.etree import ElementTree

import pytest

from game.core import Chip
from game.present.board.animation import FORESIGHT
from game.present.board.eating.meals import CATCH, WHOLE_BITE
from game.present.board.eating.puppet import GOBBLE, REACTIONS, Bite, Eater, puppet
from game.present.board.spot import Spot
from game.present.family.document import OUTFITS
from game.present.family.dragons import Look
from game.present.figures import rig
from game.present.figures.babies import BABIES
from game.present.figures.pictures import Mood, dragon
from game.present.ui.animator import HURRY
from game.present.ui.geometry import Box
from game.present.ui.texts import ASSETS
from tests.present.sizes import overlap
from tests.present.tablet import TWO, Tablet

SPOT = Spot.around(Box(0, 0, 200, 200), Box(0, 0, 400, 400))


@pytest.mark.parametrize("colour", rig.PALETTES)
def test_every_mood_and_reaction_is_whole_markup_in_the_dragons_own_colours(colour):
    styles = (ASSETS / "styles/board/bite.css").read_text("utf-8")
    look = Look(colour, OUTFITS[len(colour) - 1])
    drawings = [dragon(look, mood, turn=turn).svg for mood in Mood for turn in (None, "left")]
    for chip, reactions in REACTIONS.items():
        puppets = [puppet("", Eater(look, 3), Bite(chip, it, 3, 480, 300, 1), SPOT) for it in reactions]
        drawings += [node.svg for it in puppets for node in it.walk() if node.svg]
    for drawing in drawings:
        ElementTree.fromstring(f"<all>{drawing}</all>")
        assert (rig.PALETTES["green"][0] in drawing) == (colour == "green")
        for layer in re.findall(r'<i class="([\w-]+)', drawing):
            assert re.search(rf"\.{layer}[ ,)]", styles), f"{layer} has no style"


def test_every_chip_widens_the_belly_and_a_game_doubles_it():
    widths = [float(re.search(r"c-\d+ 0 -([\d.]+)", rig.body("blue", n, None))[1]) for n in range(31)]
    assert widths == sorted(set(widths))
    assert widths[16] >= 2 * widths[0]


@pytest.mark.parametrize("count", [1, 2, 7, 20])
def test_a_closed_belly_has_a_lump_for_each_chip_and_tells_no_colour(count):
    body = rig.body("pink", count, None)
    assert len(set(re.findall(r"M(\d+ \d+)h0", body))) == count
    assert not any(colour in body for colour in rig.CHIP_COLOURS.values())


@pytest.mark.parametrize("number", range(len(BABIES)))
def test_a_baby_eats_as_a_dragon_does_and_loves_its_favourite(number):
    for chip in Chip:
        meal = puppet("", Eater(number, 0), Bite(chip, REACTIONS[chip][0], 1, 480, 300, 1), SPOT)
        catching, chewing, reacting = (pose for it in meal.walk() if (pose := it.attributes.get("data_pose")))
        assert (catching, chewing, reacting == "love") == ("open", "chew", chip is BABIES[number].favourite)


@pytest.mark.parametrize("count", [0, 1, 7, 20, 99])
def test_an_open_belly_shows_each_chip_once(count):
    chips = tuple(random.Random(count).choices(list(Chip), k=count))
    body = rig.body("pink", count, chips)
    dots = {
        chip: re.findall(f'"{colour}" [^>]*d="([^"]*)', body) for chip, colour in rig.CHIP_COLOURS.items()
    }
    spots = [(chip, spot) for chip, paths in dots.items() for spot in "".join(paths).split("M")[1:]]
    assert Counter(chip for chip, _ in spots) == Counter(chips)
    assert len({spot for _, spot in spots}) == count


class Feeding:
    """A game in which the dragons stand at their channels, and the test drops the chips."""

    def __init__(self, query=""):
        self.tablet = Tablet(f"{TWO}&lessons=off&{query}").play_until("push").wait().let_pass(1000)
        self.board = self.tablet.screen.board

    def drop(self, *chips, seat=0, wait=0):
        for chip in chips:
            edge = self.board.layout.outside(self.board.dragons.places[seat], 0)
            self.board.dragons.bite(seat, chip, edge)
        self.tablet.app.page.flush()
        self.tablet.let_pass(wait)
        return self

    def eating(self, seat=0):
        return self.tablet.root.find(f"dragon{seat}").attributes["data_eating"]

    def puppet(self):
        """The last figure: a meal shows the catcher first."""
        return [node for node in self.tablet.root.find("dragon0").walk() if "data_mood" in node.attributes][
            -1
        ]

    def number(self, name):
        return float(re.search(rf"--{name}:([\d.]+)", self.tablet.having("meal")[0].style)[1])


@pytest.mark.parametrize("chip", Chip)
def test_a_colour_has_three_reactions_that_take_turns(chip):
    feeding = Feeding()
    shown = [feeding.drop(chip, wait=1200).puppet().attributes["class"].split()[3] for _ in range(4)]
    assert len(set(shown)) == 3
    assert shown[3] == shown[0]


def test_good_bites_build_up_until_a_grey_one():
    feeding = Feeding()
    chips = Chip.RED, Chip.YELLOW, Chip.RED, Chip.ORANGE, Chip.GREY, Chip.RED
    shown = [feeding.drop(chip, wait=1200).puppet().svg for chip in chips]
    assert ["b-stars" in svg for svg in shown] == [False, True, True, True, False, False]
    assert ["b-rays" in svg for svg in shown] == [False, False, True, True, False, False]


@pytest.mark.parametrize(("chip", "mood"), [(Chip.RED, "admire"), (Chip.GREY, "worry")])
def test_the_others_look_on_until_the_eater_is_back(chip, mood):
    feeding = Feeding()
    tablet, stand = feeding.tablet, feeding.tablet.box_of("dragon0")
    assert feeding.drop(chip, wait=CATCH + 1).eating() == chip
    tablet.app.page.request_draw()
    tablet.app.page.flush()
    assert tablet.dragon(1).attributes["data_mood"] == mood
    tablet.let_pass(WHOLE_BITE - CATCH)
    assert (feeding.eating(), tablet.box_of("dragon0")) == (None, stand)
    assert tablet.dragon(1).attributes["data_mood"] in ("wait", "lean")


@pytest.mark.parametrize("query", [TWO, "puzzle=1-1", "screen=playground"])
def test_a_rotation_leaves_no_eater_where_the_volcano_was(query):
    tablet = Tablet(f"{query}&lessons=off")
    if query == TWO:
        tablet.play_until("push")
    board = tablet.wait().screen.board
    board.dragons.bite(0, Chip.RED, board.layout.outside(0, 0))
    tablet.app.page.flush()
    assert tablet.having("bite")
    tablet.app.resize(Box(0, 0, 390, 844))
    tablet.app.page.flush()
    box = board.layout.eater if tablet.having("bite") else board.layout.stand
    assert tablet.box_of("dragon0") == pytest.approx(box(board.dragons.places[0]), abs=0.1)


def test_two_dragons_eat_at_once_side_by_side():
    feeding = Feeding().drop(Chip.RED).drop(Chip.GREY, seat=1)
    assert (feeding.eating(0), feeding.eating(1)) == ("red", "grey")
    a, b = (feeding.tablet.box_of(f"dragon{seat}") for seat in (0, 1))
    assert overlap(a, b) <= a.width / 8


def test_two_chips_at_once_both_fly_in_and_each_has_its_reaction():
    feeding = Feeding().drop(Chip.YELLOW, Chip.GREY)
    assert len(feeding.tablet.having("snack")) == 2
    assert feeding.eating() == "yellow"
    assert feeding.drop(wait=WHOLE_BITE + 1).eating() == "grey"
    assert feeding.drop(wait=WHOLE_BITE).eating() is None


def test_a_dragon_that_a_computer_feeds_without_a_pause_has_time_to_react():
    feeding = Feeding().drop(Chip.RED, wait=990).drop(Chip.YELLOW, wait=990)
    reacting = feeding.puppet()
    assert feeding.number("chew") == GOBBLE
    assert feeding.drop(Chip.GREY, wait=100).puppet() is reacting
    assert feeding.drop(wait=100).eating() == "grey"


def test_a_bite_follows_the_pace():
    slow, usual, fast = (Feeding(f"speed={speed}").drop(Chip.RED) for speed in ("slow", "normal", "fast"))
    assert slow.number("ms") > usual.number("ms") > fast.number("ms")
    assert [it.drop(wait=WHOLE_BITE - 1).eating() for it in (usual, fast)] == ["red", None]
    assert slow.drop(wait=WHOLE_BITE + 1).eating() == "red"
    instant = Feeding("speed=instant").drop(Chip.RED)
    assert (instant.eating(), instant.board.dragons.eaten[0]) == (None, 1)


def test_a_hurried_push_cuts_the_catch_and_the_chewing_short():
    feeding = Feeding()
    tablet = feeding.tablet
    while not tablet.having("bite"):
        tablet.press(tablet.next_key()).after_a_frame().app.animator.hurry()
        tablet.wait()
    style = tablet.having("meal")[0].style
    assert "--ms:1.00ms" in style
    assert f"--catch:{(FORESIGHT + CATCH) / HURRY:.0f}ms;--chew:120;" in style


def test_the_eater_waits_with_its_mouth_open_before_the_chip_drops_and_eats_it_once():
    tablet = Tablet(TWO)
    while not tablet.having("bite"):
        tablet.clock.tick() if tablet.busy else tablet.press(tablet.next_key())
    (bite,), dragons = tablet.having("bite"), tablet.screen.board.dragons
    assert (tablet.having("snack"), sum(dragons.eaten)) == ([], 0)
    tablet.let_pass(FORESIGHT)
    assert (tablet.having("bite"), len(tablet.having("snack")), sum(dragons.eaten)) == ([bite], 1, 1)


def test_a_dragon_at_a_flat_tablet_eats_turned_to_its_player():
    feeding = Feeding("mode=table").drop(Chip.RED).drop(Chip.RED, seat=1)
    turns = [node.style.partition(";")[0] for node in feeding.tablet.having("facing")]
    assert turns == ["rotate:0deg"] * 2 + ["rotate:180deg"] * 2  # each one's catcher, and its eater


def test_the_game_goes_on_during_a_bite_which_outlasts_the_turn():
    tablet, seen = Tablet(f"{TWO}&lessons=off&volcano=little"), set()
    while seen != {"push", "roll"}:
        tablet.let_pass(WHOLE_BITE).wait()
        key, began, pushing = tablet.next_key(), tablet.now, tablet.phase == "push"
        tablet.tap(key)
        if tablet.having("bite"):
            seen.add(tablet.phase)
        assert not pushing or tablet.phase != "push" or tablet.now - began <= 1200
    tablet.let_pass(WHOLE_BITE)
    assert not tablet.having("bite")
    assert tablet.box_of("dragon0").width == pytest.approx(tablet.screen._shore.layout.home(0).width, abs=0.1)


def test_an_eater_stays_at_its_spout_when_its_turn_ends_and_leaves_before_another_lands_there():
    feeding = Feeding().drop(Chip.RED)
    board, tablet = feeding.board, feeding.tablet
    channel, animator = board.dragons.places[0], tablet.app.animator
    animator.play(board.dragons.fly(board.layout, {0: None, 1: None}), lambda: None)
    feeding.drop(wait=1200)
    assert tablet.box_of("dragon0") == pytest.approx(board.layout.eater(channel), abs=0.1)
    animator.play(board.dragons.fly(board.layout, {1: channel}), lambda: None)
    assert feeding.drop().eating() is None
    assert tablet.box_of("dragon0") == pytest.approx(tablet.screen._shore.layout.home(0), abs=0.1)


@pytest.mark.parametrize("slowed", [1, 3.5])
def test_a_script_can_wait_for_the_whole_bite(slowed):
    feeding, ended = Feeding().drop(Chip.RED), []
    tablet, began = feeding.tablet, feeding.tablet.now
    tablet.app.animator.play(feeding.board.dragons.until_eaten(), lambda: ended.append(tablet.now), slowed)
    tablet.let_pass(2 * WHOLE_BITE)
    assert WHOLE_BITE <= ended[0] - began <= WHOLE_BITE + 101


def test_a_dialog_ends_a_bite():
    feeding = Feeding().drop(Chip.RED)
    feeding.tablet.tap("settings", "close")
    assert feeding.eating() is None


def test_only_a_belly_with_chips_in_it_rattles():
    feeding = Feeding()
    for sound in ("purr", "rattle"):
        feeding.board.dragons.rattle(0)
        assert feeding.tablet.sounds[-1] == sound
        feeding.drop().drop(Chip.RED, wait=WHOLE_BITE + 1)


@pytest.mark.parametrize("chip", Chip)
def test_nobody_laughs_at_a_miss(chip):
    feeding = Feeding()
    board = feeding.board
    board.dragons.see_miss(board.layout, chip, board.dragons.places[0])
    feeding.drop()
    assert feeding.puppet().attributes["data_mood"] == ("relieved" if chip is Chip.GREY else "miss")
