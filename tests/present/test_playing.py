"""From set-up to the next game."""

import pytest

from game.core import Dropped, Game, Placed, solver
from game.present.tutor import LESSONS
from tests.present.tablet import Tablet

TWO = "players=human,human&seed=7"


def shown_scores(tablet):
    return tuple(node.attributes["data_score"] for node in tablet.having("points"))


@pytest.mark.parametrize(
    "query",
    [
        TWO,
        "players=human,easy,medium&seed=1&speed=fast&mode=table&lang=fr",
        "players=hard,human,random,human&seed=2&glass=on&bellies=open&lang=de",
    ],
)
def test_a_whole_game_is_retold_and_counted(query):
    tablet = Tablet(query).play_until("over").wait()
    game = tablet.game
    assert shown_scores(tablet) == game.scores()
    assert len(tablet.having("crown")) == len(game.winners()) + 1  # and one on the card
    assert len(tablet.having("pair")) == sum(belly.count("grey") for belly in game.bellies)
    eaten = [e.chip for e in game.history if isinstance(e, Dropped) and e.seat is not None]
    assert [sound for sound in tablet.sounds if sound in ("red", "orange", "yellow", "grey")] == eaten
    assert str(max(game.scores())) in tablet.spoken
    assert [event for event, _ in tablet.told].count("gameover") == 1
    assert tablet.told[-1][1]["scores"] == game.scores()
    assert not tablet.awake


def test_only_the_discs_in_the_windows_reach_the_screen():
    tablet = Tablet(TWO)
    for _ in range(25):
        tablet.play_moves(1)
        drawn = [node for node in tablet.having("disc") if node.key.startswith("disc")]
        assert len(drawn) == sum(map(len, tablet.game.view().windows))
    assert len(Tablet(TWO + "&glass=on").having("disc")) > 40


def test_set_up_needs_two_dragons_and_the_stroked_one_starts():
    tablet = Tablet().tap("wake-pink", "start")
    assert tablet.text_of("caption") == "Wake another dragon, or tap the robot!"
    tablet.hands.type("name-pink", "<b>Zoë\x00🐉" + "x" * 40)
    tablet.tap("wake-green", "player-green", "start", "wake-pink")
    green, pink = tablet.app.match.seats
    assert (green.player, pink.name, tablet.game.to_move) == ("easy", "<b>Zoë🐉" + "x" * 13, 1)
    assert Tablet(storage=tablet.storage).app.scene.lineup == (green, pink)


def test_a_child_alone_is_offered_the_computer_and_hears_each_change_of_player():
    tablet = Tablet().tap("wake-green", "computer")
    assert [seat.player for seat in tablet.app.scene.lineup] == ["human", "easy"]
    assert tablet.root.find("computer") is None
    assert tablet.tap("player-blue").spoken[-1] == "Splash: medium computer"
    assert tablet.tap("start").text_of("caption").startswith("Who last stroked")


def test_carrying_on_keeps_changed_names_and_players():
    tablet = Tablet("players=human,medium,human&seed=7").play_moves(1).tap("settings", "leave")
    game = tablet.game
    tablet.hands.type("name-blue", "Anna")
    tablet.tap("player-purple", "wake-pink", "resume")
    seats = Tablet(storage=tablet.storage).app.match.seats
    assert [(seat.player, seat.name) for seat in seats] == [("human", ""), ("medium", "Anna"), ("easy", "")]
    assert tablet.game == game


@pytest.mark.parametrize(
    ("moves", "key", "why"),
    [(0, "channel1", "First roll"), (1, "roll", "First pick"), (2, "channel1", "A dragon is there")],
)
def test_a_wrong_tap_says_why_and_changes_nothing(moves, key, why):
    tablet = Tablet(TWO).play_moves(moves)
    game = tablet.game
    assert tablet.tap(key).text_of("caption").startswith(why)
    assert tablet.game is game


