"""Builds the site from a changed copy of the source, to try out an update or a fault."""

import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from tools import ROOT
from tools.site.build import build


def build_changed(out: Path, additions: Mapping[str, str]) -> None:
    """Build as if each file named in `additions` ended with the given text."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder)
        for name in ("assets", "game"):
            shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
        for name in ("index.html", "netlify.toml", "pyscript.toml"):
            shutil.copy(ROOT / name, source)
        shutil.copytree(ROOT / "node_modules/@fontsource", source / "node_modules/@fontsource")
        for name, text in additions.items():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            with (source / name).open("a", encoding="utf-8") as file:
                file.write(text)
        build(out, source)


def build_next_version(out: Path) -> None:
    """An update. Its Python sets `window.nextVersion` and its styles `--next-version`. The island grows."""
    build_changed(
        out,
        {
            "game/web/app.py": "\nimport colorsys, js\njs.nextVersion = True\n",
            "assets/styles/game.css": "\n:root { --next-version: 1; }\n",
            "game/puzzles/news.py": "NEWS = 'a new puzzle'\n",
            "assets/styles/island/island.css": "\n:root { --next-island: 1; }\n",
        },
    )
