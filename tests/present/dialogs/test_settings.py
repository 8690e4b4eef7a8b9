"""The settings dialog."""

from tests.present.tablet import TWO, Tablet


def test_sound_and_voice_have_their_own_switches():
    tablet = Tablet(TWO).tap("settings", "set-voice", "close")
    tablet.spoken.clear()
    assert (tablet.play_moves(2).spoken, "roll" in tablet.sounds) == ([], True)
    tablet.tap("settings", "set-voice", "set-sound", "close").sounds.clear()
    assert (tablet.play_moves(1).sounds, "push" in tablet.spoken[-1]) == ([], True)
    silent = Tablet(TWO + "&sound=off").play_moves(3)
    assert silent.sounds + silent.spoken == []


def test_a_switch_that_waits_for_the_next_game_shows_and_says_that():
    tablet = Tablet(TWO).tap("settings")
    assert not tablet.having("later")
    assert (len(tablet.tap("set-glass").having("later")), tablet.spoken[-1]) == (
        1,
        "The lid changes with the next game.",
    )
    assert not tablet.tap("set-glass").having("waits")


def test_after_a_game_no_button_closes_the_settings_over_play_again():
    tablet = Tablet(TWO + "&speed=instant")
    assert tablet.tap("settings").root.find("learn")
    assert not tablet.tap("close").play_until("over").tap("settings").root.find("learn")
