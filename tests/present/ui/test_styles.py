"""Style rules that would cost frames."""

import re

from game.present.ui.texts import ASSETS


def test_no_universal_selector_follows_a_has():
    """Chromium would restyle all of a board whenever a chip comes or goes."""
    sheets = {
        path.name: re.sub(r"/\*.*?\*/", "", path.read_text("utf-8"), flags=re.S)
        for path in (ASSETS / "styles").rglob("*.css")
    }
    assert [name for name, css in sheets.items() if re.search(r":has\([^{]*\)[^{)]*\*[^{]*\{", css)] == []
