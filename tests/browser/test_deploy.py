"""The built site on other hosts than ours, and under its policy."""

import functools
import re
import shutil
import subprocess
import threading
from dataclasses import replace
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.browser import faults
from tests.browser.seeing import OFFLINE_COPY
from tests.browser.test_loading import text
from tests.browser.test_offline import OFFLINE_READY, go_offline
from tools import ROOT, driver
from tools.hosting import Host

PAGE_OPTIONS = OFFLINE_COPY
GAME = "?players=human,human&speed=instant"
NO_STORE = {"Cache-Control": "no-store"}
RESHAPE = """
  import { readFileSync, writeFileSync } from "node:fs";
  import { transformSync } from "esbuild";
  for (const path of process.argv.slice(1)) {
    const loader = path.split(".").pop();
    const minify = readFileSync(path).length > 500_000;  // Pyodide's script. Ours are minified already.
    const options = { loader, minify, legalComments: "none", banner: "/* Tidied */" };
    writeFileSync(path, transformSync(readFileSync(path, "utf-8"), options).code);
  }
"""


def test_the_site_works_in_a_folder_of_the_plainest_host(visit, site, tmp_path):
    shutil.copytree(site, tmp_path / "lava")
    handler = functools.partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        visit.url = f"http://127.0.0.1:{server.server_port}/lava"
        visit.origins.append(visit.url)
        page = visit(GAME)
        driver.play_move(page)
        driver.wait_for(page, OFFLINE_READY)
        server.shutdown()


def test_a_host_that_tidies_every_file_still_gives_a_game_and_an_offline_copy(host, visit, site, tmp_path):
    shutil.copytree(site, tmp_path, dirs_exist_ok=True)
    code = [path for path in tmp_path.rglob("*") if path.suffix in (".js", ".css")]
    subprocess.check_call(["node", "--input-type=module", "--eval", RESHAPE, *code], cwd=ROOT)
    html = re.sub(r"<!--.*?-->", "", (site / "index.html").read_text("utf-8"), flags=re.S)
    html = re.sub(r">\s+", ">", html).replace("</body>", '<script src="embed.js"></script></body>')
    (tmp_path / "index.html").write_text(html, "utf-8")
    for path in tmp_path.rglob("*.*"):
        if path.suffix not in (".wasm", ".png"):
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    host.site = tmp_path

    page = visit(GAME)
    driver.wait_for(page, OFFLINE_READY)
    driver.play_move(page)
    go_offline(page, host)
    visit.expect_error("CONNECTION_REFUSED")  # the host's own script
    page.reload()
    driver.play_move(page)
    assert driver.moves(page) == 2
    page.evaluate("shell.loadPack('island')")


def test_a_folder_without_its_slash_gives_a_game_that_works_offline(host, visit, bare_site, tmp_path):
    probing, may_answer = threading.Event(), threading.Event()

    def without_a_redirect(handler, reply):
        if handler.command == "HEAD":
            probing.set()
            may_answer.wait(60)
        is_folder = handler.path.partition("?")[0] == "/lava"
        faults.Handler.send(handler, "", host.reply("/lava/", False) if is_folder else reply)

    shutil.copytree(bare_site, tmp_path / "lava")
    host.site, host.faults["/lava"] = tmp_path, without_a_redirect
    page = visit(f"lava{GAME}#a", wait=False)
    assert probing.wait(60)
    assert page.evaluate("[...document.querySelectorAll('link')].map(({ href }) => href)") == ["data:,"]
    may_answer.set()
    driver.idle(page)
    assert (page.url, page.evaluate("shell.slot")) == (f"{host.url}lava/{GAME}#a", "lava/")
    assert (
        page.context.new_cdp_session(page).send("Page.getAppManifest")["url"].startswith(f"{host.url}lava/")
    )
    driver.wait_for(page, OFFLINE_READY)
    go_offline(page, host)
    page.reload()
    assert driver.idle(page) == "roll"
    assert [path for path, reply in host.log if reply.status == 404] == ["/lava"]


def test_a_host_that_serves_the_page_only_by_its_name_gives_an_offline_copy(bare, host, visit):
    def no_folders(handler, reply):
        if handler.path.partition("?")[0] == "/":
            return faults.missing(handler, reply)
        return faults.Handler.send(handler, "", replace(reply, headers=reply.headers | NO_STORE))

    host.faults["/"] = no_folders
    driver.wait_for(visit(f"index.html{GAME}"), OFFLINE_READY)


def test_a_page_that_is_opened_as_a_file_says_what_to_do(visit, site):
    visit.expect_error(r"file:.*(first-\w+\.css|manifest)")  # the one file that the loader tries
    visit.origins.append("file:")
    page = visit.blank()
    page.goto((site / "index.html").as_uri())
    assert driver.idle(page) == "failed"
    assert page.inner_text("#loading").endswith(text("not_served"))
    assert "run.py" not in page.inner_text("body")
    assert visit.unexpected_problems() == []

    visit.expect_error("loader is not defined|file:")
    page.goto((ROOT / "index.html").as_uri())
    assert "python3 run.py" in page.inner_text("body")


def test_a_frame_with_too_strict_a_sandbox_says_what_to_do(host, visit, tmp_path):
    visit.expect_error("CORS|Failed to load")
    (tmp_path / "index.html").write_text(f'<iframe sandbox="allow-scripts" src="{host.url}"></iframe>')
    with Host(tmp_path, None) as school:
        visit.origins.append(school.url)
        page = visit.blank()
        page.goto(school.url)
        assert driver.idle(page.frames[1]) == "failed"
        assert page.frames[1].inner_text("#loading").endswith(text("sandboxed"))


def test_an_ipad_plays_a_whole_game_over_plain_http(visit, host):
    """Pyodide takes other paths when it sees this user agent."""
    agent = "Mozilla/5.0 (iPad; CPU OS 16_4 like Mac OS X) AppleWebKit/605.1.15 Version/16.4 Safari/604.1"
    visit.url = f"http://laptop.test:{host.server_port}/"
    visit.origins.append(visit.url)
    page = visit("?players=easy,easy&speed=instant&volcano=little", user_agent=agent)
    assert not page.evaluate("isSecureContext")
    assert len(driver.play_to_end(page)) == 2
    driver.tap(page, driver.action("settings"))
    driver.wait_for(page, driver.action("close"))
    assert not page.evaluate("shell.offlineReady")


def test_the_policy_stops_a_script_that_is_not_ours(bare, visit):
    visit.expect_error("Content Security Policy")
    page = visit()
    page.evaluate(
        "document.head.append(Object.assign(document.createElement('script'), { text: 'ran = 1' }))"
    )
    assert page.evaluate("window.ran") is None


def test_the_game_makes_room_for_netlifys_badge(bare, visit):
    page = visit(GAME)
    page.evaluate(
        "document.body.append(Object.assign(document.createElement('iframe'), { id: 'nl-badge-frame' }))"
    )
    stage = page.locator("#stage").bounding_box()
    assert stage["y"] + stage["height"] == page.viewport_size["height"] - 64
