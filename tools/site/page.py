"""Fills in a page's template, so that the loading screen needs no other file."""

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


def with_loader(
    template: Path, source: Path, bundled: Path, files: Files, data: Mapping[str, object], also_covering: str
) -> tuple[str, str]:
    """A page that starts Python, and the build's id: a hash of the page and of `also_covering`."""
    values = files.urls | {
        "loading.css": (bundled / "loading.css").read_text("utf-8"),
        "loader.js": (bundled / "loader.js").read_text("utf-8"),
        "loading.svg": (source / "assets/art/loading.svg").read_text("utf-8"),
        "pyscript.toml": html.escape(json.dumps(_pyscript_settings(source, files))),
        # No text may end the <script> that holds it.
        "data": json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c"),
        "hidden": "hidden",
    }

    def filled(build: str) -> str:
        known = values | {"build": build}
        parts = {name: fill(source / f"assets/shell/{name}.html", known) for name in ("loading", "loader")}
        return fill(template, known | parts)

    build_id = short_hash(filled(also_covering).encode())
    return filled(build_id), build_id


def _pyscript_settings(source: Path, files: Files) -> dict[str, object]:
    settings = tomllib.loads((source / "pyscript.toml").read_text("utf-8"))
    return settings | {"interpreter": "./" + files.urls[settings["interpreter"].removeprefix("./")]}
