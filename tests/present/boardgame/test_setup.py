"""Choosing who plays."""

import pytest

from game.present.family.seats import DRAGONS
from game.present.session.location import Location, ScreenName
from game.present.ui.geometry import Box
from tests.present.tablet import TWO, Tablet


def title(tablet):
    """A new visit to the plain address."""
    return Tablet(storage=tablet.storage)


def players(seats):
    return {seat.dragon: seat.player for seat in seats}


def chosen(tablet):
    return {node.key for node in tablet.having("choice") if node.attributes["aria_pressed"]}


def test_set_up_needs_two_dragons_and_the_stroked_one_starts():
    tablet = Tablet().tap("wake-pink", "start")
    assert tablet.text_of("caption") == "Wake another dragon, or tap the robot!"
    tablet.gestures.type("name-pink", "<b>Zoë\x00🐉" + "x" * 40)
    tablet.tap("wake-green", "start", "wake-pink")
    green, pink = tablet.match.seats
    assert (pink.name, tablet.game.to_move) == ("<b>Zoë🐉" + "x" * 13, 1)
    assert title(tablet).screen.choices.lineup == (green, pink)


def test_a_child_alone_gets_the_buddy_and_starts_without_a_question():
    tablet = Tablet("lessons=off")
    assert tablet.root.find("computer") is None
    tablet.tap("wake-pink", "computer", "start")
    assert (players(tablet.match.seats), tablet.phase) == ({"purple": "buddy", "pink": "human"}, "roll")
    assert tablet.game.options.starter == 1


def test_the_three_levels_are_behind_the_buddy():
    tablet = Tablet().tap("wake-green", "computer")
    assert tablet.having("levels") == []
    assert chosen(tablet.tap("player-pink")) == {"level-buddy"}
    assert all(tablet.root.find(f"level-{level}") for level in ("easy", "medium", "hard"))
    assert tablet.tap("level-hard").spoken[-1] == tablet.text_of("caption") == "Candy: hard computer"
    assert players(tablet.screen.choices.lineup) == {"green": "human", "pink": "hard"}
    assert players(tablet.tap("wake-pink", "wake-pink").screen.choices.lineup)["pink"] == "human"


def test_a_computer_takes_a_dragon_that_no_child_uses_and_never_a_childs_name_or_outfit():
    tablet = Tablet()
    for colour in ("purple", "pink"):
        tablet.app.dragons.change(colour, lambda dragon: dragon._replace(name="Mia", outfit="pirate"))
    tablet = title(tablet).tap("wake-green", "computer")
    assert players(tablet.screen.choices.lineup) == {"green": "human", "blue": "buddy"}
    dressed = tablet.root.find("wake-pink").children[0].children[0].svg
    tablet.tap("computer")
    assert tablet.screen.choices.lineup[-1] == ("pink", "buddy", "")
    assert "d-hat" in dressed and "d-hat" not in tablet.root.find("wake-pink").children[0].children[0].svg
    assert title(tablet.tap("start")).app.dragons["pink"].name == "Mia"


def test_a_name_stays_with_its_dragon_while_others_play():
    tablet = Tablet().tap("wake-blue")
    tablet.gestures.type("name-blue", "Opa")
    tablet = title(title(tablet).set_up("green", "pink"))
    assert tablet.root.find("who-blue").children[0].children[0].text == "Opa"
    assert tablet.tap("wake-blue").root.find("name-blue").attributes["value"] == "Opa"


@pytest.mark.parametrize(
    ("taps", "plan", "glass", "team"),
    [
        (("big", "against"), "classic", False, False),
        (("little", "against"), "little", True, False),
        (("little", "big", "together"), "classic", False, True),
    ],
)
def test_pictures_choose_the_volcano_and_the_team_and_are_remembered(taps, plan, glass, team):
    tablet = Tablet().tap("wake-green")
    assert tablet.having("tiles") == []
    assert chosen(tablet.tap("wake-blue")) == {"option-little", "option-against"}
    assert len(tablet.having("choice")) == 4  # glass is in the settings
    tablet.tap(*(f"option-{name}" for name in taps))
    assert tablet.spoken[-1] == tablet.text_of("caption") == tablet.app.texts(f"setup.{taps[-1]}")
    options = tablet.tap("start", "wake-green").game.options
    assert (options.plan, options.glass, options.team) == (plan, glass, team)
    assert chosen(title(tablet)) == {f"option-{name}" for name in taps[-2:]}


def test_a_choice_leaves_a_running_game_alone_and_says_so():
    tablet = title(Tablet().set_up("green", "blue")).tap("option-big")
    assert tablet.text_of("caption") == "The big volcano: in the next new game"
    assert tablet.tap("resume").game.options.plan == "little"


def test_choosing_a_volcano_leaves_the_glass_setting_alone():
    tablet = Tablet().tap("wake-green", "wake-blue")
    tablet.app.settings["glass"] = "on"
    assert chosen(tablet.tap("option-big")) == {"option-big", "option-against"}
    assert tablet.tap("start", "wake-green").game.options.glass


