"""Gathers the licences of everything that the site carries: one text for the game, one for the school."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from tools import ROOT

GAME_PACKAGES = ("@fontsource/fredoka", "@pyscript/core")  # Pyodide has an entry of its own


def game_licences(source: Path) -> str:
    kept = source / "assets/shell/licences"
    packages = _packages()
    pyodide = packages["node_modules/pyodide"]["version"]
    tree = f"https://github.com/pyodide/pyodide/tree/{pyodide}"
    sections = {
        "This game's code and art": _read(ROOT / "LICENSE"),
        f"Pyodide {pyodide}. Its source: {tree}": _read(kept / "pyodide.txt"),
        "CPython, with a part of its library, compiled": _read(kept / "cpython.txt"),
        "Emscripten": _read(kept / "emscripten.txt"),
        "Libraries within Pyodide and CPython": _read(kept / "within-pyodide.txt"),
    }
    for folder in sorted(_needed_by(GAME_PACKAGES)):
        note = ", bundled without its plug-ins and package cache" if folder.endswith("@pyscript/core") else ""
        sections[_title(folder) + note] = _package_licence(ROOT / folder)
    return _text(sections)


def school_licences() -> str:
    """What the school adds. The game's first visit does not carry these."""
    folders = _needed_by(_packages()[""]["dependencies"].keys() - {"pyodide"}) - _needed_by(GAME_PACKAGES)
    sections = {"The game, Python and PyScript": "See licences.txt."}
    return _text(sections | {_title(folder): _package_licence(ROOT / folder) for folder in sorted(folders)})


@cache
def _packages() -> Any:
    return json.loads((ROOT / "package-lock.json").read_bytes())["packages"]


def _needed_by(names: Iterable[str]) -> set[str]:
    """The folders of these npm packages, and of all that they depend on."""
    found: set[str] = set()
    waiting = list(names)
    while waiting:
        ending = f"node_modules/{waiting.pop()}"
        for folder, package in _packages().items():
            if folder.endswith(ending) and folder not in found and not package.get("dev"):
                found.add(folder)
                waiting += package.get("dependencies", ())
    return found


def _title(folder: str) -> str:
    return f"{folder.rpartition('node_modules/')[2]} {_packages()[folder]['version']}"


def _text(sections: Mapping[str, str]) -> str:
    rule = "=" * 80
    return "\n".join(f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections.items())


def _package_licence(folder: Path) -> str:
    for path in sorted(folder.glob("LICENSE*")):
        return _read(path)
    package = json.loads((folder / "package.json").read_bytes())
    return f"By {package['author']}, under the {package['license']} licence. The package has no licence file."


def _read(path: Path) -> str:
    return path.read_text("utf-8")
