"""What the build puts into the site."""

import json
import re
import subprocess
import sys
import tomllib
from zipfile import ZipFile

import pytest
from PIL import Image

from game.cli.errors import CommandError
from tools import ROOT
from tools.site import archives, policy
from tools.site.files import integrity, short_hash

MODULE = r"(?s)[\xfa\xda].([\w/]+\.py)"  # a file's name, as marshal writes it


def archive(site, name):
    (path,) = site.glob(f"static/{name}-{'?' * 12}.wasm")
    with ZipFile(path) as files:
        return {*files.namelist(), *re.findall(MODULE, files.read(f"{name}.bundle").decode("latin-1"))}


def test_every_static_name_holds_the_hash_of_its_content(site):
    assert all(short_hash(path.read_bytes()) in path.name for path in site.glob("static/*"))


def test_the_game_is_sent_compiled_and_without_the_command(site):
    names = {name for part in archives.ARCHIVES for name in archive(site, part.removesuffix(".zip"))}
    assert {"game/web/app.py", "game/core/solver.py", "assets/texts/de/supplies.json"} <= names
    assert not [name for name in names if name.startswith("game/cli")]
    assert b"shell.loading" not in next(site.glob("static/supplies-*")).read_bytes()
    assert not [path for path in site.glob("static/*.wasm") if b"def legal_moves" in path.read_bytes()]


def test_the_game_carries_nothing_of_the_school(site):
    parts = [part.removesuffix(".zip") for part in (*archives.LIBRARIES, *archives.ARCHIVES)]
    in_game = {name for part in parts if "school" not in part for name in archive(site, part)}
    assert not [name for name in in_game if re.search("school|arena|statistics", name)]
    assert "assets/texts/de/school.json" in archive(site, "school")
    assert "@codemirror/view" in (site / "school-licences.txt").read_text("utf-8")
    assert "codemirror" not in (site / "licences.txt").read_text("utf-8")


def test_a_new_import_or_puzzle_changes_only_its_own_archive(site, next_site):
    assert archive(next_site, "extra-library") - archive(site, "extra-library") == {"colorsys.py"}
    assert archive(next_site, "island") - archive(site, "island") == {"game/puzzles/news.py"}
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


def test_an_uploaded_folder_carries_the_headers_of_netlify_toml(site):
    rules = tomllib.loads((ROOT / "netlify.toml").read_text("utf-8"))["headers"]
    blocks = re.findall(r"^(/.*)\n((?:  .*\n)+)", (site / "_headers").read_text("utf-8"), re.M)
    written = [(path, dict(re.findall(r"  (.*?): (.*)", lines))) for path, lines in blocks]
    assert written == [(rule["for"], rule["values"]) for rule in rules]


def test_the_page_leaves_the_status_bar_to_ios(site):
    """With black-translucent, iOS 26 leaves an empty strip at the bottom of a Home Screen app."""
    assert "status-bar-style" not in (site / "index.html").read_text("utf-8")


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


def test_a_policy_without_a_hash_to_renew_fails_the_build(tmp_path):
    toml = tmp_path / "netlify.toml"
    toml.write_text("script-src 'self'; style-src 'sha256-old'")
    with pytest.raises(CommandError, match="script-src"):
        policy.allow_inline(toml, toml, toml)


def test_each_patch_to_the_runtime_fails_the_build_when_it_no_longer_matches():
    script = """
      import { build } from "esbuild";
      import { patchRuntime } from "./tools/site/patches.js";
      const options = { stdin: { contents: "" }, write: false, logLevel: "silent" };
      await build({ ...options, plugins: [patchRuntime("")] }).catch(({ errors }) => {
        for (const { text } of errors) console.log(text);
      });
    """
    said = subprocess.check_output(["node", "--input-type=module", "--eval", script], text=True, cwd=ROOT)
    for part in ("plugins", "codemirror", "stdlib", "idb-map", "asm", "instantiate", "pyVersion", "observe"):
        assert re.search(f"no longer matches: .*{part}", said)


def test_netlifys_command_needs_no_python_packages_and_writes_the_folder_that_it_publishes():
    settings = tomllib.loads((ROOT / "netlify.toml").read_text("utf-8"))["build"]
    _, script, *arguments = settings["command"].split()
    dry_run = "import runpy, tools.site.build as b; b.build = print; runpy.run_path(%r, None, '__main__')"
    command = [sys.executable, "-S", "-c", dry_run % script, *arguments]  # -S hides all packages
    written, *_ = subprocess.check_output(command, text=True, cwd=ROOT).splitlines()
    assert written == str(ROOT / settings["publish"])
