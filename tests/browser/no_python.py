"""Builds a site with the real loader, worker and tag, but with a stand-in for Python, which is slow to start.

The stand-in takes the loader's files as Pyodide does, and then marks the page as a game that has begun.
"""

import io
import random
from zipfile import ZipFile, ZipInfo

import pytest

from tools.site import archives
from tools.site.files import Files

RUNTIME = b"""
  const game = document.getElementById("game");
  const files = [];
  const FS = { mkdirTree() {}, writeFile: (path) => files.push(path) };
  const markOffline = () => shell.offlineReady && game.setAttribute("data-offline", "ready");
  shell.instantiate({}).then(async () => {
    await shell.fsInit(FS, { sitePackages: "/site-packages" });
    window.nextVersion = files.some((path) => path.endsWith("new file game.zip"));
    shell.takeTitle();
    shell.tellHost("ready", "{}");
    game.setAttribute("data-phase", "roll");
    game.setAttribute("aria-busy", "false");
    addEventListener("shellchange", markOffline);
    markOffline();
    shell.started();
  }, () => {});
  globalThis.runtimeIsWhole = true;
"""
STAND_INS = {
    "runtime.js": RUNTIME,
    "pyodide.asm.js": b"window._createPyodideModule = () => {}; globalThis.pyodideIsWhole = true;",
    "pyodide.asm.wasm": archives._as_wasm(random.Random(0).randbytes(600_000)),  # most of the bytes
}


def _archives(source):
    age = "new" if (source / "game/puzzles/news.py").exists() else "old"
    for name in (*archives.LIBRARIES, *archives.ARCHIVES):
        with ZipFile(buffer := io.BytesIO(), "w") as archive:
            archive.writestr(ZipInfo(f"{age} file {name}"), "")
        yield name, archives._as_wasm(buffer.getvalue())


def without_python(build, out):
    add_hashed = Files.add_hashed

    def add_stand_in(files, name, content, suffix=""):
        add_hashed(files, name, STAND_INS.get(name, content), suffix)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(archives, "python_archives", lambda source: dict(_archives(source)))
        patch.setattr(Files, "add_hashed", add_stand_in)
        build(out)
