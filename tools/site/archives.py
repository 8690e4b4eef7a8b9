"""The archives of compiled Python: a trimmed standard library, and the game in several parts."""

import ast
import io
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from game.present.packs import PACKS
from tools import ROOT
from tools.site import node
from tools.site.files import short_hash
from tools.site.packs import patterns

CACHE = ROOT / ".cache/library"
GAME_FILES = (
    "game/__init__.py",
    *(f"game/{layer}/**/*" for layer in ("core", "bots", "puzzles", "present", "web")),
    "assets/texts/*/*.json",
    *(f"assets/art/{folder}/*.svg" for folder in ("babies", "dragons", "inline", "outfits")),
)
NOT_FOR_PYTHON = ("shell.json", "example.json")
# A file goes into the first archive that matches it. An update fetches only the archives that have changed.
ARCHIVES = {
    **{f"{name}.zip": patterns(name) for name in PACKS},
    "rules.zip": ("game/core/*", "game/bots/*"),
    "boardgame.zip": ("game/present/boardgame/*", "game/present/dialogs/*"),
    "board.zip": ("game/present/board/*", "game/present/figures/*"),
    "game.zip": ("game/*",),
    "supplies.zip": ("*",),  # texts, art, and the standard modules that only the game needs
}


def python_archives(source: Path) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder)
        _copy_game(source, game)
        library = _library(sorted(set(_runtime_imports(game))))
        node.run("pyodide.js", "bytecode", game, library / "base.zip")
        shutil.copytree(library / "extra", game, dirs_exist_ok=True)
        zips = {"library.zip": (library / "base.zip").read_bytes()}
        for archive in ARCHIVES:
            zips[archive] = _zip(game, [name for name in _names(game) if _archive_of(name) == archive])
    return {name: _as_wasm(content) for name, content in zips.items()}


def _archive_of(name: str) -> str:
    return next(
        archive for archive, files in ARCHIVES.items() if any(fnmatchcase(name, pattern) for pattern in files)
    )


def _as_wasm(content: bytes) -> bytes:
    """A WebAssembly module whose one section holds `content`, after 18 bytes.

    Hosts compress by type and never tidy wasm. Their brotli beats any gzip of ours by a quarter.
    """
    section = b"\x03zip" + content
    size = bytes(len(section) >> shift & 0x7F | (0x80 if shift < 28 else 0) for shift in range(0, 35, 7))
    return b"\0asm\x01\0\0\0" + b"\0" + size + section


def _copy_game(source: Path, target: Path) -> None:
    for pattern in GAME_FILES:
        for path in source.glob(pattern):
            if path.is_file() and path.suffix != ".pyc" and not path.name.startswith((".", *NOT_FOR_PYTHON)):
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
            (work / "base.zip").write_bytes(_zip(work / "base", _names(work / "base")))
            shutil.rmtree(work / "base")
            with suppress(OSError):  # another build was quicker
                work.rename(kept)
    return kept


def _names(folder: Path) -> list[str]:
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def _zip(folder: Path, names: Iterable[str]) -> bytes:
    """An uncompressed zip without dates, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in names:
            archive.writestr(ZipInfo(name), (folder / name).read_bytes())
    return buffer.getvalue()
