"""The browser's own history: Back, reloads, links that differ after the #, and erasing."""

from game.puzzles import PUZZLES, encode
from tools import driver

PAGE_OPTIONS = {"painted": False, "audio": False}


def back_to(page, selector):
    page.evaluate("history.back()")
    driver.wait_for(page, driver.IDLE + selector)


def test_back_closes_a_dialog_and_returns_across_a_reload_and_a_link(visit):
    page = visit("?puzzle=island&speed=instant")
    for selector in ('[data-puzzle="1-1"]', driver.action("settings"), driver.action("parents")):
        driver.tap(page, selector)
    back_to(page, ":has(.sheet.settings)")
    page.reload()
    driver.wait_for(page, f'{driver.IDLE}[data-phase="puzzle"]:not(:has(.sheet))')
    with driver.reloading(page):
        page.evaluate("code => { location.hash = `puzzle=${code}`; }", encode(PUZZLES["1-2"]))
    driver.wait_for(page, f'{driver.IDLE}[data-phase="puzzle"]')
    with driver.reloading(page):
        page.evaluate("history.back()")
    driver.wait_for(page, f'{driver.IDLE}[data-phase="puzzle"]')
    assert page.url.endswith("puzzle=1-1")
    back_to(page, '[data-phase="island"]')


def test_erasing_leaves_a_name_in_no_entry_and_in_no_other_tab(visit):
    page = visit("?players=human,human&names=Mia,Opa&speed=instant")
    assert page.url.endswith("&speed=instant#names=Mia,Opa")
    other = page.context.new_page()
    other.goto(page.url)
    driver.idle(other)
    driver.play_move(page)
    for action in ("settings", "parents", "ask-erase"):
        driver.tap(page, driver.action(action))
    page.fill("input[type=text]", "erase")
    with driver.reloading(other), driver.reloading(page):
        driver.tap(page, driver.action("erase"))
    for tab in (page, other):
        driver.wait_for(tab, f'{driver.IDLE}[data-phase="setup"]')
        kept = "[navigation.entries().map(e => e.url), history.state, {...localStorage}, {...sessionStorage}]"
        assert "mia" not in tab.evaluate(f"JSON.stringify({kept})").lower()
