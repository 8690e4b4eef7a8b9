"""Parts of the game that load when they are first needed. The next build's island has a module of its own."""

import pytest

from game.present.packs import PACKS
from tests.browser import faults
from tests.browser.seeing import OFFLINE_COPY
from tools import driver
from tools.bench.lab import run_python

PAGE_OPTIONS = OFFLINE_COPY
GAME = "?players=human,human"
LOAD = "shell.loadPack('island').then(() => 'loaded', (error) => error.reason)"
NO_OFFLINE_COPY = "delete Navigator.prototype.serviceWorker"


def island_style(page):
    return page.evaluate("getComputedStyle(document.body).getPropertyValue('--next-island').trim()")


def test_a_pack_is_refused_while_it_is_bad_and_arrives_once_it_is_mended(host, visit, next_site):
    host.site = next_site
    visit.expect_error("Failed to load")
    page = visit.blank()
    page.add_init_script(NO_OFFLINE_COPY)
    page.clock.install()
    page.goto(host.url + GAME)
    driver.idle(page)
    sheets = page.evaluate("document.adoptedStyleSheets.length")
    for file in next_site.glob("static/island-*"):
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        for fault, reason in (faults.missing, "missing"), (faults.scrambled, "damaged"):
            host.faults = {file.name: fault}
            assert page.evaluate(LOAD) == reason

    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.faults = {"island-": (held := faults.Drip())}
    page.evaluate(f"void {LOAD}.then((outcome) => (window.outcome = outcome))")
    page.clock.run_for(21_000)
    assert page.wait_for_function("() => window.outcome").json_value() == "missing"
    held.release()
    assert (page.evaluate("shell.hasPack('island')"), island_style(page)) == (False, "")

    host.faults = {}
    assert page.evaluate(f"Promise.all([{LOAD}, {LOAD}])") == ["loaded", "loaded"]
    assert page.evaluate("document.adoptedStyleSheets.length") == sheets + 1 + len(PACKS["island"].needs)
    assert (page.evaluate("shell.hasPack('island')"), island_style(page)) == (True, "1")
    assert run_python(page, "from game.puzzles.news import NEWS; NEWS") == "a new puzzle"
    assert driver.phase(page) == "roll"
    with pytest.raises(Exception, match="no pack"):
        page.evaluate("shell.loadPack('moon')")


@pytest.mark.parametrize(
    ("link", "pack"),
    [("?Puzzle=2-3", "island"), ("#puzzle=lava1", "workshop"), ("?screen=playground", "playground")],
)
def test_a_link_fetches_its_pack_alongside_the_start(bare, host, visit, link, pack):
    host.faults["pyodide.asm-"] = python = faults.Drip()
    page = visit.blank()
    with page.expect_response(f"**/{pack}-*.wasm"):
        page.goto(host.url + link, wait_until="commit")
    assert driver.phase(page) == "loading"
    python.release()
    page.wait_for_function("packs => packs.every(shell.hasPack)", arg=[pack, *PACKS[pack].needs])