def test_the_selected_chip_is_pushed_and_the_others_stay_put():
    tablet = Tablet(TWO).play_moves(3)
    hand = tablet.game.hand
    tablet.tap("chip2", tablet.next_key())
    assert [node.key for node in tablet.having("held")] == [f"chip{i}" for i in range(len(hand)) if i != 2]
    assert sorted(tablet.game.hand) == sorted(hand[:2] + hand[3:])
    assert [node.attributes["aria_pressed"] for node in tablet.having("held")].count(True) == 1


def test_a_press_that_began_during_an_animation_makes_no_move():
    tablet = Tablet(TWO).press("roll").press("channel1")
    tablet.hands.down(1, "channel1", 0, 0, tablet.now)
    tablet.wait().hands.up(1, "channel1", 0)
    assert tablet.game.moves == 1


def test_a_pinch_and_a_resting_palm_make_no_move_but_a_long_press_does():
    tablet = Tablet(TWO).wait()
    hands = tablet.hands
    hands.down(1, "roll", 0, 0, 0)
    hands.down(2, "", 90, 0, 0)
    hands.move(2, 150, 0)
    hands.up(1, "roll", 200)
    hands.down(3, "roll", 0, 0, 0)
    hands.up(3, "roll", 9000)
    assert tablet.game.moves == 0
    hands.down(4, "roll", 0, 0, 0)
    hands.up(4, "roll", 1500)
    assert tablet.game.moves == 1


def test_a_dragon_can_be_taken_back_once_and_only_until_the_next_move():
    tablet = Tablet(TWO).tap("roll", "channel1", "channel2", "undo")
    assert (tablet.game.places, tablet.root.find("undo")) == ((1, None), None)
    assert tablet.tap("channel3", "channel4").root.find("undo") is None


def test_a_dragon_can_be_taken_back_while_a_bot_thinks():
    tablet = Tablet("players=human,easy&seed=7").tap("roll").press("channel1")
    tablet.wait(lambda: tablet.app.scene.pondering).press("undo").wait()
    assert (tablet.game.places, tablet.game.to_move) == ((None, None), 0)
    assert tablet.tap("channel2").root.find("undo") is None  # the bot has placed


def test_a_stuck_chip_rumbles_and_stays(monkeypatch):
    tablet = Tablet(TWO).play_moves(3)
    held = len(tablet.having("held"))
    monkeypatch.setattr(solver, "shove", lambda *_: None)
    tablet.play_moves(1)
    assert ("stuck" in tablet.sounds, "volcano" in tablet.animated) == (True, True)
    assert len(tablet.having("held")) == held


def test_a_hint_points_at_a_legal_move_and_makes_none():
    tablet = Tablet(TWO)
    for _ in range(20):
        game = tablet.wait().game
        pointed = tablet.tap("hint").app.scene.picture.pointer
        assert tablet.game is game
        assert tablet.tap(pointed).game.moves == game.moves + 1


def test_the_first_game_teaches_each_lesson_once():
    tablet = Tablet("seed=7").set_up("green", "blue").play_until("over")
    lines = [tablet.app.stage.texts(f"lesson.{lesson}", name="Moss") for lesson in LESSONS]
    assert [tablet.spoken.count(line) for line in lines] == [1] * len(lines)
    assert not tablet.tap("again").having("pointer")
    assert tablet.tap("settings", "learn").having("pointer")
    assert not tablet.tap("skip-lessons").having("pointer")
    assert not Tablet(TWO).having("pointer")


def test_the_hand_points_only_at_what_can_be_tapped():
    tablet = Tablet("seed=7").set_up("green", "blue").press("roll")
    tablet.wait(lambda: "More dots" in tablet.spoken[-1])
    assert (len(tablet.having("lit")), tablet.having("pointer")) == (1, [])
    assert (len(tablet.wait().having("pointer")), tablet.having("lit")) == (1, [])


def test_nothing_runs_while_a_person_thinks_a_dialog_is_open_or_the_tab_is_hidden():
    assert Tablet(TWO).play_moves(4).timers == {}
    tablet = Tablet("players=easy,easy&seed=1")
    tablet.wait(lambda: tablet.game.moves == 4)
    tablet.app.set_hidden(True)
    assert (tablet.timers, tablet.awake) == ({}, False)
    tablet.app.set_hidden(False)
    assert tablet.awake
    assert tablet.press("rules").wait().timers == {}
    assert tablet.game.moves == 4
    assert tablet.tap("close").phase == "over"


