"""What reaches the device's voice."""

import re

import pytest

from game.present.ui.texts import LANGUAGES, Texts
from tests.present.tablet import Tablet

NAMES = ("Zoë", "Zoë Marie", "+[Ben]")


@pytest.mark.parametrize("team", ["off", "on"])
def test_a_voice_that_may_use_a_server_gets_no_typed_name_in_a_whole_game(team, monkeypatch):
    monkeypatch.setattr(Tablet, "is_private", False)
    names = ",".join(NAMES).replace("+", "%252B").replace("]", "]y")
    tablet = Tablet(f"players=human,human,human&seed=7&volcano=little&lessons=off&team={team}&names={names}")
    spoken = " ".join(tablet.play_until("over").wait().tap("again").spoken)
    assert all(name in " ".join(tablet.announced) for name in NAMES)
    assert [word for word in ("Zoë", "Marie", "Ben", "Moss", "Splash", "Plum") if word in spoken] == [
        "Moss",
        "Splash",
        "Plum",
    ]


def test_a_voice_on_the_device_says_the_typed_name():
    assert "Zoë" in Tablet("players=human,human&names=Zoë").wait().spoken[-1]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_text_joins_a_name_to_other_letters(lang):
    """The narrator finds a name only as a whole word."""
    blank = r"\{(name|names|who|most|last)\}"
    assert [text for text in Texts(lang).catalogue.values() if re.search(rf"\w{blank}|{blank}\w", text)] == []
