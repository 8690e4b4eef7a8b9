"""The rules in pictures."""

import pytest

from game.present.dialogs.rules import RULES
from game.present.ui.texts import LANGUAGES
from tests.present.tablet import TWO, Tablet


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_rule_has_pictures_and_is_read_out_at_a_tap(lang):
    tablet = Tablet(f"{TWO}&lang={lang}").tap("rules")
    for step in RULES:
        _, pictures, label = tablet.root.find(f"rule-{step}").children
        assert len(pictures.children) > 1
        assert tablet.tap(f"rule-{step}").spoken[-1] == label.text
