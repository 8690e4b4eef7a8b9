"""Fills in index.html, so that the loading screen needs no other file."""

import html
import json
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path

from tools.site.files import Files, short_hash


def fill(template: Path, values: Mapping[str, str]) -> str:
    """The text of `template`, with each {{name}} replaced."""
    return re.sub(r"\{\{([\w.-]+)\}\}", lambda match: values[match[1]], template.read_text("utf-8"))


def index(
    source: Path, bundled: Path, files: Files, data: Mapping[str, object], also_covering: str
) -> tuple[str, str]:
    """The page, and the build's id: a hash of the page and of `also_covering`."""
    values = files.urls | {
        "loading.css": (bundled / "loading.css").read_text("utf-8"),
        "loader.js": (bundled / "loader.js").read_text("utf-8"),
        "loading.svg": (source / "assets/art/loading.svg").read_text("utf-8"),
        "pyscript.toml": html.escape(json.dumps(_pyscript_settings(source, files))),
        # No text may end the <script> that holds it.
        "data": json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c"),
        "hidden": "hidden",
    }
    template = source / "index.html"
    build_id = short_hash(fill(template, values | {"build": also_covering}).encode())
    return fill(template, values | {"build": build_id}), build_id


def _pyscript_settings(source: Path, files: Files) -> dict[str, object]:
    settings = tomllib.loads((source / "pyscript.toml").read_text("utf-8"))
    return settings | {"interpreter": "./" + files.urls[settings["interpreter"].removeprefix("./")]}