@pytest.mark.parametrize("place", ["island", "playground", "workshop"])
@pytest.mark.parametrize(
    ("taps", "asked"),
    [
        ((), DRAGONS),
        (("wake-pink",), ()),
        (("wake-pink", "computer"), ()),
        (("wake-blue", "wake-pink"), ("blue", "pink")),
    ],
)
def test_the_one_awake_child_goes_or_else_a_picture_asks_who(place, taps, asked):
    tablet = Tablet().tap(*taps, place)
    if asked:
        assert tablet.having(f"to-{place}") and tablet.text_of("caption").endswith(f"to the {place}?")
        assert [node.key for node in tablet.having("sleeper")] == [f"wake-{colour}" for colour in asked]
        tablet.tap("back", place, "wake-pink")
    assert (tablet.phase, tablet.app.dragons.current) == (place, "pink")
    assert "pink" in title(tablet).screen.choices.people


@pytest.mark.parametrize(
    ("taps", "child", "found"),
    [
        (("wake-green",), "blue", {"blue": "human"}),
        (("wake-green", "computer"), "pink", {"purple": "buddy", "pink": "human"}),
        (("wake-green", "wake-blue"), "pink", dict.fromkeys(("green", "blue", "pink"), "human")),
    ],
)
def test_a_child_who_was_chosen_elsewhere_is_awake_at_the_title(taps, child, found):
    tablet = Tablet().tap(*taps, "island")
    if tablet.phase == "setup":
        tablet.tap("wake-green")
    tablet.app.dragons.choose(child)
    assert players(tablet.tap("home").screen.choices.lineup) == found
    assert players(title(tablet).screen.choices.lineup) == found


def test_what_was_tapped_before_python_counts():
    tablet = title(Tablet("speed=instant&lessons=off&seed=7").set_up("green", "blue").play_until("over"))
    tablet.app.router.start(Location(ScreenName.TITLE), early=["pink", "green", "purple", "purple"])
    assert tablet.screen.choices.playing == ["blue", "pink"]


def test_carrying_on_keeps_changed_names_and_lets_a_computer_stand_in():
    tablet = Tablet("players=human,medium,human&seed=7").play_moves(1).tap("settings", "leave")
    game = tablet.game
    tablet.gestures.type("name-green", "Anna")
    tablet.tap("wake-purple", "computer", "resume")
    seats = Tablet(storage=tablet.storage).match.seats
    assert seats == (("green", "human", "Anna"), ("blue", "medium", ""), ("purple", "buddy", ""))
    assert tablet.game == game


def test_turning_the_device_just_after_the_stroke_loses_no_start():
    tablet = Tablet().tap("wake-green", "wake-blue", "start").press("wake-blue")
    tablet.app.resize(Box(0, 0, 768, 1024))
    assert (tablet.wait().phase, tablet.game.to_move) == ("roll", 1)


def test_other_dragons_need_a_new_game_and_the_screen_says_so():
    tablet = Tablet(TWO).play_moves(1).tap("settings", "leave", "wake-pink")
    assert tablet.text_of("caption") == tablet.spoken[-1] == "Other dragons need a new game."
    assert "need a new game" in tablet.tap("resume").text_of("notice")
    assert len(tablet.match.seats) == 2


def test_carrying_on_from_the_question_keeps_the_names_too():
    tablet = Tablet(TWO).play_moves(1).tap("settings", "leave")
    tablet.gestures.type("name-blue", "Anna")
    assert tablet.tap("start", "keep").reloaded().match.seats[1].name == "Anna"


@pytest.mark.parametrize("gap", [60, 300])
def test_a_double_tap_counts_once(gap):
    tablet = Tablet().press("wake-green").let_pass(gap).press("wake-green")
    tablet.wait().press("computer").let_pass(gap).press("player-pink")  # which has taken its place
    assert (players(tablet.screen.choices.lineup), tablet.having("levels")) == (
        {"green": "human", "pink": "buddy"},
        [],
    )


def test_a_stroke_counts_wherever_the_finger_lifts():
    tablet = Tablet().tap("wake-green", "wake-blue", "start")
    tablet.gestures.down(1, "wake-blue", 0, 0, tablet.now)
    tablet.gestures.move(1, 300, 0)
    tablet.gestures.up(1, "", tablet.now + 3000)
    assert tablet.wait().game.to_move == 1


def test_a_finger_that_taps_on_after_new_game_strokes_no_dragon():
    tablet = Tablet().set_up("green", "blue").tap("settings", "leave")
    game = tablet.game
    tablet.tap("start").press("abandon")
    for _ in range(6):
        tablet.let_pass(600).press("wake-blue")
    assert tablet.game is game
    assert tablet.tap("wake-blue").game.to_move == 1


def test_the_last_result_has_a_button_of_its_own_beside_carry_on():
    tablet = Tablet("speed=instant&lessons=off&seed=7")
    for colour in DRAGONS:  # so that no egg is due
        tablet.app.dragons.change(colour, lambda dragon: dragon._replace(games=1, babies=(0,)))
    tablet.app.dragons.end_big_offer()
    tablet.set_up("green", "blue").play_until("over").tap("home")
    assert tablet.root.find("result") is None
    assert tablet.tap("resume").phase == "over"
    assert tablet.tap("again", "settings", "leave", "result").phase == "over"
    assert tablet.tap("home", "resume").phase == "roll"


def test_the_volcano_answers_a_tickle_but_never_over_a_spoken_line():
    tablet = Tablet().press("poke-volcano")
    assert len(tablet.having("poked")) == len(tablet.sounds) == len(tablet.animated) == 1
    assert tablet.let_pass(2000).having("poked") == []
    tablet.speaking = True
    assert len(tablet.press("poke-volcano").sounds) == 1
    assert tablet.screen.choices.untouched
