"""The archives of compiled Python: a trimmed standard library, and the game in several parts."""

import ast
import io
import json
import shutil
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path, PurePosixPath
from zipfile import ZipFile, ZipInfo

from game.present.packs import PACKS
from tools import ROOT
from tools.site import node
from tools.site.files import short_hash
from tools.site.school import FILES as SCHOOL_FILES

CACHE = ROOT / ".cache/library"
GAME_FILES = (
    "game/__init__.py",
    *(f"game/{layer}/**/*" for layer in ("core", "bots", "puzzles", "present", "web")),
    "assets/texts/*/*.json",
    *(f"assets/art/{folder}/*.svg" for folder in ("babies", "dragons", "inline", "outfits")),
)
NOT_FOR_PYTHON = ("shell.json", "example.json")
ALSO_IN_PACK = {"island": ("game/puzzles/*",)}
# A file goes into the first archive that matches it, and a * also matches a slash.
# An update fetches only the archives that have changed.
ARCHIVES = {
    "school.zip": SCHOOL_FILES,
    **{
        f"{name}.zip": (f"game/present/{name}/*", f"assets/texts/*/{name}.json", *ALSO_IN_PACK.get(name, ()))
        for name in PACKS
    },
    "rules.zip": ("game/core/*", "game/bots/*"),
    "boardgame.zip": ("game/present/boardgame/*", "game/present/dialogs/*"),
    "board.zip": ("game/present/board/*", "game/present/figures/*"),
    "game.zip": ("game/*",),
    "supplies.zip": ("*",),  # texts, art and bundles.py
}
# Standard modules: for Pyodide and PyScript, then what the game adds, then what the school adds.
LIBRARIES = ("library.zip", "extra-library.zip", "school-library.zip")


def python_archives(source: Path) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder)
        _copy_game(source, game)
        modules: dict[str, list[str]] = {archive: [] for archive in ARCHIVES}
        others = {archive: [archive.replace(".zip", ".bundle")] for archive in ARCHIVES}
        for name in _names(game):
            (modules if name.endswith(".py") else others)[_archive_of(name)].append(name)
        others["supplies.zip"].append("bundles.pyc")

        in_game = [name for archive, names in modules.items() if archive != "school.zip" for name in names]
        library = _library(
            [[], _runtime_imports(game, in_game), _runtime_imports(game, modules["school.zip"])]
        )
        shutil.copy(node.HERE / "in_pyodide/bundles.py", game)
        (game / "archives.json").write_text(json.dumps(modules))
        node.run("pyodide.js", "bytecode", game, library / "library")

        contents = {
            archive: _with_texts_joined(archive, _read(game, names)) for archive, names in others.items()
        }
    contents |= {f"{part.name}.zip": _read(part, _names(part)) for part in library.glob("*library")}
    return {archive: _as_wasm(_zip(files)) for archive, files in contents.items()}


def _with_texts_joined(archive: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """One file for each language in place of many, each of which the start would have to write."""
    kept = {}
    texts: dict[str, dict[str, str]] = defaultdict(dict)
    for name, content in files.items():
        path = PurePosixPath(name)
        if path.match("assets/texts/*/*.json") and path.name != "language.json":
            texts[str(path.with_stem(archive.removesuffix(".zip")))] |= json.loads(content)
        else:
            kept[name] = content
    compact = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))
    return kept | {name: compact(catalogue).encode() for name, catalogue in texts.items()}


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
    for pattern in (*GAME_FILES, *SCHOOL_FILES):
        for path in source.glob(pattern):
            if path.is_file() and path.suffix != ".pyc" and not path.name.startswith((".", *NOT_FOR_PYTHON)):
                copy = target / path.relative_to(source)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, copy)


def _runtime_imports(folder: Path, files: Iterable[str]) -> list[str]:
    """All that these files may import from Python's library or Pyodide's, inside functions too."""
    trees = (ast.parse((folder / name).read_bytes(), name) for name in files)
    names = {name for tree in trees for name in _imports(tree)}
    return sorted(name for name in names if name.split(".")[0] in {*sys.stdlib_module_names, "pyodide"})


def _imports(tree: ast.Module) -> Iterator[str]:
    for statement in ast.walk(tree):
        match statement:
            case ast.Import(names=aliases):
                yield from (alias.name for alias in aliases)
            case ast.ImportFrom(module=str(module), names=aliases, level=0):
                yield from (module, *(f"{module}.{alias.name}" for alias in aliases))


def _library(imports: list[list[str]]) -> Path:
    """The LIBRARIES, each as a subfolder, given the imports of each. They are slow to make, and so kept."""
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
            work.mkdir()
            folders = [Path(archive).stem for archive in LIBRARIES]
            (work / "imports.json").write_text(json.dumps(dict(zip(folders, imports, strict=True))))
            node.run("pyodide.js", "library", work)
            with suppress(OSError):  # another build was quicker
                work.rename(kept)
    return kept


def _names(folder: Path) -> list[str]:
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def _read(folder: Path, names: Iterable[str]) -> dict[str, bytes]:
    return {name: (folder / name).read_bytes() for name in names}


def _zip(files: Mapping[str, bytes]) -> bytes:
    """An uncompressed zip without dates, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content)
    return buffer.getvalue()
