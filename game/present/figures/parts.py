"""Reads the drawings in assets/art that go into the page itself, so that styles can reach their parts."""

import re
from collections.abc import Mapping
from functools import cache

from game.present.ui.texts import ASSETS


@cache
def drawing(name: str) -> str:
    """A whole file."""
    return (ASSETS / "art" / f"{name}.svg").read_text("utf-8")


@cache
def parts_of(name: str) -> Mapping[str, str]:
    """The markup of a file's parts, by id. A part is one line: `<g id="tail">...</g>`."""
    return dict(re.findall(r'^<g id="(.+?)">(.*)</g>$', drawing(name), re.MULTILINE))
