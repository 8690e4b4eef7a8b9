"""The loading screen, and every way in which the start can fail."""

import json
import re
import threading
from itertools import cycle

import pytest

from tests.browser import faults
from tests.browser.seeing import OFFLINE_COPY, difference
from tools import ROOT, driver

PAGE_OPTIONS = OFFLINE_COPY
GAME = "?players=human,human&speed=instant"
RETRY = driver.action("retry")
PATHS = {  # a part of each start-up file's path
    "pyodide.asm.wasm": r"pyodide\.asm-.*\.wasm",
    "pyodide.asm.js": r"pyodide\.asm-.*\.js",
    "runtime.js": r"runtime-",
    "library.zip": r"library-",
    "game.zip": r"game-.*\.wasm",
    "game.css": r"game-.*\.css",
}
SCRIPTS = ("pyodide.asm.js", "runtime.js")
FAULTS = {
    faults.missing: "missing",
    faults.cut_off: "missing",
    faults.truncated: "damaged",
    faults.one_byte_wrong: "damaged",
}
MISBEHAVE = """
  window.phases = new Set();
  window.misbehave = () => {
    phases.add(document.getElementById("game")?.dataset.phase);
    Promise.reject(new Error("not ours"));
    Promise.reject("not ours");
    throw new Error("not ours");
  };
  addEventListener("py:progress", misbehave);
  addEventListener("pointerup", misbehave, true);
"""
RECORD_PHASES = """
  window.phases = new Set();
  new MutationObserver((changes) => changes.forEach(({ target }) => phases.add(target.dataset.phase)))
    .observe(document, { subtree: true, attributeFilter: ["data-phase"] });
"""
COUNT_JSPI = """
  window.hadJspi = "Suspending" in WebAssembly;
  window.suspendableCalls = 0;
  const { promising } = WebAssembly;
  WebAssembly.promising = (exported) => (...values) => {
    suspendableCalls++;
    return promising(exported)(...values);
  };
"""
FREEZE_FETCH = 'Object.defineProperty(window, "fetch", { value: fetch, writable: false });'


def text(key, language="en"):
    return json.loads((ROOT / f"assets/texts/{language}/shell.json").read_bytes())[f"shell.{key}"]


@pytest.fixture
def spoil(host, visit):
    def spoil(name, fault):
        (file,) = (path.name for path in host.site.glob("static/*") if re.match(PATHS[name], path.name))
        host.faults[file] = fault
        visit.expect_error("Failed to load")

    return spoil


@pytest.fixture
def timed_page(host, visit):
    """Opens the game under a clock that the test can wind on."""

    def open_page():
        page = visit.blank()
        page.clock.install()
        page.goto(host.url + GAME, wait_until="commit")
        page.wait_for_function("() => window.shell")
        return page

    return open_page


def violations(page, options="{ preload: false, iframes: false }"):
    """What axe-core finds wrong with the page."""
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    return page.evaluate(f"async () => (await axe.run({options})).violations.map((found) => found.id)")


def progress(page):
    return page.evaluate("document.querySelector('progress').value")


def wait_for_progress(page, beyond):
    page.wait_for_function("share => document.querySelector('progress').value > share", arg=beyond)


def retry_and_play(page, host):
    host.faults.clear()
    with driver.reloading(page):
        page.tap(RETRY)
    assert driver.idle(page) == "roll"
    assert page.locator(RETRY).count() == 0
    assert page.locator("#loading").is_hidden()


def test_the_page_alone_shows_a_picture_and_a_bar(bare, host, visit):
    held = host.faults["/static/"] = faults.Drip()
    page = visit(wait=False)
    page.wait_for_function("() => performance.getEntriesByName('first-contentful-paint').length")
    assert page.locator("#loading svg").bounding_box()["height"] > 200
    assert page.locator("progress").is_visible()
    assert progress(page) == 0
    held.release()


