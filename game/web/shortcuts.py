"""Spares the start two kinds of work that the build has done: see tools/site/in_pyodide/bytecode.py."""

import collections
import dataclasses
import marshal
import sys
from importlib.machinery import ModuleSpec, SourcelessFileLoader
from pathlib import Path

_HOME = Path(__file__).parents[2]
_FILES, _METHODS = marshal.loads(Path(__file__).with_name("shortcuts.bin").read_bytes())


class _Finder:
    """Knows each module's file. Searching folders is slow in Pyodide, and overlooks a late pack."""

    @staticmethod
    def find_spec(name: str, *_: object) -> ModuleSpec | None:
        if name not in _FILES:
            return None
        path = f"{_HOME}/{_FILES[name]}"
        loader = SourcelessFileLoader(name, path)
        spec = ModuleSpec(name, loader, origin=path, is_package=path.endswith("/__init__.pyc"))
        spec.has_location = True
        return spec


def take() -> None:
    sys.meta_path.insert(0, _Finder)
    # Dataclasses and named tuples write their methods as source. What the build hasn't seen is compiled now.
    vars(dataclasses)["exec"] = lambda source, *scopes: exec(_METHODS.get(source, source), *scopes)
    vars(collections)["eval"] = lambda source, *scopes: eval(_METHODS.get(source, source), *scopes)
