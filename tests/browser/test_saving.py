"""Saves in a real browser's storage, and errors that nobody foresaw."""

import json
from pathlib import Path

from tests.browser.seeing import MOVING, QUICK, SILENT, TWO, UNPAINTED, channel, play_moves, saved, storing
from tests.present.tablet import Tablet
from tools import driver

PAGE_OPTIONS = SILENT | UNPAINTED
RELEASED = json.loads((Path(__file__).parents[1] / "fixtures/storage-2c54263.json").read_bytes())
DEEP = "[" * 20_000 + "]" * 20_000
DENY = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); },
})"""


def test_a_reload_in_the_middle_of_a_push_resumes_after_it(visit):
    page = visit(TWO + "&speed=fast", **MOVING)
    play_moves(page, 3)
    driver.play_move(page)
    game = saved(page)
    page.reload()
    assert (driver.idle(page), driver.moves(page), saved(page)) == ("push", 4, game)
    held = [chip.get_attribute("data-chip") for chip in page.locator("button[data-chip]").all()]
    assert held == list(game.hand)


def test_the_flight_survives_a_reload_and_leads_to_the_replay(visit):
    query = "players=easy,easy&seed=4&speed=fast"
    tablet = Tablet(query).play_until("scoring")
    page = visit(f"?{query}", init_script=storing(tablet.storage), audio=True, **MOVING)
    driver.wait_for(page, driver.action("skip"))
    page.reload()
    driver.wait_for(page, '#game[data-phase="scoring"]')
    assert driver.play_to_end(page) == list(tablet.game.scores())
    driver.tap(page, driver.action("look"))
    for _ in range(4):
        driver.tap(page, driver.action("step"))
    driver.idle(page)
    assert page.locator(".glow").count() > 1


def test_a_stale_tab_never_overwrites(visit):
    stale = visit(QUICK)
    play_moves(stale, 1)
    ahead = stale.context.new_page()
    ahead.goto(stale.url)
    play_moves(ahead, 4)
    game = saved(ahead)
    stale.wait_for_function("""() => Object.values(localStorage).some(text => text.includes('"moves":5'))""")
    driver.tap(stale, channel(7))
    driver.wait_for(stale, '#game[data-moves="5"]')
    assert saved(stale) == game


def test_a_cut_off_save_is_kept_and_the_game_is_playable(visit):
    storage = Tablet(QUICK[1:]).wait().storage
    (key,) = (key for key in storage if ":game:" in key)
    cut = storage[key] = storage[key][:500]
    page = visit(QUICK, init_script=storing(storage))
    page.get_by_text("damaged").first.wait_for()
    play_moves(page, 1)
    assert cut in page.evaluate("Object.values(localStorage)")


def test_with_no_storage_the_game_says_so_once_and_goes_on(visit):
    page = visit(QUICK, init_script=DENY)
    play_moves(page, 1)
    assert page.get_by_role("log").text_content().count("can’t save") == 1


def test_an_unexpected_error_is_explained_and_the_game_carries_on(visit):
    visit.expect_error("gremlin")
    page = visit(TWO + "&speed=fast", **MOVING)
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        Element.prototype.animate = () => { Element.prototype.animate = animate; throw Error("gremlin"); };
    }""")
    driver.tap(page, driver.action("roll"))
    assert driver.idle(page) == "failed"
    assert page.locator(".trace").is_hidden()
    page.locator("summary").tap()
    assert "gremlin" in page.inner_text(".trace")
    driver.tap(page, driver.action("retry"))
    assert (driver.idle(page), driver.moves(page)) == ("place", 1)
    play_moves(page, 1)


def test_a_saved_file_brings_back_what_was_erased_in_every_tab(visit, tmp_path):
    def pick(data):
        with page.expect_file_chooser() as chooser:
            driver.tap(page, driver.action("open-file"))
        chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": data})
        driver.wait_for(page, ".sheet.arrival")

    def tap(*actions):
        for name in actions:
            driver.tap(page, driver.action(name))

    page = visit("licences.txt", wait=False)
    page.evaluate("sample => Object.assign(localStorage, sample)", RELEASED | {"lecker-lava:school": "{}"})
    page.goto(visit.url + "?screen=title")
    other = page.context.new_page()
    other.goto(visit.url + QUICK + "&names=Mia")
    driver.idle(other)
    tap("settings", "parents")
    with page.expect_download() as download:
        tap("save-file")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    tap("ask-erase")
    page.get_by_role("textbox").last.fill("erase")
    with driver.reloading(other), driver.reloading(page):
        tap("erase")
    assert (driver.idle(page), driver.idle(other), "Mia" in other.url) == ("setup", "setup", False)
    assert other.evaluate("localStorage.length + sessionStorage.length") == 0

    tap("settings", "parents")
    pick(file.read_bytes().replace(b'"Ben"', DEEP.encode()))
    assert "damaged" in page.inner_text(".sheet .advice")
    tap("done")
    pick(file.read_bytes())
    tap("accept")
    driver.wait_for(page, '[data-baby="6"]')
    workshop = page.evaluate("localStorage['lecker-lava:workshop']")
    assert json.loads(workshop) == json.loads(RELEASED["lecker-lava:workshop"])


def test_documents_nested_20000_deep_are_set_aside(visit):
    keys = [f"lecker-lava:{key}" for key in ("island", "settings", "game::")]
    page = visit(init_script=storing(dict.fromkeys(keys, DEEP)))
    page.get_by_text("damaged").first.wait_for()
    assert (
        page.evaluate("keys => keys.map(key => localStorage[`${key}:aside:1`]?.length)", keys) == [40_000] * 3
    )
