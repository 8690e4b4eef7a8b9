"""Puts the site together: a few entry files at the top, and all else under static/ with hashed names."""

import json
import tempfile
from pathlib import Path

from game.cli.folders import replace_site
from game.present.packs import PACKS
from tools import ROOT
from tools.site import archives, checks, node, page, policy, texts, title
from tools.site.files import Files
from tools.site.licences import licences
from tools.site.packs import file_names

PYODIDE = ROOT / "node_modules/pyodide"
IN_PACKS = tuple(name for pack in PACKS for name in file_names(pack))
START_UP = (
    *("pyodide.asm.wasm", "pyodide.asm.js", "runtime.js", "game.css", "library.zip"),
    *(name for name in archives.ARCHIVES if name not in IN_PACKS),
)
TITLE = "title.json"  # fetched by a visit that begins with the title
OFFLINE = (*START_UP, *IN_PACKS, TITLE, "icon.svg", "icon-192.png", "manifest.webmanifest", "licences.txt")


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
        bundled / "game.css",
        *(bundled / f"{pack}.css" for pack in PACKS),
        *bundled.glob("icon-*.png"),
        bundled / "too-old.js",
        bundled / "example.css",
        bundled / "example.js",
    ):
        files.add_hashed(path.name, path.read_bytes())
    files.add_hashed(TITLE, title.title_json())
    files.add_hashed("icon.svg", (source / "assets/art/app-icon.svg").read_bytes())


def _add_entry_files(files: Files, source: Path, bundled: Path) -> None:
    for name in ("manifest.webmanifest", "example.html"):
        files.add(name, page.fill(source / "assets/shell" / name, files.urls))
    files.add("embed.js", (bundled / "embed.js").read_text("utf-8"))
    files.add("_headers", policy.headers_file(source / "netlify.toml"))
    files.add("licences.txt", licences(source))
    files.add("favicon.ico", (bundled / "favicon.ico").read_bytes())  # browsers ask for it beside that text

    checked = {name: checks.describe(files.urls[name], files.read(name)) for name in OFFLINE}
    downloads = {name: {"url": files.urls[name], **check} for name, check in checked.items()}
    data = {
        "files": {name: downloads[name] for name in START_UP},
        "title": {TITLE: downloads[TITLE]},
        "packs": {
            name: pack._asdict() | {"files": {file: downloads[file] for file in file_names(name)}}
            for name, pack in PACKS.items()
        },
        "texts": texts.catalogues(source, "shell"),
        "codes": texts.language_codes(source),
    }
    offline = {files.urls[name]: check for name, check in checked.items()}
    worker = (bundled / "sw.js").read_text("utf-8")
    html, build_id = page.index(source, bundled, files, data, also_covering=f"{offline}{worker}")
    files.add("index.html", html)
    page_check = checks.describe("index.html", html.encode()) | {"landmarks": [build_id]}
    files.add("sw.js", _constants(BUILD=build_id, PAGE=page_check, FILES=offline) + worker)


def _constants(**values: object) -> str:
    return "".join(f"const {name}={json.dumps(value)};\n" for name, value in values.items())
