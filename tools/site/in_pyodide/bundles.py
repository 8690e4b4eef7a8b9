"""Imports the modules that the build has bundled. The site carries this file, and its Python runs it first.

A start imports 300 modules. In Pyodide's file system, writing, finding and reading a file for each takes
longer than running most of them. So each archive has one bundle: a marshalled dict of paths and code.
"""
# ruff: noqa: PTH120, PTH123, PTH208  # pathlib is in a bundle

import marshal
import os
import sys
from _frozen_importlib import ModuleSpec  # importlib.machinery is in a bundle itself

TYPE_CHECKING = False  # so are typing and types
if TYPE_CHECKING:
    from types import CodeType

FOLDERS = (f"/lib/python{sys.version_info.major}.{sys.version_info.minor}", os.environ["HOME"])


class BundleImporter:
    def __init__(self) -> None:
        self._opened: set[str] = set()
        self._modules: dict[str, tuple[str, CodeType]] = {}  # by name: the path of its source, and its code

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self._modules:
            self._open_new_bundles()  # a pack may have arrived
        if name not in self._modules:
            return None
        file, _ = self._modules[name]
        spec = ModuleSpec(name, self, origin=file)  # type: ignore[arg-type]
        if file.endswith("/__init__.py"):
            spec.submodule_search_locations = [os.path.dirname(file)]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: object) -> None:
        names = vars(module)
        names["__file__"], code = self._modules[names["__name__"]]
        exec(code, names)

    def _open_new_bundles(self) -> None:
        for folder in FOLDERS:
            for bundle in {name for name in os.listdir(folder) if name.endswith(".bundle")} - self._opened:
                self._opened.add(bundle)
                with open(f"{folder}/{bundle}", "rb") as stream:
                    for path, code in marshal.loads(stream.read()).items():
                        name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
                        self._modules[name] = f"{folder}/{path}", code


sys.meta_path.insert(2, BundleImporter())  # after the built-in and the frozen modules
