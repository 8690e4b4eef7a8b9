"""The two pages that start Python: what each loads, and the service worker that keeps it offline."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from game.present.packs import PACKS
from tools.site import archives, checks, page, texts
from tools.site.files import Files

TITLE = "title.json"  # fetched by a visit that begins with the title
PACK_FILES = {pack: (f"{pack}.zip", f"{pack}.css") for pack in PACKS}
IN_PACKS = tuple(name for names in PACK_FILES.values() for name in names)
SCHOOL_START = ("school.js", "school.css", "school.zip", "school-library.zip")
GAME_START = (
    *("pyodide.asm.wasm", "pyodide.asm.js", "runtime.js", "first.css", "game.css"),
    *(name for name in (*archives.LIBRARIES, *archives.ARCHIVES) if name not in IN_PACKS + SCHOOL_START),
)


class Page(NamedTuple):
    name: str
    template: str
    addresses: tuple[str, ...]  # at which hosts serve it
    service_worker: str
    scope: str  # how the addresses begin that its service worker controls
    start: tuple[str, ...]  # the files that the loader fetches before Python starts
    later: tuple[str, ...]  # the rest of its offline copy


GAME = Page(
    name="index.html",
    template="index.html",
    addresses=("", "index.html"),
    service_worker="sw.js",
    scope="./",
    start=GAME_START,
    later=(*IN_PACKS, TITLE, "icon.svg", "manifest.webmanifest", "licences.txt"),
)
SCHOOL = Page(
    name="school.html",
    template="assets/shell/school.html",
    addresses=("school.html", "school"),
    service_worker="school-sw.js",
    scope="school",  # school-worker.js must be within it, or browsers fetch its files from the network
    start=GAME_START + SCHOOL_START,
    later=("school-worker.js", "python_stdlib.zip", "icon.svg", "licences.txt", "school-licences.txt"),
)


def add_game(files: Files, source: Path, bundled: Path) -> None:
    packs = {
        name: pack._asdict() | {"files": _downloads(files, PACK_FILES[name])} for name, pack in PACKS.items()
    }
    _add(GAME, {"title": _downloads(files, [TITLE]), "packs": packs}, files, source, bundled)


def add_school(files: Files, source: Path, bundled: Path) -> None:
    worker = {"script": files.urls["school-worker.js"], "files": _downloads(files, ["python_stdlib.zip"])}
    _add(SCHOOL, {"scripts": ["school.js"], "worker": worker}, files, source, bundled)


def _add(entry: Page, own_data: Mapping[str, object], files: Files, source: Path, bundled: Path) -> None:
    data = {
        "files": _downloads(files, entry.start),
        "scripts": [],
        "packs": {},
        "offline": {"script": entry.service_worker, "scope": entry.scope},
        "texts": texts.catalogues(source, "shell"),
        "codes": texts.language_codes(source),
        **own_data,
    }
    offline = {files.urls[name]: files.check(name) for name in entry.start + entry.later}
    worker = (bundled / "sw.js").read_text("utf-8")
    html, build_id = page.with_loader(
        source / entry.template, source, bundled, files, data, f"{offline}{worker}"
    )
    files.add(entry.name, html)
    page_check = checks.describe(entry.name, html.encode()) | {"landmarks": [build_id]}
    constants = {"BUILD": build_id, "ADDRESSES": entry.addresses, "PAGE": page_check, "FILES": offline}
    definitions = "".join(f"const {name}={json.dumps(value)};\n" for name, value in constants.items())
    files.add(entry.service_worker, definitions + worker)


def _downloads(files: Files, names: Iterable[str]) -> dict[str, dict[str, object]]:
    return {name: {"url": files.urls[name], **files.check(name)} for name in names}
