"""The first game teaches itself, and never makes a child wait."""

from collections import Counter

import pytest

from game.bots.advice import feeding_push
from game.core import Chip, Cleared, Dropped, Game, Pushed
from game.present.family.lessons import Lesson
from tests.present.tablet import TWO, Tablet

TAUGHT = TWO + "&lessons=on"


def after_practice(query=TAUGHT):
    return Tablet(query).tap("channel1", "channel5", "channel1", "next")


def taught(tablet):
    """The lessons that have been spoken, in order."""
    texts = tablet.app.texts
    lessons = [lesson for lesson in Lesson if lesson is not Lesson.PRACTICE]
    lines = {
        texts(f"lesson.{lesson}", name=name): lesson for lesson in lessons for name in ("Moss", "Splash")
    }
    return [lines[line] for line in tablet.spoken if line in lines]


@pytest.mark.parametrize("aside", [0, 2, 3, 5, 6, 7])
def test_in_the_practice_a_child_feeds_the_dragon_sees_grey_coming_and_steps_aside(aside):
    tablet = Tablet(TAUGHT).wait()
    board = tablet.screen.board
    assert (tablet.phase, len(tablet.having("to-push")), len(tablet.having("disc")) < 40) == ("roll", 1, True)
    assert tablet.tap("channel2").screen.board.dragons.eaten == [0, 0]
    tablet.tap("channel1")
    grey = board.discs.outermost(4)
    assert (board.dragons.eaten, grey.chip, "yellow" in tablet.let_pass(2000).sounds) == (
        [1, 0],
        Chip.GREY,
        True,
    )
    assert tablet.box_of("ring0").middle == pytest.approx(board.layout.at(grey.x, grey.y).middle, abs=0.2)
    assert (
        tablet.tap("channel1").screen.board.discs.outermost(4) == grey
    )  # it can't be pushed into the dragon
    tablet.tap(f"channel{aside}", "channel1")
    assert (board.dragons.eaten, board.strays.missed) == ([1, 0], ((Chip.GREY, 4),))
    tablet.let_pass(5000).wait()  # the game begins by itself
    assert (tablet.game, tablet.screen.board.dragons.eaten) == (Game.new(2, 7), [0, 0])
    assert tablet.text_of("caption").startswith("Moss, tap the die")
    assert [event for event, _ in tablet.told] == ["turn"]


def test_no_tap_on_the_volcano_ends_the_practice():
    tablet = Tablet(TAUGHT).wait()
    assert not tablet.box_of("roll").overlaps(tablet.screen.board.layout.rim)
    assert not tablet.root.find("next") and not tablet.having("die")


@pytest.mark.parametrize("players", ["human,human", "easy,human"])
def test_a_program_that_taps_the_die_gets_through_the_practice(players):
    tablet = Tablet(f"players={players}&seed=7&lessons=on").tap("roll")
    assert tablet.game.moves >= 1 and tablet.phase == "place"


@pytest.mark.parametrize(
    "query", [f"players=human,{p}&seed={s}" for p in ("human", "easy") for s in range(3)]
)
def test_a_turn_has_at_most_three_lessons_and_never_two_on_moves_in_a_row(query):
    tablet, in_turn, last = after_practice(f"{query}&lessons=on&volcano=little"), Counter(), -2
    while not tablet.game.is_over:
        if len(lessons := set(taught(tablet))) > in_turn.total():
            in_turn[sum(isinstance(e, Cleared) for e in tablet.game.history)] += (
                len(lessons) - in_turn.total()
            )
            assert tablet.game.moves - last >= 2
            last = tablet.game.moves
        tablet.clock.tick() if tablet.busy else tablet.let_pass(3000).press(tablet.next_key())
    assert max(in_turn.values()) <= 3 and in_turn.total() >= 7


def test_a_child_who_is_stuck_gets_each_step_with_a_pointer():
    tablet = after_practice("players=human,easy&seed=7&lessons=on")
    for _ in range(3):
        assert tablet.let_pass(8000).having("pointer")
        tablet.tap(tablet.next_key())
    assert taught(tablet)[:3] == [Lesson.ROLL, Lesson.PLACE, Lesson.PUSH]


def test_the_first_push_that_is_suggested_is_the_likeliest_to_feed():
    tablet = after_practice().tap("roll", "channel2", "channel5")
    mark = tablet.screen.board.layout.mark(feeding_push(tablet.session.view))
    assert tablet.box_of("pointer").middle == pytest.approx(mark.middle, abs=0.2)


@pytest.mark.parametrize("players", ["human,human", "easy,human"])
def test_lava_that_turns_is_shown_on_its_route_whoever_pushed(players):
    tablet = after_practice(f"players={players}&seed=7&lessons=on")
    while Lesson.TURN not in taught(tablet):
        tablet.clock.tick() if tablet.clock.timers else tablet.press(tablet.next_key())
    turned, across = [], tablet.game.volcano.plan.across
    for event in tablet.game.history:
        if isinstance(event, Pushed):
            entry = event.channel
            turned.append(False)
        elif isinstance(event, Dropped):
            turned[-1] |= event.channel != across[entry]
    assert (turned[-1], len(tablet.having("glow")) >= 2) == (True, True)


def test_each_lesson_is_taught_once_and_none_holds_the_game_up():
    def play(tablet):
        waits = []
        while not tablet.game.is_over:
            began = tablet.let_pass(9000).now
            waits.append(tablet.press(tablet.next_key()).wait().now - began)
        return waits

    tablet = after_practice()
    assert play(tablet) == pytest.approx(play(Tablet(TWO)))
    assert sorted(taught(tablet)) == sorted(set(Lesson) - {Lesson.PRACTICE})
    assert not tablet.app.lessons.teaching


def test_the_way_on_ends_one_lesson_and_only_the_settings_end_them_all():
    tablet = after_practice()
    first = tablet.text_of("caption")
    assert tablet.tap("next").text_of("caption") != first
    assert tablet.app.lessons.teaching and tablet.root.find("skip-lessons") is None
    assert tablet.tap("settings", "skip-lessons").root.find("next") is None
    assert tablet.tap("settings", "learn").root.find("next")


def test_the_lesson_on_wobbling_rings_a_chip_that_wobbles():
    tablet = after_practice()
    while "wobbles" not in tablet.let_pass(3000).text_of("caption"):
        tablet.tap(tablet.next_key())
    middle = pytest.approx(tablet.box_of("ring0").middle, abs=0.2)
    assert any(tablet.box_of(node.key).middle == middle for node in tablet.having("disc") if node.children)
