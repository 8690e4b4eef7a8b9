"""No game is ever lost."""

import json
from pathlib import Path

import pytest

from game.core import Game
from game.core.checks import Repairs
from game.present.session.match import match_format
from game.present.storage.link_saves import KEPT_LINKS
from tests.present.tablet import Storage, Tablet

LINK = "players=human,human&seed=7"
KEY = "lecker-lava:game::"
FIXTURES = Path(__file__).parents[2] / "fixtures"
SAVE = (FIXTURES / "save-v1.json").read_text("utf-8")
FORMAT = match_format()
MATCH = FORMAT.read(SAVE, Repairs())


def test_a_version_1_save_and_settings_open_whole():
    settings = (FIXTURES / "settings-v1.json").read_text("utf-8")
    tablet = Tablet(storage=Storage({KEY: SAVE, "lecker-lava:settings": settings})).tap("resume")
    assert json.loads(FORMAT.write(tablet.match)) == json.loads(SAVE)
    assert Game.from_json(json.dumps(json.loads(SAVE)["game"])) == tablet.game
    chosen = tablet.app.settings
    assert (chosen["lang"], chosen["speed"], chosen["mode"]) == ("nl", "fast", "table")
    assert tablet.app.lineup.seats == tablet.match.seats
    assert (tablet.app.lineup.seats[0].name, tablet.app.lessons.teaching) == ("Zoë 🐉", False)
    assert tablet.play_until("over").game.winners()


@pytest.mark.parametrize("name", ["save-v1-tray.json", "save-v1-last.json"])
def test_a_save_with_the_optional_fields_opens_whole(name):
    text = (FIXTURES / name).read_text("utf-8")
    assert json.loads(FORMAT.write(Tablet(storage=Storage({KEY: text})).match)) == json.loads(text)


def test_settings_with_the_optional_fields_open_whole():
    storage = Storage({"lecker-lava:settings": (FIXTURES / "settings-v1-buddy.json").read_text("utf-8")})
    tablet = Tablet("players=human,buddy", storage)
    assert tablet.match.strength == json.loads(storage["lecker-lava:settings"])["buddy"]["green"][0]
    assert "d-hat" in tablet.dragon(0).svg


def test_each_move_is_saved_before_it_is_shown():
    tablet = Tablet(LINK)
    while not tablet.game.is_over:
        tablet.press(tablet.next_key())
        assert tablet.busy
        assert Tablet(LINK, Storage(tablet.storage)).match == tablet.match
    resumed = Tablet(LINK, tablet.storage)
    assert resumed.phase == "scoring"
    assert resumed.wait().game == tablet.game
    assert Tablet(LINK, tablet.storage).phase == "over"


def test_a_reload_changes_no_roll_push_or_bot():
    link = "players=human,hard&seed=3&speed=instant"
    steady, storage = Tablet(link).play_moves(14), Storage()
    for _ in range(14):
        reloaded = Tablet(link, storage).play_moves(1)
    assert reloaded.game == steady.game


def test_a_new_game_asks_before_it_replaces_a_running_one():
    tablet = Tablet(storage=Storage({KEY: SAVE})).tap("wake-green", "wake-blue", "start")
    assert tablet.tap("keep").match == MATCH
    tablet.tap("settings", "leave", "wake-green", "wake-blue", "start", "abandon")
    assert tablet.storage[KEY] == SAVE
    assert tablet.tap("wake-blue").game.moves == 0


def test_a_link_displaces_no_other_game():
    storage = Storage({KEY: SAVE})
    linked = Tablet(LINK, storage).play_moves(2).game
    assert Tablet("players=human,human&seed=8", storage).game.moves == 0
    assert Tablet(LINK, storage).game == linked
    assert Tablet("", storage).match == MATCH


def test_the_plain_address_offers_the_game_of_the_last_link():
    linked = Tablet(LINK).play_moves(2)
    assert Tablet("", linked.storage).tap("resume").play_moves(1).game.moves == 3
    assert Tablet(LINK, linked.storage).game.moves == 3
    Tablet("", linked.storage).tap("wake-green", "wake-pink", "start", "abandon", "wake-pink")
    assert Tablet("", linked.storage).match.seats != linked.match.seats


def test_a_new_game_at_the_plain_address_leaves_a_links_game_alone():
    linked = Tablet(LINK).play_moves(2)
    plain = Tablet("", linked.storage).tap("wake-pink", "start", "abandon")
    linked.play_moves(2)
    assert plain.tap("wake-pink").game.moves == 0
    assert linked.reloaded().game == linked.game
    assert linked.play_moves(1).reloaded().game.moves == 5


def test_the_chosen_chip_and_the_gaps_in_the_hand_outlast_a_reload():
    tablet = Tablet(LINK).play_moves(3).tap("chip1").play_moves(1).tap("chip3")
    assert tablet.reloaded().session.tray == tablet.session.tray
    assert (tablet.session.tray.chosen, tablet.session.tray.slots[1]) == (3, None)


