"""The school's page has the game's style sheets too, so a class with a name from there takes its looks."""

import re

from game.present.ui.texts import ASSETS
from tests.present.school.classroom import Classroom

STYLES = ASSETS / "styles"
BORROWED = {"round", "wide", "icon", "label", "dragon", "d-turned", "islet"}


def classes_that_the_game_styles_anywhere(sheet):
    """Those that a selector has alone."""
    text = sheet.read_text("utf-8")
    found = set(re.findall(r"(?:^|, )\.([\w-]+)(?:::\w+)?(?=,| \{)", text, re.MULTILINE))
    for name in re.findall(r'@import "(.*?)"', text):
        found |= classes_that_the_game_styles_anywhere(sheet.parent / name)
    return found


def test_the_desk_takes_no_style_by_accident():
    room, used = Classroom().write("old").press("reset"), set()
    room.school.trials.choose(room.school.trials.choices._replace(games=1))
    for keys in (), ("test",), ("worst",):
        room.press(*keys).until()
        used |= {name for node in room.desk.root.walk() for name in node.attributes["class"].split()}
    own = {name for name in used - BORROWED if not name.startswith(("icon-", "chip-"))}
    game = {
        c for name in ("first.css", "game.css") for c in classes_that_the_game_styles_anywhere(STYLES / name)
    }
    assert "round" in game
    assert own & game == set()
