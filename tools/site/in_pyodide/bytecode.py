"""Compiles the game: every .py file under the working folder becomes a .pyc. Runs inside Pyodide."""

import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path


def write_pyc(folder: Path, name: str, source: bytes, *, docstrings: bool) -> None:
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if docstrings else 2)
    path = (folder / name).with_suffix(".pyc")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))  # no flags, date or size of a source


def main() -> None:
    for path in list(Path().rglob("*.py")):
        # Docstrings stay: a dataclass without one spends start-up time on making one up.
        write_pyc(Path(), str(path), path.read_bytes(), docstrings=True)
        path.unlink()
