"""The two archives of compiled Python: a trimmed standard library, and the game."""

import ast
import gzip
import io
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from tools import ROOT
from tools.site import node
from tools.site.files import short_hash

CACHE = ROOT / ".cache/library"
GAME_FILES = (
    "game/__init__.py",
    *(f"game/{layer}/**/*" for layer in ("core", "bots", "present", "web")),
    "assets/texts/*/*.json",
    "assets/art/dragons/*.svg",
    "assets/art/inline/*.svg",
)


def python_archives(source: Path) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder)
        _copy_game(source, game)
        library = _library(sorted(set(_runtime_imports(game))))
        node.run("pyodide.js", "bytecode", game, library / "base.zip")
        shutil.copytree(library / "extra", game, dirs_exist_ok=True)
        archives = {"library.zip": (library / "base.zip").read_bytes(), "game.zip": _zip(game)}
    return {name: gzip.compress(content, mtime=0) for name, content in archives.items()}


def _copy_game(source: Path, target: Path) -> None:
    for pattern in GAME_FILES:
        for path in source.glob(pattern):
            if path.is_file() and path.suffix != ".pyc" and not path.name.startswith("."):
                copy = target / path.relative_to(source)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, copy)


def _runtime_imports(folder: Path) -> Iterator[str]:
    """All that the code may import from Python's library or Pyodide's, inside functions too."""
    for path in folder.rglob("*.py"):
        for statement in ast.walk(ast.parse(path.read_bytes(), path.relative_to(folder))):
            match statement:
                case ast.Import(names=aliases):
                    names = [alias.name for alias in aliases]
                case ast.ImportFrom(module=str(module), names=aliases, level=0):
                    names = [module, *(f"{module}.{alias.name}" for alias in aliases)]
                case _:
                    continue
            yield from (name for name in names if name.split(".")[0] in {*sys.stdlib_module_names, "pyodide"})


def _library(imports: list[str]) -> Path:
    """A folder with base.zip and extra/, as in_pyodide/library.py describes. It is slow to make, so kept."""
    recipe = [
        ROOT / "package-lock.json",
        node.HERE / "pyodide.js",
        *sorted(node.HERE.glob("in_pyodide/*.py")),
    ]
    kept = CACHE / short_hash(b"".join(path.read_bytes() for path in recipe) + str(imports).encode())
    if not kept.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as folder:
            work = Path(folder, "library")
            (work / "extra").mkdir(parents=True)
            (work / "imports.txt").write_text("\n".join(imports))
            node.run("pyodide.js", "library", work)
            (work / "base.zip").write_bytes(_zip(work / "base"))
            shutil.rmtree(work / "base")
            with suppress(OSError):  # another build was quicker
                work.rename(kept)
    return kept


def _zip(folder: Path) -> bytes:
    """An uncompressed zip without dates, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path in sorted(path for path in folder.rglob("*") if path.is_file()):
            archive.writestr(ZipInfo(path.relative_to(folder).as_posix()), path.read_bytes())
    return buffer.getvalue()
