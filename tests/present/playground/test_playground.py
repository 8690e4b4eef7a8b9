import json
import random
from itertools import combinations

import pytest

from game.core import PLANS, Chip, Place, Push
from game.present.board.things import THINGS
from game.present.playground.feeding import BEACH, COLOURS, DRAGON, FULL_BABY, FULL_DRAGON, Feeding
from game.present.playground.layout import PlaygroundLayout
from game.present.ui.texts import LANGUAGES
from tests.present.sizes import SCREENS, inside, overlap
from tests.present.tablet import Storage, Tablet

SLOTS = {chip: f"chip{slot}" for slot, chip in enumerate(COLOURS)}


def family(babies=(), games=0):
    record = {"version": 2, "dragon": "pink", "babies": {"pink": list(babies)}, "games": {"pink": games}}
    return Storage({"lecker-lava:island": json.dumps(record)})


def playground(babies=(), query="", games=0, **options):
    return Tablet(f"screen=playground&{query}", family(babies, games), **options).wait()


def state(tablet):
    return tablet.screen._feeding


def pose(tablet, seat):
    return next(
        n.attributes["data_pose"]
        for n in tablet.root.find(f"dragon{seat}").walk()
        if "data_pose" in n.attributes
    )


def push_to(tablet, seat, chip):
    """Fill the volcano with a colour, and push from across until the eater gets a bite."""
    feeding = state(tablet)
    tablet.tap(SLOTS[chip], "fill")
    eaten = feeding.eaten[seat]
    while feeding.eaten[seat] == eaten:
        tablet.tap(f"channel{feeding.volcano.plan.across[feeding.places[seat]]}")


def drag(tablet, key, goal):
    start = tablet.wait().box_of(key).middle
    tablet.gestures.down(1, key, *start, tablet.now)
    tablet.gestures.move(1, *goal.middle)
    tablet.gestures.up(1, "", tablet.now)
    return tablet.wait()


def test_it_shows_whose_it_is_and_every_baby_and_no_word():
    tablet = playground(range(12))
    assert (tablet.phase, tablet.marks["data-whose"], tablet.marks["data-moves"]) == (
        "playground",
        "pink",
        "0",
    )
    shown = [node.attributes.get("data_baby") for node in tablet.root.walk()]
    assert sorted(number for number in shown if number is not None) == list(range(12))
    assert not any(node.text for node in tablet.root.walk() if "notice" not in node.attributes["class"])
    assert tablet.tap("home").phase == "setup"


def test_the_dragon_alone_grows_full_naps_and_wakes_and_then_all_rests():
    tablet = playground()
    for _ in range(FULL_DRAGON):
        push_to(tablet, DRAGON, Chip.YELLOW)
    assert state(tablet).tray.chips == tuple(SLOTS)
    tablet.wait(lambda: "Candy takes a nap." in tablet.announced)
    assert tablet.dragon(DRAGON).attributes["data_mood"] == "sleep"
    tablet.wait(lambda: not tablet.clock.timers)
    assert state(tablet).eaten == [0] and tablet.announced[-1] == "Candy is hungry again."


def test_a_baby_runs_to_what_drops_eats_it_there_and_goes_home():
    tablet = playground([0, 1, 2])
    feeding, homes = state(tablet), [tablet.box_of(f"dragon{seat}") for seat in (1, 2, 3)]
    tablet.tap(SLOTS[Chip.RED], "fill")
    while not any(feeding.eaten):
        tablet.tap("channel0")
    assert feeding.eaten == [0, 0, 1, 0]  # Lulu loves red
    assert tablet.root.find("dragon2").attributes["data_eating"] == "red" and not tablet.having("lying")
    assert "Lulu dances for joy!" in tablet.announced[-1]
    assert tablet.root.find(f"channel{feeding.places[2]}").attributes["aria_disabled"]
    tablet.wait(lambda: not tablet.clock.timers)
    assert [tablet.box_of(f"dragon{seat}") for seat in (1, 2, 3)] == homes and len(
        tablet.having("to-push")
    ) == 7


def test_a_full_baby_naps_until_a_tap_wakes_it():
    tablet = playground([3])
    for _ in range(FULL_BABY):
        drag(tablet, SLOTS[Chip.RED], tablet.box_of("pick1"))
    tablet.wait(lambda: pose(tablet, 1) == "burp").wait(lambda: pose(tablet, 1) == "sleep")
    assert "drops on the sand" in tablet.tap("channel0").announced[-1] and pose(tablet, 1) == "sleep"
    assert pose(tablet.tap("pick1"), 1) == "happy" and state(tablet).eaten[1] == 0


def test_the_crab_fetches_what_nobody_caught_and_goes_back():
    tablet = playground()
    home = tablet.box_of("poke2")
    while not tablet.having("lying"):
        tablet.tap("channel0")
    chip = tablet.box_of("missed0")
    tablet.wait(lambda: tablet.having("fed"))
    assert tablet.box_of("poke2").middle == pytest.approx(chip.middle, abs=0.2)
    tablet.wait(lambda: not tablet.clock.timers)
    assert (tablet.box_of("poke2"), tablet.having("lying")) == (home, [])