def test_sound_and_voice_have_their_own_switches():
    tablet = Tablet(TWO).tap("settings", "set-voice", "close")
    tablet.spoken.clear()
    assert (tablet.play_moves(2).spoken, "roll" in tablet.sounds) == ([], True)
    tablet.tap("settings", "set-voice", "set-sound", "close").sounds.clear()
    assert (tablet.play_moves(1).sounds, "push" in tablet.spoken[-1]) == ([], True)
    silent = Tablet(TWO + "&sound=off").play_moves(3)
    assert silent.sounds + silent.spoken == []


def test_in_table_mode_the_card_faces_whoever_must_act():
    tablet = Tablet("players=human,human,human,human&mode=table").play_moves(1)
    for degrees in (0, 90, 180, 270):
        assert f"rotate:{degrees}deg" in tablet.root.find("card").style
        tablet.play_moves(1)
    assert "rotate:0deg" in Tablet(TWO).play_moves(2).root.find("card").style


def test_the_finale_can_be_skipped():
    tablet = Tablet(TWO).play_until("scoring")
    tablet.wait(lambda: "climb" in tablet.sounds)
    assert set(shown_scores(tablet)) == {None}
    assert shown_scores(tablet.press("skip")) == tablet.game.scores()
    assert tablet.press("again").phase == "over"  # the second half of a double tap


def test_play_again_keeps_players_and_volcano_unless_they_looked_inside():
    tablet = Tablet(TWO + "&speed=instant").play_until("over")
    last = tablet.app.match
    tablet.tap("again")
    assert (tablet.app.match.seats, tablet.game.volcano) == (last.seats, last.game.volcano)
    last = tablet.play_until("over").game
    tablet.tap("look", "result", "again")
    assert tablet.game.volcano == Game.new(seed=tablet.game.seed).volcano != last.volcano


def test_the_replay_plays_pauses_and_steps_through_the_real_game():
    tablet = Tablet(TWO).play_until("over").tap("look")
    game, picture = tablet.game, tablet.app.scene.picture
    assert tuple(picture.discs) == game.volcano.discs
    tablet.tap("step", "step")
    assert picture.places == [next(e.channel for e in game.history if isinstance(e, Placed)), None]
    assert len(tablet.tap("step", "step").having("chain")) > 5
    assert tuple(tablet.tap("back").app.scene.picture.discs) == game.opening.discs
    tablet.press("play").wait(lambda: any(picture.bellies)).press("play")
    assert not tablet.busy
    tablet.tap("play")
    assert (tuple(picture.discs), tablet.game) == (game.volcano.discs, game)


def test_a_game_from_another_solver_shows_its_inside_but_no_false_replay(monkeypatch):
    tablet = Tablet(TWO + "&speed=instant").play_until("over")
    monkeypatch.setattr(solver, "STEP", 0.1)
    assert "too old" in tablet.tap("look", "step").text_of("caption")
    assert tuple(tablet.app.scene.picture.discs) == tablet.game.volcano.discs


def test_an_update_waits_for_the_end_of_the_game():
    tablet = Tablet(TWO + "&speed=instant").play_moves(2)
    tablet.update_waiting = True
    tablet.app.offer_update()
    tablet.tap("settings", "leave", "resume").play_until("over")
    assert tablet.updates == 0
    assert tablet.tap("again").updates == 1


def test_bad_parameters_are_named_and_good_ones_forgive_case_and_spaces():
    tablet = Tablet("Players= Human , EASY &seed=x&lang=DE-at&speed=warp&utm=1")
    assert [seat.player for seat in tablet.app.match.seats] == ["human", "easy"]
    assert "„seed, speed“" in tablet.text_of("notice")
    for players in ("human", "human,cat", "easy,easy,easy,easy,easy", ""):
        assert "“players”" in Tablet(f"players={players}").text_of("notice")
