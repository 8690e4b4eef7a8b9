"""URL parameters."""

from urllib.parse import quote

import pytest

from game.present.session.address import Address
from tests.present.tablet import TWO, Tablet


def test_bad_parameters_are_named_and_good_ones_forgive_case_and_spaces():
    tablet = Tablet("Players= Human , EASY &seed=x&lang=DE-at&speed=warp&utm=1")
    assert [seat.player for seat in tablet.match.seats] == ["human", "easy"]
    assert "„seed“ und „speed“" in tablet.text_of("notice")
    for players in ("human", "human,cat", "easy,easy,easy,easy,easy", ""):
        assert "“players”" in Tablet(f"players={players}").text_of("notice")


def test_names_go_to_the_seats_in_order_as_they_are_typed():
    seats = Tablet("players=human,easy,human&names= Mia Lu ,<b>Opa").match.seats
    assert [seat.name for seat in seats] == ["Mia Lu", "<b>Opa", ""]
    assert [seat.name for seat in Tablet("names=Mia,Opa").screen.choices.lineup] == ["Mia", "Opa"]
    assert "“names”" in Tablet("names=a,b,c,d,e").text_of("notice")


def test_lessons_follow_the_parameter():
    assert [bool(Tablet(TWO + more).having("pointer")) for more in ("", "&lessons=on")] == [False, True]
    assert not Tablet("lessons=off").set_up("green", "blue").having("pointer")


def test_a_choice_outlasts_a_reload_but_a_fresh_visit_follows_the_link():
    tablet = Tablet("lang=de").tap("settings", "set-lang-fr")
    assert tablet.reloaded().app.texts.lang == "fr"
    assert Tablet("lang=de", tablet.storage).app.texts.lang == "de"


@pytest.mark.parametrize(("more", "word"), [("&glass=on", "lid"), ("&two_player_rule=off", "rule for two")])
def test_a_parameter_that_cannot_change_a_running_game_says_so(more, word):
    storage = Tablet(TWO).play_moves(1).storage
    assert f"{word} changes with the next game" in Tablet(TWO + more, storage).text_of("notice")
    assert not Tablet(TWO + more).having("notice")


LINK = "?players=human,easy&names=Mia,Opa&seed=41&puzzle=2-3"


def read(text):
    address = Address(text)
    return (
        address.link,
        [name.lower() for name in address.names],
        address.location.puzzle,
        address.bad,
        address.misspelt,
    )


@pytest.mark.parametrize(
    "passed_on",
    [
        LINK.upper(),
        "?" + quote(LINK[1:], safe=""),
        LINK.replace(",", "%2C"),
        LINK.replace(",", "%252C"),
        LINK.replace("&", "&amp;"),
        LINK.replace("&", "&#038;"),
        LINK.replace("players", "pla%20yers").replace("41", "4%0A1").replace("2-3", "2-%203"),
        LINK.replace("easy", "ea%E2%80%8Bsy").replace("seed", "se%C2%ADed").replace("-", "%E2%80%91"),
        *(LINK + end for end in (".", ")!", "%3E", ",%20try%20it", "%20is%20fun", "&fbclid=x&utm_source=y")),
        "?puzzle=2-3&names=Mia,Opa&players=human,easy&seed=41).",
        "?puzzle=2-3&names=Mia,Opa&seed=41&players=human,easy.%20Have%20fun",
        "?puzzle=2-3&seed=41&players=human,easy&names=Mia,Opa!",
    ],
)
def test_a_link_works_as_it_is_passed_on(passed_on):
    assert read(passed_on) == ("human,easy@41", ["mia", "opa"], "2-3", [], {})


@pytest.mark.parametrize(
    "query", ["players=human, easy, cat", "seed=7.5", "screen=moon", "seed=" + "9" * 5000]
)
def test_no_part_of_a_bad_value_is_taken_for_the_whole(query):
    assert Address(f"?{query}").bad == [query.partition("=")[0]]


@pytest.mark.parametrize("fragment", ["#puzzle=lava1x", "#PUZZLE%3DLAVA1X", "#puz%20zle=lava%E2%80%8B1x"])
def test_a_fragment_goes_before_the_query(fragment):
    assert Address("?puzzle=1-1" + fragment).location.puzzle == "lava1x"


def test_a_parameter_that_is_nearly_ours_gets_its_spelling_and_others_are_silent():
    assert "“plyers”. Did you mean “players”?" in Tablet("plyers=human,human").text_of("notice")
    assert not Tablet("fbclid=1&utm_source=2&ref=3&si=4&gclid=5&source=6&code=7&page=8&=9").having("notice")


@pytest.mark.parametrize(
    ("query", "keys"),
    [
        ("", ["island", "wake-blue"]),
        ("", ["wake-blue", "island", "puzzle-1-2"]),
        ("puzzle=1-1", ["island", "home"]),
        ("puzzle=1-1", ["island", "puzzle-1-2"]),
        ("lessons=off", ["wake-green", "wake-blue", "start", "wake-green", "roll"]),
        (TWO, ["roll", "settings", "leave"]),
        (TWO, ["settings", "leave", "island", "wake-blue"]),
        (TWO + "&puzzle=island", ["home"]),
    ],
)
def test_a_reload_and_an_error_return_to_the_screen_that_was_showing(query, keys):
    def shown(tablet):
        return tablet.wait().phase, [node.text for node in tablet.root.walk() if node.tag == "h1"]

    tablet = Tablet(query).tap(*keys)
    before = shown(tablet)
    assert shown(tablet.reloaded()) == before
    tablet.app.fail("gremlin")
    assert shown(tablet.tap("retry")) == before


def test_a_link_stays_as_it_is_while_its_own_screen_shows():
    assert Tablet(TWO + "&utm=1").play_moves(2).tap("settings", "leave", "resume").address == f"?{TWO}&utm=1"
    assert Tablet("screen=game").wait().address == ""  # there is no game to return to
