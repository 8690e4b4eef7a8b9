"""The JavaScript that needs no browser, under Node."""

import json
import shutil
import subprocess
from urllib.parse import quote

import pytest

from game.present.session.address import PARAMETERS
from game.puzzles import PUZZLES, encode
from tests.present.tablet import TWO, Tablet
from tools import ROOT
from tools.site import checks, texts


def call(module, expression, cases):
    """The value of `expression` for each `it` of `cases`, with the module's exports in `js`."""
    script = f"""
      import * as js from "./assets/js/{module}";
      import {{ readFileSync }} from "node:fs";
      console.log(JSON.stringify(JSON.parse(readFileSync(0)).map((it) => {expression})));
    """
    command = ["node", "--input-type=module", "--eval", script]
    return json.loads(subprocess.check_output(command, input=json.dumps(cases), text=True, cwd=ROOT))


def test_language_tags_are_read_as_python_reads_them():
    expected = json.loads((ROOT / "tests/fixtures/language-tags.json").read_bytes())
    cases = [[tag, texts.language_codes(ROOT)] for tag in expected]
    assert call("shared/language-tag.js", "js.languageOf(...it)", cases) == list(expected.values())


def visiting(expression, visits):
    """The value of `expression` in loader/visit.js for each address, storage and browser's language."""
    on_page = """(([address, storage, language]) => {
      globalThis.location = new URL(address, "http://localhost");
      Object.defineProperties(globalThis, {
        localStorage: { value: { getItem: (key) => storage[key] ?? null }, configurable: true },
        navigator: { value: { languages: [language] }, configurable: true },
      });
    })(it)"""
    return call("loader/visit.js", f"({on_page}, {expression})", visits)


def test_the_loaders_language_is_the_address_then_the_setting_then_the_browser():
    cases = [
        ("?LANG=%20De", '{"lang": "fr"}', "it-IT", "de"),
        ("?lang=klingon", '{"lang": "fr"}', "it-IT", "fr"),
        ("?x=1&amp;lang=nl_BE", "{broken", "es-MX", "nl"),
        ("#names=Mia&lang=it", "null", "es-MX", "it"),
        ("", "{broken", "es-MX", "es"),
        ("", "null", "ja-JP", "en"),
    ]
    visits = [(query, {"lecker-lava:settings": saved}, browser) for query, saved, browser, _ in cases]
    chosen = visiting(f"js.chooseLanguage({json.dumps(texts.language_codes(ROOT))})", visits)
    assert chosen == [case[-1] for case in cases]


def test_the_loader_shows_the_title_only_to_a_visit_that_begins_with_it():
    over = Tablet("speed=instant&lessons=off&seed=7").set_up("green", "blue").play_until("over").wait()
    with_title = [("", {}), ("?lang=de&fbclid=x", {}), ("", over.storage)]
    without = [(query, {}) for query in (f"?{TWO}", "?Puzzle=daily", "?screen=playground", "#progress=x")]
    without += [(f"#{TWO}", {})]
    without += [("", Tablet().set_up("green", "blue").storage), ("", Tablet(TWO).play_moves(1).storage)]
    shown = visiting("js.beginsWithTitle('')", [(*visit, "en") for visit in with_title + without])
    assert shown == [True] * len(with_title) + [False] * len(without)


def test_the_tag_takes_every_url_parameter():
    script = """
      globalThis.document = { currentScript: { src: "http://localhost/embed.js" } };
      globalThis.navigator ??= {};
      globalThis.HTMLElement = class {};
      globalThis.customElements = { get() {}, define: (_, tag) => console.log(...tag.observedAttributes) };
      Object.assign(globalThis, JSON.parse(process.argv[1])); // as the build does
      await import("./assets/js/embed/main.js");
    """
    command = ["node", "--input-type=module", "--eval", script, json.dumps(texts.script_constants(ROOT))]
    taken = subprocess.check_output(command, text=True, cwd=ROOT)
    assert sorted(taken.split()) == sorted(PARAMETERS)


def test_the_form_finds_a_puzzle_in_a_link_as_people_paste_it():
    codes = [encode(puzzle) for puzzle in PUZZLES.values()]
    code = codes[20]
    link = f"https://lava123.example/lava/#puzzle={code}"
    whole = [
        f"Look what I made: {link}, can you solve it?",
        f"<{link}>",
        link.upper(),
        f"{link[:50]}\n  {link[50:60]}\u200b{link[60:]}",
        f"https://mail.example/out?to={quote(quote(link, safe=''), safe='')}&id=7",
    ]
    cases = {text: {"puzzle": code} for text in whole} | {each: {"puzzle": each} for each in codes}
    for name in ("2-10", "daily", "2027-03-01"):
        cases[f"https://example.org/?lang=de&puzzle={name}."] = {"puzzle": name}
    damaged = [link[:-1], f"{link[:-9]} and some words", link.replace("h", "d"), code[:20]]
    damaged += ["?puzzle=9-1", "?puzzle=2027-02-30", "?puzzle=2027-13-01"]
    cases |= {text: {"problem": "damaged_link"} for text in damaged}
    cases |= {text: {"problem": "no_link"} for text in ("", "100% lava", "https://lava123.example/")}
    found = call("example/puzzle-link.js", "js.puzzleIn(...it)", [[text, list(PUZZLES)] for text in cases])
    assert dict(zip(cases, found, strict=True)) == cases


def test_a_new_folder_of_texts_is_a_new_language(tmp_path):
    folder = shutil.copytree(ROOT / "assets/texts/en", tmp_path / "assets/texts/sv")
    (folder / "language.json").write_text('{"name": "Svenska", "codes": ["swe"]}')
    constants = texts.script_constants(tmp_path)
    assert constants["CODES"] == {"sv": "sv", "swe": "sv"}
    assert [list(constants[name]) for name in ("FULL_SCREEN", "LANGUAGES", "TEXTS")] == [["sv"]] * 3


@pytest.mark.parametrize("part", ["shell", "example"])
def test_every_language_has_every_text(part):
    catalogues = texts.catalogues(ROOT, part)
    assert catalogues.keys() == texts.catalogues(ROOT, "language").keys()
    assert all(catalogue.keys() == catalogues["en"].keys() for catalogue in catalogues.values())


@pytest.mark.parametrize("pattern", ["game-*.css", "island-*.css", "runtime-*.js", "pyodide.asm-*.js"])
def test_tidying_is_told_from_damage(site, pattern):
    (path,) = site.glob(f"static/{pattern}")
    text = path.read_text("utf-8")
    third = len(text) // 3
    tidied = [text, text.rstrip(), text.replace("\n", "\r\n"), f"\ufeff/* A host's note */{text}"]
    damaged = [
        "",
        "<h1>Please sign in to this network</h1>",
        text.rstrip()[:-30],
        text[:third] + text[2 * third :],
        text[:third] + "\0" + text[third + 1 :],
        text[:-1] + "x",
    ]
    file = checks.describe(path.name, path.read_bytes())
    cases = [[version, file] for version in tidied + damaged]
    verdicts = call("shared/intact.js", "js.damage(new TextEncoder().encode(it[0]), it[1])", cases)
    assert [verdict is None for verdict in verdicts] == [True] * len(tidied) + [False] * len(damaged)
