"""Firefox and WebKit: a failed start, an update in mid-game, and the tag."""

from selenium.webdriver.common.by import By

from tests.browser import faults
from tests.browser.test_embed import HUMANS, RECORD_EVENTS, tag
from tests.browser.test_engines import engine  # noqa: F401 (a fixture)
from tools import driver, engines
from tools.hosting import Host

GAME = "?players=human,human&amp;speed=instant"
MOVES = "return document.getElementById('game').dataset.moves"


def test_a_failed_start_an_update_and_the_tag(engine, host, next_site, tmp_path):  # noqa: F811
    """One test, since the browser takes as long to open as any of the three."""
    fail_and_try_again(engine, host)
    update_in_mid_game(engine, host, next_site)
    with Host(tmp_path, None) as school:
        html = f"<!doctype html>{RECORD_EVENTS}{tag(HUMANS)}"
        (tmp_path / "index.html").write_text(html.replace("GAME/", host.url))
        play_embedded(engine, school.url)


def fail_and_try_again(browser, host):
    host.faults[".css"] = faults.one_byte_wrong
    browser.get(host.url + GAME)
    assert engines.idle(browser) == "failed"
    assert browser.find_element(By.ID, "loading-cause").text == "game.css: wrong checksum"
    host.faults.clear()
    browser.find_element(By.CSS_SELECTOR, driver.action("retry")).click()
    engines.wait_until(browser, "document.querySelector('#game[data-offline=ready]')")


def update_in_mid_game(browser, host, next_site):
    engines.play_move(browser)
    host.site = next_site
    browser.get(browser.current_url)  # in Firefox, Selenium's refresh goes past the offline copy
    engines.wait_until(browser, "window.nextVersion")
    assert engines.idle(browser) in driver.PLAYING
    assert browser.execute_script("return !!navigator.serviceWorker.controller")
    assert browser.execute_script(MOVES) == "1"
    assert browser.execute_script("return shell.loadPack('island').then(() => shell.hasPack('island'))")


def play_embedded(browser, url):
    browser.get(url)
    engines.wait_until(browser, "events.at(-1)?.type === 'turn'")
    entries = browser.execute_script("return history.length")
    browser.execute_script("events = []; document.querySelector('lecker-lava').setAttribute('seed', 8)")
    engines.wait_until(browser, "events.at(-1)?.type === 'turn'")
    frame = browser.execute_script(
        "return document.querySelector('lecker-lava').shadowRoot.querySelector('iframe')"
    )
    assert frame.size["height"] > 420
    browser.switch_to.frame(frame)
    engines.play_move(browser)
    assert browser.execute_script(MOVES) == "1"
    browser.switch_to.default_content()
    assert browser.execute_script("return history.length") == entries
