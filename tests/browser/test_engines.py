"""Firefox and WebKit: an offline start, a whole game, and the puzzles."""

import inspect
import os
import re
from contextlib import ExitStack

import pytest

from game.core import Game
from tests.browser.seeing import SAVES, as_cpython_plays_it, read_save
from tests.puzzles import fingerprint
from tests.puzzles.test_everywhere import FINGERPRINT
from tools import driver, engines
from tools.hosting import NETLIFY_TOML, Host

GAME = "?players=human,medium&seed=7&speed=instant"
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
def engine(request):
    with ExitStack() as stack:
        try:
            yield stack.enter_context(engines.ENGINES[request.param](thrifty=True))
        except engines.MissingEngineError as error:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))


def test_a_whole_game_and_every_puzzle_from_the_offline_copy(engine, site, tmp_path):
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
