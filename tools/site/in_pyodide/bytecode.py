"""Compiles the game. Runs inside Pyodide.

archives.json lists the source files of each archive, and each archive gets a bundle, as bundles.py describes.
"""

import ast
import json
import marshal
from collections.abc import Mapping
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType


def compiled(name: str, tree: ast.Module, *, docstrings: bool, lines: bool) -> CodeType:
    """Positions weigh a lot. None has columns, and without `lines` a traceback names only the function."""
    for node in ast.walk(tree):
        if hasattr(node, "lineno"):
            line = node.lineno if lines else 1
            vars(node).update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
    return compile(tree, name, "exec", dont_inherit=True, optimize=0 if docstrings else 2)


def write_bundle(path: Path, modules: Mapping[str, CodeType]) -> None:
    path.write_bytes(marshal.dumps(dict(sorted(modules.items()))))


def write_pyc(path: Path, code: CodeType) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))  # no flags, date or size of a source


def slimmed(tree: ast.Module) -> ast.Module:
    """Drops what is there only for readers: docstrings, and types that nothing reads at run time."""
    for node in ast.walk(tree):
        if not isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            continue
        if ast.get_docstring(node) is not None:
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
        if isinstance(node, ast.ClassDef) and [ast.unparse(base) for base in node.bases] == ["NamedTuple"]:
            for field in node.body:
                if isinstance(field, ast.AnnAssign):
                    field.annotation = ast.Name("object", ast.Load())
        if isinstance(node, ast.ClassDef):
            # A dataclass without a docstring would spend start-up time on making one up.
            node.body.insert(0, ast.Expr(ast.Constant(node.name)))
        elif not isinstance(node, ast.Module) and not node.decorator_list:  # a decorator may read the types
            node.returns = None
            for parameter in ast.walk(node.args):
                if isinstance(parameter, ast.arg):
                    parameter.annotation = None
    return ast.fix_missing_locations(tree)


def main() -> None:
    def code(name: str) -> CodeType:
        return compiled(name, slimmed(ast.parse(Path(name).read_bytes(), name)), docstrings=True, lines=True)

    for archive, names in json.loads(Path("archives.json").read_bytes()).items():
        write_bundle(Path(archive).with_suffix(".bundle"), {name: code(name) for name in names})
    write_pyc(Path("bundles.pyc"), code("bundles.py"))