def test_the_saves_of_links_do_not_pile_up():
    storage = Storage()
    for seed in range(KEPT_LINKS + 2):
        Tablet(f"players=human,human&seed={seed}", storage)
    assert sum(key.startswith(KEY) for key in storage) == KEPT_LINKS


def changed(**changes):
    return json.dumps({**json.loads(SAVE), **changes})


UNREADABLE = {
    "empty": ("", "damaged"),
    "cut off": (SAVE[:900], "damaged"),
    "wrong shape": ("[1, 2]", "damaged"),
    "oversized": (SAVE + " " * 3_000_000, "damaged"),
    "no seats": (changed(seats=[]), "damaged"),
    "strange seat": (changed(seats=[{"dragon": []}] * 3), "damaged"),
    "counted early": (changed(counted=True), "damaged"),
    "newer": (changed(version=2), "newer"),
    "newer game": (changed(game={"version": 2}), "newer"),
}


@pytest.mark.parametrize("kind", UNREADABLE)
def test_an_unreadable_save_is_set_aside_with_a_message(kind):
    text, word = UNREADABLE[kind]
    tablet = Tablet(storage=Storage({KEY: text, KEY + ":aside:1": "earlier"}))
    assert word in tablet.text_of("notice")
    assert tablet.set_up("green", "blue").play_moves(1).game.moves == 1
    assert (tablet.storage[KEY + ":aside:1"], tablet.storage[KEY + ":aside:2"]) == ("earlier", text)
    assert not Tablet(storage=tablet.storage).having("notice")


@pytest.mark.parametrize(
    "fields", [{"tray": "yyyyyy", "chosen": 0}, {"strength": 7}, {"last": {"seats": []}}, {"began": [1]}]
)
def test_a_bad_optional_field_costs_only_itself(fields):
    tablet = Tablet(storage=Storage({KEY: changed(**fields)}))
    assert (tablet.match, tablet.storage[KEY + ":aside:1"]) == (MATCH, changed(**fields))
    assert json.loads(tablet.storage[KEY]) == json.loads(SAVE)


def test_an_unreadable_save_stays_where_it_is_if_there_is_no_room_at_all():
    storage = Storage({KEY: "x" * 50_000})
    storage.room = len(KEY) + 50_000
    Tablet(storage=storage).set_up("green", "blue").play_moves(1)
    assert storage == {KEY: "x" * 50_000}


@pytest.mark.parametrize("text", ["{", "7", '{"speed": [], "lang": "xx", "lineup": 3, "learned": 1}'])
def test_damaged_settings_fall_back_to_the_defaults(text):
    tablet = Tablet(storage=Storage({"lecker-lava:settings": text}), languages=("pt", "it-CH"))
    assert (tablet.app.settings["speed"], tablet.app.texts.lang) == ("normal", "it")
    assert text in tablet.storage.values()
    assert tablet.set_up("green", "blue").phase == "roll"


def test_a_parameter_is_not_remembered_but_a_choice_is():
    storage = Tablet("lang=de&speed=slow").tap("settings", "set-speed-fast").storage
    settings = Tablet("", storage).app.settings
    assert (settings["lang"], settings["speed"]) == ("en", "fast")


def test_an_update_from_an_earlier_release_goes_on_with_its_game():
    tablet = Tablet(storage=Storage({KEY: SAVE, "lecker-lava:updating": "1"}))
    assert (tablet.phase, "lecker-lava:updating" in tablet.storage) == (MATCH.game.phase, False)


def test_a_stale_tab_catches_up_instead_of_overwriting():
    stale = Tablet(LINK).play_moves(1)
    ahead = Tablet(LINK, stale.storage).play_moves(5)
    saved = dict(stale.storage)
    stale.tap("channel7")
    assert (stale.storage, stale.game) == (saved, ahead.game)
    assert "another tab" in stale.text_of("notice")


def test_a_stale_set_up_asks_before_replacing_the_other_tabs_game():
    stale = Tablet()
    Tablet(storage=stale.storage).set_up("green", "blue")
    assert stale.tap("wake-green", "wake-pink", "start").root.find("abandon")


def test_a_later_release_in_another_tab_is_not_overwritten():
    tablet = Tablet(storage=Storage({KEY: SAVE})).tap("resume")
    tablet.storage[KEY] = changed(version=2)
    assert tablet.play_moves(2).storage[KEY] == changed(version=2)


def test_with_full_storage_the_game_goes_on_and_says_so_once():
    storage = Storage()
    storage.room = 0
    tablet = Tablet(LINK, storage).play_until("over")
    assert sum("can’t save" in line for line in tablet.announced) == 1