def test_a_slow_connection_shows_true_progress_and_is_no_failure(bare, spoil, timed_page):
    spoil("pyodide.asm.wasm", wasm := faults.Drip(pieces=5))
    page = timed_page()
    page.wait_for_function("() => window._createPyodideModule")  # the other scripts are in
    for _ in range(4):
        before = progress(page)
        wasm.release(1)
        wait_for_progress(page, before + 0.05)
        page.clock.run_for(10_000)
        assert driver.phase(page) == "loading"
        assert progress(page) < 0.9
    wasm.release()
    assert driver.idle(page) == "roll"


@pytest.mark.parametrize("name", PATHS)
def test_a_bad_file_is_named(bare, host, visit, spoil, name):
    page = visit.blank()
    for fault, reason in FAULTS.items():
        spoil(name, fault)
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.goto(host.url + GAME, wait_until="commit")
        assert driver.idle(page) == "failed"
        assert page.inner_text("#loading-message") == text(reason), fault.__name__
        assert page.inner_text("#loading-cause").startswith(name)
        assert page.locator(RETRY).is_visible()


def test_downloads_that_fail_once_are_fetched_again_and_nobody_is_told(bare, visit, spoil):
    for name, fault in zip(PATHS, cycle(FAULTS)):
        spoil(name, faults.once(fault))
    page = visit(GAME, init_script=RECORD_PHASES)
    assert page.evaluate("[...phases]") == ["loading", "roll"]


@pytest.mark.parametrize("fault", [faults.missing, faults.scrambled, faults.wrongly_typed])
def test_one_retry_gets_past_all_bad_copies_in_the_cache(bare, host, visit, spoil, fault):
    for name in PATHS:
        spoil(name, fault)
    page = visit(GAME, wait=False)
    assert driver.idle(page) == "failed"
    page.wait_for_load_state("networkidle")
    retry_and_play(page, host)


def test_the_school_says_when_it_cannot_start(bare, host, visit, spoil):
    spoil("game.zip", faults.missing)
    page = visit("school.html", wait=False)
    driver.wait_for(page, '#school[data-state="failed"]')
    assert page.locator("#school [role=alert]").text_content() == text("missing")
    assert page.locator(RETRY).is_visible()


def test_a_retry_shows_that_it_waits_and_takes_no_second_tap(bare, host, visit, spoil):
    spoil("game.zip", faults.missing)
    page = visit(f"index.html{GAME}", wait=False)
    assert driver.idle(page) == "failed"
    may_answer = threading.Event()
    host.faults = {"index.html": lambda handler, reply: may_answer.wait(60) and faults.send(handler, reply)}
    host.log.clear()
    for _ in range(2):
        page.tap(RETRY, force=True)
    assert page.inner_text("#loading-message") == text("retrying")
    assert page.locator(RETRY).is_disabled()
    with driver.reloading(page):
        may_answer.set()
    assert driver.idle(page) == "roll"
    assert [path for path, _ in host.log].count("/index.html") <= 3  # the probe, the reload, the offline copy


def test_the_driver_takes_no_history_entry_for_a_reload(visit):
    page = visit("licences.txt", wait=False)
    page.wait_for_load_state()
    with driver.reloading(page):
        page.evaluate("window.old = true; history.replaceState({}, '')")
        page.evaluate("void fetch('sw.js').then(() => location.reload())")
    assert page.evaluate("window.old") is None


def test_trying_again_without_a_network_keeps_our_screen(bare, host, visit, spoil):
    spoil("game.css", faults.scrambled)
    page = visit(GAME, wait=False)
    assert driver.idle(page) == "failed"
    page.context.set_offline(True)
    page.tap(RETRY)
    page.get_by_text(text("missing")).wait_for()
    page.context.set_offline(False)
    retry_and_play(page, host)


