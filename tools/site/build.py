"""Puts the site together: a few entry files at the top, and all else under static/ with hashed names."""

import json
import tempfile
from pathlib import Path

from game.cli.folders import replace_site
from game.present.packs import PACKS
from tools import ROOT
from tools.site import archives, node, page, pages, policy, texts, title
from tools.site.files import Files
from tools.site.licences import game_licences, school_licences

PYODIDE = ROOT / "node_modules/pyodide"


def build(out: Path, source: Path = ROOT) -> None:
    """Write the site to `out`. The game, its assets and its page come from the folder `source`."""
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        bundled = scratch / "bundled"
        node.run("bundle.js", source, bundled, json.dumps(texts.script_constants(source)), *PACKS)
        policy.allow_inline(source / "netlify.toml", bundled / "loader.js", bundled / "loading.css")

        files = Files(scratch / "site")
        _add_static_files(files, source, bundled)
        _add_entry_files(files, source, bundled)
        replace_site(out, files.folder)


def _add_static_files(files: Files, source: Path, bundled: Path) -> None:
    for name, content in archives.python_archives(source).items():
        files.add_hashed(name, content, suffix=".wasm")
    for path in (
        PYODIDE / "pyodide.asm.wasm",
        PYODIDE / "pyodide.asm.js",
        bundled / "runtime.js",
        PYODIDE / "python_stdlib.zip",
        *(bundled / name for name in ("first.css", "game.css", "school.css", "school.js")),
        *(bundled / f"{pack}.css" for pack in PACKS),
        *bundled.glob("icon-*.png"),
        bundled / "too-old.js",
        bundled / "example.css",
        bundled / "example.js",
    ):
        files.add_hashed(path.name, path.read_bytes())
    files.add_hashed(pages.TITLE, title.title_json())
    files.add_hashed("icon.svg", (source / "assets/art/app-icon.svg").read_bytes())


def _add_entry_files(files: Files, source: Path, bundled: Path) -> None:
    for name in ("manifest.webmanifest", "example.html"):
        files.add(name, page.fill(source / "assets/shell" / name, files.urls))
    files.add("embed.js", (bundled / "embed.js").read_text("utf-8"))
    files.add("_headers", policy.headers_file(source / "netlify.toml"))
    files.add("licences.txt", game_licences(source))
    files.add("favicon.ico", (bundled / "favicon.ico").read_bytes())  # browsers ask for it beside that text

    files.add("school-worker.js", (bundled / "school-worker.js").read_bytes())
    files.add("school-licences.txt", school_licences())
    pages.add_game(files, source, bundled)
    pages.add_school(files, source, bundled)
