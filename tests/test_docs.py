"""The docs' examples run, and their links lead somewhere."""

import doctest
import re

import pytest

import game.core
from game.core import rules, scoring
from game.present.navigator import To
from game.present.screen_factory import ScreenFactory
from tests.present.tablet import TWO, Tablet
from tools import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = re.findall(r"```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text("utf-8"), re.S)


@pytest.mark.parametrize("module", [game.core, rules, scoring])
def test_the_docstring_examples(module):
    failed, attempted = doctest.testmod(module)
    assert (failed, attempted > 0) == (0, True)


def test_the_recipe_for_a_screen_with_a_board():
    recipe, tablet = {}, Tablet(TWO)
    exec(EXAMPLES[0], recipe)
    screen = recipe["Snack"](tablet.app.ui)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ScreenFactory, "make", lambda *_: screen)
        tablet.app.router.go(To.SETUP)
    before = screen.volcano
    tablet.tap("channel1", "channel1", "channel1")
    assert screen.volcano != before and screen.board.dragons.eaten[0] > 0
    assert any(key.startswith("disc") for key in tablet.animated)


def test_the_library_example(capsys):
    exec(EXAMPLES[1], {})
    assert re.fullmatch(r"\(\d+, \d+, \d+\) \(\d.*\)\n", capsys.readouterr().out)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