def test_python_starts_among_foreign_errors_and_wrong_types_and_never_enters_jspi(visit, spoil):
    """One test, since a start is slow."""
    for name in PATHS.keys() - SCRIPTS:
        spoil(name, faults.wrongly_typed)
    visit.expect_error("not ours")
    page = visit(GAME, init_script=MISBEHAVE + COUNT_JSPI + FREEZE_FETCH)
    for _ in range(9):
        driver.play_move(page)
    assert page.evaluate("[hadJspi, suspendableCalls]") == [True, 0]
    phases = set(page.evaluate("[...phases]"))
    assert "loading" in phases and "failed" not in phases
    assert page.evaluate("document.adoptedStyleSheets[0].cssRules.length") > 0


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", "runtime.js", "game.zip"])  # one of each kind
def test_a_stalled_file_is_named_and_the_game_starts_if_it_arrives_after_all(bare, spoil, timed_page, name):
    spoil(name, held := faults.Drip())
    page = timed_page()
    for _ in range(200):  # until the other files have arrived
        page.clock.run_for(21_000)
        if page.evaluate("document.getElementById('loading-cause')?.textContent") == name:
            break
    assert page.inner_text("#loading-cause") == name
    assert driver.phase(page) == "failed"
    assert page.inner_text("#loading-message") == text("stalled")

    held.release()
    driver.wait_for(page, '#game[data-phase="roll"]')
    assert page.locator(RETRY).count() == 0


def test_too_little_memory_for_python_is_reported(visit):
    visit.expect_error("out of memory")
    script = "WebAssembly.instantiate = ((real) => (module, imports) => imports?.env ?"
    script += (
        " Promise.reject(new RangeError('out of memory')) : real(module, imports))(WebAssembly.instantiate)"
    )
    page = visit(GAME, init_script=script, wait=False)
    assert driver.idle(page) == "failed"
    assert page.inner_text("#loading-cause") == "out of memory"


def test_an_exception_at_the_start_is_shown_and_a_retry_takes_the_mended_build(host, visit, bare_site):
    host.faults["index.html"] = faults.edited(b"; start()", b"; raise ValueError('no dragons today')")
    visit.expect_error(
        "no dragons today|404"
    )  # the retry asks for scripts that the mended build has replaced
    page = visit(f"index.html{GAME}", wait=False)
    assert driver.idle(page) == "failed"
    assert page.inner_text("#loading-message") == text("crashed")
    assert page.inner_text("#loading-cause") == "ValueError: no dragons today"
    host.site = bare_site
    retry_and_play(page, host)


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.WebAssembly",
        "delete WebAssembly.Tag",
        "delete window.DecompressionStream",
        "CSS.supports = (condition) => !condition.includes(':has(')",  # Firefox 115
    ],
)
def test_an_old_browser_is_told_so_and_downloads_nothing(host, visit, lack):
    page = visit(init_script=lack, wait=False)
    assert driver.idle(page) == "failed"
    assert page.inner_text("#loading-message") == text("too_old")
    assert not [path for path, _ in host.log if path.endswith(".wasm")]


def test_a_browser_without_modules_is_told_so(host, visit):
    host.faults["index.html"] = faults.edited(b'type="module"', b'type="unknown"', b" nomodule", b"")
    page = visit("index.html", wait=False, locale="nl-BE")
    assert driver.idle(page) == "failed"
    assert page.inner_text("#loading-message") == text("too_old", "nl")


def test_the_failure_screen_is_in_the_chosen_language_accessible_and_never_darkened(bare, visit, spoil):
    spoil("game.zip", faults.missing)
    page = visit("?lang=nl", wait=False, viewport={"width": 360, "height": 640})
    assert driver.idle(page) == "failed"
    assert text("retry", "nl") in page.inner_text(RETRY)
    assert page.get_attribute("html", "lang") == "nl"
    assert violations(page) == []
    light = page.screenshot(animations="disabled")
    session = page.context.new_cdp_session(page)
    page.emulate_media(color_scheme="dark")
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    change = difference(page.screenshot(animations="disabled"), light)
    assert change <= 2