@pytest.mark.parametrize("size", [(1024, 768), (390, 844)])
def test_the_crab_is_fed_by_a_tap_or_a_carried_chip(size):
    tablet = playground(size=size).tap(SLOTS[Chip.YELLOW], "poke2")
    assert tablet.announced[-1] == "The crab eats yellow." and tablet.having("fed")
    drag(tablet.let_pass(3000), SLOTS[Chip.GREY], tablet.box_of("poke2"))
    assert (tablet.announced[-1], tablet.marks["data-moves"]) == ("The crab eats grey.", "0")


def test_everything_that_is_drawn_answers_a_tap():
    tablet = playground([0])
    chips = [f"lava{index}" for index in range(len(tablet.having("disc")))]
    for key in (
        "eyes",
        "mouth",
        "rumble",
        "fill",
        "mix",
        "pick0",
        "pick1",
        *chips,
        *(f"poke{n}" for n in range(len(THINGS))),
    ):
        sounds = len(tablet.let_pass(3000).sounds)
        assert len(tablet.tap(key).sounds) > sounds, key


def test_a_tapped_chip_takes_the_chosen_colour_or_else_the_next():
    tablet = playground().tap(SLOTS[Chip.RED], "fill", SLOTS[Chip.YELLOW], "lava3", "lava5", "lava5")
    assert [disc.chip for disc in state(tablet).volcano.discs[3:6]] == [Chip.YELLOW, Chip.RED, Chip.GREY]


def test_anyone_can_be_tapped_or_carried_to_any_channel():
    tablet = playground(range(12))
    for channel in range(BEACH):
        drag(tablet, f"pick{channel + 1}", tablet.box_of(f"channel{channel}"))
        assert state(tablet).places[channel + 1] == channel
        tablet.tap("pick0", f"pick{channel + 1}")
        assert state(tablet).places[DRAGON] == channel
    assert tablet.marks["data-moves"] == "16"


def test_the_switch_changes_the_volcano_and_keeps_everyone_in_place():
    tablet = playground([0, 1]).tap("pick1", "channel2")
    places = list(state(tablet).places)
    for plan in ("classic", "little"):
        tablet.tap("switch")
        assert len(tablet.having("disc")) == len(state(tablet).volcano.discs)
        assert (state(tablet).volcano.plan, state(tablet).places) == (PLANS[plan], places)


@pytest.mark.parametrize(("seed", "lang"), list(enumerate(LANGUAGES)))
def test_drumming_on_everything_breaks_nothing(seed, lang):
    dice = random.Random(seed)
    tablet = playground(
        range((0, 1, 3, 4, 7, 12)[seed]), f"lang={lang}&speed={dice.choice(['normal', 'instant'])}"
    )
    for _ in range(70):
        keys = [n.key for n in tablet.root.walk() if n.tag == "button" and n.key not in ("home", "settings")]
        if dice.random() < 0.3:
            drag(tablet, dice.choice(keys), tablet.box_of(dice.choice(keys)))
        else:
            tablet.press(dice.choice(keys)).let_pass(dice.choice([50, 400, 1500]))
    tablet.wait(lambda: not tablet.clock.timers)
    assert not any(map(state(tablet).is_full, range(len(state(tablet).places))))


@pytest.mark.parametrize("babies", [0, 2, 3, 12])
def test_an_arrow_is_always_free_across_from_each_eater(babies):
    dice, feeding = random.Random(babies), Feeding([Chip.RED] * babies)
    for _ in range(200):
        feeding.picked, place = dice.randrange(1 + babies), dice.choice([*range(BEACH), *feeding.places])
        if feeding.allows(move := Place(place) if dice.random() < 0.85 else Push(Chip.RED, place)):
            feeding.play(move)
        places, across = feeding.places, feeding.volcano.plan.across
        assert len(set(places)) == len(places) and places[DRAGON] < BEACH
        assert not any(across[place] in places for place in places if place < BEACH)


@pytest.mark.parametrize("babies", [0, 1, 5, 12])
@pytest.mark.parametrize("plan", PLANS)
def test_all_that_is_pressed_fits_every_screen(plan, babies):
    for screen in SCREENS:
        at = PlaygroundLayout(screen, PLANS[plan], babies)
        boxes = [at.home, at.pause, at.bag, at.switch, *at.slots, *at.homes, *map(at.button, range(BEACH))]
        assert all(inside(box, screen) and min(box[2:]) >= 43.9 for box in boxes), screen
        assert all(overlap(a, b) < 0.5 for a, b in combinations(boxes, 2)), screen


def buttons(tablet):
    return [node.key for node in tablet.root.walk() if node.tag == "button"]


def test_only_tapping_the_egg_leads_on_and_a_reload_keeps_it():
    tablet = playground(games=1).tap("egg", "egg")
    assert (tablet.phase, buttons(tablet)) == ("hatching", ["egg"])
    tablet = tablet.reloaded().wait().tap("egg", "egg", "egg")
    assert tablet.spoken[-1] == "Hello, Pip! Pip loves yellow lava."
    assert tablet.reloaded().wait().phase != "hatching"
    assert tablet.tap("playground").root.find("pick1").attributes["data_baby"] == 0


def test_two_eggs_hatch_one_after_the_other():
    tablet = playground(games=3).tap("egg", "egg", "egg", "next")
    assert buttons(tablet) == ["egg"]
    assert len(state(tablet.tap("egg", "egg", "egg", "next")).places) == 3
