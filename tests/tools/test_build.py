"""What the build puts into the site."""

import json
import re
from zipfile import ZipFile

import pytest
from PIL import Image

from game.cli.errors import CommandError
from tools import ROOT
from tools.site import archives, policy
from tools.site.build import build
from tools.site.files import integrity, short_hash


def contents(folder):
    return {path.relative_to(folder): short_hash(path.read_bytes()) for path in folder.rglob("*.*")}


def archive(site, name):
    (path,) = site.glob(f"static/{name}-*.wasm")
    return set(ZipFile(path).namelist())


def test_a_build_from_nothing_gives_the_same_bytes(site, tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "CACHE", tmp_path / "cache")
    build(tmp_path / "site")
    assert contents(tmp_path / "site") == contents(site)


def test_every_static_name_holds_the_hash_of_its_content(site):
    assert all(short_hash(path.read_bytes()) in path.name for path in site.glob("static/*"))


def test_the_game_is_sent_compiled_and_without_the_command(site):
    names = {name for part in archives.ARCHIVES for name in archive(site, part.removesuffix(".zip"))}
    assert {"game/web/app.pyc", "game/core/solver.pyc", "assets/texts/de/play.json"} <= names
    assert not [name for name in names if name.endswith((".py", "shell.json")) or name.startswith("game/cli")]


def test_a_new_import_or_puzzle_changes_only_its_own_archive(site, next_site):
    assert archive(next_site, "supplies") - archive(site, "supplies") == {"colorsys.pyc"}
    assert archive(next_site, "island") - archive(site, "island") == {"game/puzzles/news.pyc"}
    assert [path.name for path in site.glob("static/library-*")] == [
        path.name for path in next_site.glob("static/library-*")
    ]


def test_the_icons_have_the_sizes_that_are_promised(site):
    icons = json.loads((site / "manifest.webmanifest").read_text())["icons"]
    apple = re.search('rel="apple-touch-icon" href="(.*?)"', (site / "index.html").read_text("utf-8"))[1]
    assert "maskable" in [icon.get("purpose") for icon in icons]
    for icon in [*icons, {"src": apple, "sizes": "180x180"}]:
        with Image.open(site / icon["src"]) as picture:
            assert f"{picture.width}x{picture.height}" == icon["sizes"]
            assert picture.getchannel("A").getextrema() == (255, 255)  # Apple paints any hole black


def test_the_site_carries_the_licences(site):
    text = (site / "licences.txt").read_text("utf-8")
    for part in (
        "pyodide/tree/0.29.5",
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Emscripten authors",
        "@pyscript/core",
        "Apache License",
        "polyscript",
        "SIL OPEN FONT LICENSE",
        *("libffi", "Expat", "libmpdec", "HACL*", "mimalloc", "bzip2", "zlib"),
    ):
        assert part in text


def test_the_site_does_not_give_away_where_it_was_built(site):
    for path in site.rglob("*.*"):
        assert f"{ROOT}/".encode() not in path.read_bytes(), path.name


def test_stale_policy_hashes_fail_in_ci_and_are_renewed_elsewhere(tmp_path, monkeypatch):
    toml, script, style = (tmp_path / name for name in ("netlify.toml", "script", "style"))
    toml.write_text("script-src 'self' 'sha256-old'; style-src 'sha256-old'")
    script.write_text("one")
    style.write_text("two")
    monkeypatch.setenv("CI", "true")
    with pytest.raises(CommandError, match="stale"):
        policy.allow_inline(toml, script, style)
    monkeypatch.delenv("CI")
    policy.allow_inline(toml, script, style)
    assert toml.read_text() == f"script-src 'self' '{integrity(b'one')}'; style-src '{integrity(b'two')}'"


def test_netlify_finds_no_python_packages_to_install():
    assert not [name for name in ("requirements.txt", "Pipfile") if (ROOT / name).exists()]
