"""Puts the site together: a few entry files at the top, and all else under static/ with hashed names."""

import json
import tempfile
from pathlib import Path

from game.cli.folders import replace_site
from tools import ROOT
from tools.site import archives, node, page, policy
from tools.site.files import Files, integrity
from tools.site.licences import licences

PYODIDE = ROOT / "node_modules/pyodide"
START_UP = ("pyodide.asm.wasm", "library.zip", "pyodide.asm.js", "runtime.js", "game.css", "game.zip")
OFFLINE = (*START_UP, "icon.svg", "icon-192.png", "manifest.webmanifest", "licences.txt")


def build(out: Path, source: Path = ROOT) -> None:
    """Write the site to `out`. The game, its assets and its page come from the folder `source`."""
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        bundled = scratch / "bundled"
        node.run("bundle.js", source, bundled)
        policy.allow_inline(source / "netlify.toml", bundled / "loader.js", bundled / "loading.css")

        files = Files(scratch / "site")
        _add_static_files(files, source, bundled)
        _add_entry_files(files, source, bundled)
        replace_site(out, files.folder)


def _add_static_files(files: Files, source: Path, bundled: Path) -> None:
    for name, content in archives.python_archives(source).items():
        # Not ".gz": some hosts would announce that as an encoding, and the browser would undo it too early.
        files.add_hashed(name, content, suffix=".bin")
    for path in (
        PYODIDE / "pyodide.asm.wasm",
        PYODIDE / "pyodide.asm.js",
        bundled / "runtime.js",
        bundled / "game.css",
        *bundled.glob("icon-*.png"),
        source / "assets/js/too-old.js",
        source / "assets/shell/example.css",
        source / "assets/shell/example.js",
    ):
        files.add_hashed(path.name, path.read_bytes())
    files.add_hashed("icon.svg", (source / "assets/art/app-icon.svg").read_bytes())


def _add_entry_files(files: Files, source: Path, bundled: Path) -> None:
    for name in ("manifest.webmanifest", "example.html"):
        files.add(name, page.fill(source / "assets/shell" / name, files.urls))
    files.add("embed.js", (bundled / "embed.js").read_text("utf-8"))
    files.add("licences.txt", licences(source))

    offline = {files.urls[name]: integrity(files.read(name)) for name in OFFLINE}
    worker = (bundled / "sw.js").read_text("utf-8")
    html, build_id = page.index(source, bundled, files, START_UP, also_covering=f"{offline}{worker}")
    files.add("index.html", html)
    files.add("sw.js", f'const BUILD="{build_id}",FILES={json.dumps(offline)};\n{worker}')
