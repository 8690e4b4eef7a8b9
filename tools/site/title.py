"""The title as a newcomer finds it, in markup that assets/js/loader/title.js shows until Python is there."""

import json
from html import escape

from game.present.boardgame.setup.actions import Actions
from game.present.boardgame.setup.choices import Choices
from game.present.boardgame.setup.drawing import title
from game.present.family.dragons import Look
from game.present.family.seats import DRAGONS
from game.present.figures.pictures import Mood, dragon
from game.present.ui.nodes import Node
from game.present.ui.texts import LANGUAGES, Texts


def title_json() -> bytes:
    drawings = {
        colour: [_markup(dragon(Look(colour), mood)) for mood in (Mood.SLEEP, Mood.IDLE)]
        for colour in DRAGONS
    }
    pages = {lang: _page(Texts(lang)) for lang in LANGUAGES}
    return json.dumps({"pages": pages, "drawings": drawings}, ensure_ascii=False).encode()


def _page(texts: Texts) -> dict[str, object]:
    page = title(Choices(), texts, Actions())
    for node in page.walk():
        if node.attributes["class"] == "nestling":
            node.children = []  # the loader puts one of the drawings here
    root = Node("root", Node("scene", page, tag="div"), tag="div")
    return {"markup": _markup(root), "lines": [texts("setup.wake"), texts("setup.ready")]}


def _markup(node: Node) -> str:
    attributes = "".join(
        f' {name.replace("_", "-")}="{json.dumps(value) if isinstance(value, bool) else escape(str(value))}"'
        for name, value in (node.attributes | {"data_style": node.style or None}).items()
        if value is not None
    )
    inside = node.svg + escape(node.text) + "".join(map(_markup, node.children))
    return f"<{node.tag}{attributes}>{inside}</{node.tag}>"
