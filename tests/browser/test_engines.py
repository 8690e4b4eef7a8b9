"""Firefox and WebKit: a failed start, an update, the tag, and a whole game and the puzzles offline."""

import inspect
import os
import re
from contextlib import ExitStack

import pytest
from selenium.webdriver.common.by import By

from game.core import Game
from tests.browser import faults
from tests.browser.seeing import SAVES, as_cpython_plays_it, read_save
from tests.browser.test_embed import HUMANS, RECORD_EVENTS, tag
from tests.puzzles import fingerprint
from tests.puzzles.test_everywhere import FINGERPRINT
from tools import driver, engines
from tools.hosting import NETLIFY_TOML, Host

GAME = "?players=human,medium&seed=7&speed=instant"
HUMAN_GAME = "?players=human,human&amp;speed=instant"
MOVES = "return document.getElementById('game').dataset.moves"
RECORD_PROBLEMS = """
  window.problems = [];
  console.error = (...parts) => problems.push(parts.join(" "));
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(type, (e) => problems.push(`${type} ${e.message ?? e.reason ?? e.blockedURI}`));
"""
RUN_ON_THE_ISLAND = """return shell.loadPack("island")
  .then(() => globalThis[Symbol.for("polyscript")].env["py-script"])
  .then((python) => python.runPython(arguments[0]));
"""


@pytest.fixture(params=engines.ENGINES)
def engine(request, monkeypatch):
    monkeypatch.setenv("WEBKIT_DISABLE_COMPOSITING_MODE", "1")  # without a GPU, that doubles a move's work
    with ExitStack() as stack:
        try:
            yield stack.enter_context(engines.ENGINES[request.param](thrifty=True))
        except engines.MissingEngineError as error:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))


def test_a_failed_start_an_update_the_tag_and_play_offline(engine, host, site, next_site, tmp_path):
    """One test, since the browser takes as long to open as most of its parts."""
    fail_and_try_again(engine, host)
    update_in_mid_game(engine, host, next_site)
    with Host(tmp_path, None) as school:
        html = f"<!doctype html>{RECORD_EVENTS}{tag(HUMANS)}"
        (tmp_path / "index.html").write_text(html.replace("GAME/", host.url))
        play_embedded(engine, school.url)
    play_a_game_and_every_puzzle_offline(engine, site, tmp_path)


def fail_and_try_again(engine, host):
    host.faults["static/first"] = faults.one_byte_wrong
    engine.get(host.url + HUMAN_GAME)
    assert engines.idle(engine) == "failed"
    assert engine.find_element(By.ID, "loading-cause").text == "first.css: wrong checksum"
    host.faults.clear()
    engine.find_element(By.CSS_SELECTOR, driver.action("retry")).click()
    engines.wait_until(engine, "document.querySelector('#game[data-offline=ready]')")


def update_in_mid_game(engine, host, next_site):
    engines.play_move(engine)
    host.site = next_site
    engine.get(engine.current_url)  # in Firefox, Selenium's refresh goes past the offline copy
    engines.wait_until(engine, "window.nextVersion")
    assert engines.idle(engine) in driver.PLAYING
    assert engine.execute_script("return !!navigator.serviceWorker.controller")
    assert engine.execute_script(MOVES) == "1"
    assert engine.execute_script("return shell.loadPack('island').then(() => shell.hasPack('island'))")


def play_embedded(engine, url):
    engine.get(url)
    engines.wait_until(engine, "events.at(-1)?.type === 'turn'")
    entries = engine.execute_script("return history.length")
    engine.execute_script("events = []; document.querySelector('lecker-lava').setAttribute('seed', 8)")
    engines.wait_until(engine, "events.at(-1)?.type === 'turn'")
    frame = engine.execute_script(
        "return document.querySelector('lecker-lava').shadowRoot.querySelector('iframe')"
    )
    assert frame.size["height"] > 420
    engine.switch_to.frame(frame)
    engines.play_move(engine)
    assert engine.execute_script(MOVES) == "1"
    engine.switch_to.default_content()
    assert engine.execute_script("return history.length") == entries


def play_a_game_and_every_puzzle_offline(engine, site, tmp_path):
    # Selenium can't clear the HTTP cache, so nothing may get into it.
    no_caching = tmp_path / "netlify.toml"
    no_caching.write_text(
        re.sub('Cache-Control = ".*"', 'Cache-Control = "no-store"', NETLIFY_TOML.read_text())
    )
    with Host(site, no_caching) as host:
        engine.get(host.url)
        assert engines.idle(engine) == "setup"
        engines.wait_until(engine, "document.querySelector('#game[data-offline=ready]')")

    engine.get(f"{host.url}{GAME}")
    engine.execute_script(RECORD_PROBLEMS)
    for turn in range(driver.MOST_MOVES):
        if engines.idle(engine) not in driver.PLAYING:
            break
        engines.play_move(engine, turn)

    engines.wait_until(engine, "document.querySelector('#game[data-phase=over]')")
    shown = engine.execute_script(
        "return [...document.querySelectorAll('[data-score]')].map(s => +s.dataset.score)"
    )
    game = as_cpython_plays_it(read_save(engine.execute_script(f"return {SAVES}")), Game.new(2, 7))
    assert (game.is_over, shown) == (True, list(game.scores()))

    code = f"{inspect.getsource(fingerprint)}\nfingerprint()"
    assert engine.execute_script(RUN_ON_THE_ISLAND, code) == FINGERPRINT
    assert engine.execute_script("return problems") == []
