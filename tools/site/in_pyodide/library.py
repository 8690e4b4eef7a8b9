"""Finds the standard modules that the page needs, by importing them, and compiles them. Runs inside Pyodide.

imports.json lists the imports of each archive: the first, `library`, is for Pyodide and PyScript alone.
An archive's folder gets the modules that no archive before it has.
So a new import in the game leaves `library` unchanged.
"""

import ast
import json
import sys
from collections.abc import Mapping
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

from bytecode import compiled, write_bundle, write_pyc  # type: ignore[import-not-found]

STOCK_LIBRARY = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
UNBUNDLED = ("encodings/", "sitecustomize.py")  # Python imports these before it knows bundles
PYSCRIPT = Path("/packages/pyscript")
PYSCRIPT_IMPORTS = ["asyncio", "base64", "html", "inspect", "json"]
PYSCRIPT_UNUSED = ("fs", "media", "web")  # neither the package itself nor the game imports these
# The standard library imports these inside functions: codecs, and helpers of tracebacks and of Pyodide.
LATE_IMPORTS = [
    "encodings.ascii",
    "encodings.cp437",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "encodings.utf_8",
    "_pyodide._future_helper",
    "_pyodide.jsbind",
    "pyodide._run_js",
]
# Python runs this first. The start makes little garbage, so game/web/app.py begins collecting only after it.
SITECUSTOMIZE = b"""
import gc, os, sys
gc.disable()
sys.path.append(os.environ["HOME"])
import bundles
"""


def files_needed_for(names: list[str]) -> set[str]:
    for name in names:
        if _is_module(name):
            import_module(name)
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    files = (spec.origin for spec in specs if spec and spec.origin)
    return {file.removeprefix(f"{STOCK_LIBRARY}/") for file in files if file.startswith(STOCK_LIBRARY)}


def _is_module(name: str) -> bool:
    """In `from a import b`, b may be a module or anything else."""
    with suppress(ImportError, AttributeError, ValueError):
        return find_spec(name) is not None
    return False


def _write(folder: Path, sources: Mapping[str, bytes]) -> None:
    folder.mkdir()
    bundle = {}
    for name, source in sources.items():
        # Pyodide reads these docstrings while it starts.
        code = compiled(name, ast.parse(source), docstrings=name == "_pyodide/_core_docs.py", lines=False)
        if name.startswith(UNBUNDLED):
            write_pyc(folder / f"{name}c", code)
        else:
            bundle[name] = code
    write_bundle(folder / f"{folder}.bundle", bundle)


def main() -> None:
    used = (path for path in sorted(PYSCRIPT.iterdir()) if path.stem not in PYSCRIPT_UNUSED)
    own = {"sitecustomize.py": SITECUSTOMIZE, **{f"pyscript/{path.name}": path.read_bytes() for path in used}}
    written: set[str] = set()
    with ZipFile(STOCK_LIBRARY) as stock:
        for folder, imports in json.loads(Path("imports.json").read_bytes()).items():
            files = files_needed_for(PYSCRIPT_IMPORTS + LATE_IMPORTS + imports) - written
            _write(
                Path(folder), {file: stock.read(file) for file in sorted(files)} | ({} if written else own)
            )
            written |= files
