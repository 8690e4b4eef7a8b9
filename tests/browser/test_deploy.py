"""The built site on other hosts than ours, and under its policy."""

import functools
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tools import driver

BOTS = "?players=easy,easy&speed=instant"


def test_the_site_works_in_a_folder_of_the_plainest_host(visit, site, tmp_path):
    shutil.copytree(site, tmp_path / "lava")
    handler = functools.partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        visit.url = f"http://127.0.0.1:{server.server_port}/lava"
        visit.origins.append(visit.url)
        page = visit(BOTS)
        driver.wait_for(page, '#game[data-phase="over"][data-offline="ready"]')
        server.shutdown()


def test_a_tablet_plays_over_plain_http(visit, host):
    visit.url = f"http://laptop.test:{host.server_port}/"
    visit.origins.append(visit.url)
    page = visit("?players=human,easy&speed=instant")
    assert not page.evaluate("isSecureContext")
    assert len(driver.play_to_end(page)) == 2
    assert not page.evaluate("shell.offlineReady")


def test_the_policy_stops_a_script_that_is_not_ours(visit):
    visit.expect_error("Content Security Policy")
    page = visit()
    page.evaluate(
        "document.head.append(Object.assign(document.createElement('script'), { text: 'ran = 1' }))"
    )
    assert page.evaluate("window.ran") is None


def test_an_ipad_gets_a_working_game(visit):
    """Pyodide takes other paths when it sees this user agent."""
    agent = "Mozilla/5.0 (iPad; CPU OS 16_4 like Mac OS X) AppleWebKit/605.1.15 Version/16.4 Safari/604.1"
    page = visit(BOTS, user_agent=agent)
    driver.wait_for(page, '#game[data-phase="over"]')
