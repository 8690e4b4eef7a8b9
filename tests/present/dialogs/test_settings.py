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
    assert not tablet.tap("set-glass").having("note")


def test_after_a_game_no_button_closes_the_settings_over_play_again():
    tablet = Tablet(TWO + "&speed=instant")
    assert tablet.tap("settings").root.find("learn")
    assert not tablet.tap("close").play_until("over").tap("settings").root.find("learn")


def is_on(tablet, setting):
    return tablet.root.find(f"set-{setting}").attributes["aria_pressed"]


def test_the_pause_has_home_first_then_the_rules_and_the_settings():
    tablet = Tablet(TWO).tap("settings")
    keys = [node.key for node in tablet.root.find("dialog-settings").walk() if node.tag == "button"]
    assert keys[:4] == ["close", "leave", "rules", "set-sound"]
    assert "Pause" in tablet.text_of("title")
    assert "Settings" in tablet.tap("leave", "settings").text_of("title")


def test_music_shows_as_off_while_the_sounds_are_and_a_tap_brings_both_back():
    tablet = Tablet(TWO).tap("settings", "set-sound")
    assert (is_on(tablet, "music"), tablet.music) == (False, None)
    tablet.tap("set-music")
    assert (is_on(tablet, "music"), is_on(tablet, "sound"), bool(tablet.music)) == (True, True, True)


def test_without_a_voice_its_switch_is_off_and_says_why():
    tablet = Tablet(TWO)
    tablet.has_voice = False
    assert not is_on(tablet.tap("settings", "set-voice"), "voice")
    assert "no voice" in tablet.text_of("note")
    tablet.has_voice = True
    assert is_on(tablet.tap("set-speed-fast"), "voice")


def test_a_setting_reaches_the_other_tabs():
    other = Tablet(TWO)
    Tablet(storage=other.storage).tap("settings", "set-sound", "set-lang-de")
    other.app.settings.catch_up()
    other.sounds.clear()
    assert (other.play_moves(1).sounds, other.app.texts.lang) == ([], "de")
