"""Fills in index.html, so that the loading screen needs no other file."""

import html
import json
import re
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path

from tools.site.files import Files, short_hash

TEXT_PREFIX = "shell."


def fill(template: Path, values: Mapping[str, str]) -> str:
    """The text of `template`, with each {{name}} replaced."""
    return re.sub(r"\{\{([\w.-]+)\}\}", lambda match: values[match[1]], template.read_text("utf-8"))


def index(
    source: Path, bundled: Path, files: Files, start_up: Iterable[str], also_covering: str
) -> tuple[str, str]:
    """The page, and the build's id: a hash of the page and of `also_covering`."""
    downloads = {name: {"url": files.urls[name], "size": len(files.read(name))} for name in start_up}
    data = json.dumps({"files": downloads, "texts": _loading_texts(source)}, ensure_ascii=False)
    values = files.urls | {
        "loading.css": (bundled / "loading.css").read_text("utf-8"),
        "loader.js": (bundled / "loader.js").read_text("utf-8"),
        "loading.svg": (source / "assets/art/loading.svg").read_text("utf-8"),
        "pyscript.toml": html.escape(json.dumps(_pyscript_settings(source, files))),
        "data": data.replace("<", r"\u003c"),  # no text may end the <script> that holds it
    }
    template = source / "index.html"
    build_id = short_hash(fill(template, values | {"build": also_covering}).encode())
    return fill(template, values | {"build": build_id}), build_id


def _pyscript_settings(source: Path, files: Files) -> dict[str, object]:
    settings = tomllib.loads((source / "pyscript.toml").read_text("utf-8"))
    return settings | {"interpreter": "./" + files.urls[settings["interpreter"].removeprefix("./")]}


def _loading_texts(source: Path) -> dict[str, dict[str, str]]:
    return {
        catalogue.parent.name: {
            key.removeprefix(TEXT_PREFIX): text
            for key, text in json.loads(catalogue.read_bytes()).items()
            if key.startswith(TEXT_PREFIX)
        }
        for catalogue in sorted(source.glob("assets/texts/*/shell.json"))
    }
