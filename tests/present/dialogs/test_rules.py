"""The rules of the game at hand."""

import pytest

from game.present.ui.texts import LANGUAGES
from tests.present.tablet import TWO, Tablet


def rules_of(tablet):
    return tablet.tap("settings", "rules").having("rule")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_rule_has_pictures_and_is_read_out_at_a_tap(lang):
    tablet = Tablet(f"{TWO}&lang={lang}")
    cards = rules_of(tablet)
    assert len(cards) == 6
    for card in cards:
        _, pictures, label = card.children
        assert sum("picture" in node.attributes["class"].split() for node in pictures.walk()) > 1
        assert tablet.tap(card.key).spoken[-1] == label.text


@pytest.mark.parametrize(
    ("query", "told", "untold"),
    [
        (TWO, ["leave the game", "furthest wins", "wobble"], ["back in the bag", "glass", "across"]),
        (f"{TWO}&two_player_rule=off", ["back in the bag"], ["leave"]),
        ("players=human,human,human", ["back in the bag"], ["leave"]),
        ("players=human,human,human&volcano=little", ["leave", "glass", "across"], ["back in", "wobble"]),
        (f"{TWO}&team=on&glass=on", ["Nobody loses", "glass"], ["wins", "wobble"]),
        ("", ["leave", "glass", "across"], ["back in"]),  # a newcomer's title
        ("volcano=classic", ["With three or four", "With two"], ["glass"]),
    ],
)
def test_the_rules_are_those_of_the_game_at_hand(query, told, untold):
    text = " ".join(card.children[-1].text for card in rules_of(Tablet(query)))
    assert [words for words in told + untold if words in text] == told


def test_a_setting_that_waits_for_the_next_game_changes_no_rule_of_this_one():
    tablet = Tablet(TWO).tap("settings", "set-two_player_rule", "set-glass", "rules")
    assert {"rule-push", "rule-missed_leave"} <= {card.key for card in tablet.having("rule")}
