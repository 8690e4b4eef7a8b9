"""The offline copy, and updates to it."""

import re
import shutil

import pytest

from game.present.packs import PACKS
from tests.browser import faults
from tests.browser.seeing import OFFLINE_COPY, SILENT, UNPAINTED
from tools import driver
from tools.bench.weight import deploy
from tools.browsers import chromium_profile

PAGE_OPTIONS = OFFLINE_COPY | SILENT | UNPAINTED
GAME = "?players=human,human&seed=7&speed=instant"
OFFLINE_READY = '#game[data-offline="ready"]'
ISLAND_FILES = "performance.getEntriesByType('resource').filter(({ name }) => /island-/.test(name)).length"


@pytest.fixture
def page(bare, visit):
    """The site without Python, with its offline copy made."""
    page = visit(GAME)
    driver.wait_for(page, OFFLINE_READY)
    return page


def go_offline(page, host):
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def version(page):
    """Which build the page's Python and its styles come from."""
    driver.idle(page)
    python = page.evaluate("Boolean(window.nextVersion)")
    styles = page.evaluate("getComputedStyle(document.body).getPropertyValue('--next-version') !== ''")
    return {(False, False): "old", (True, True): "new"}.get((python, styles), "mixed")


def count_failed_installs(page):
    page.evaluate(
        """async () => {
          window.failedInstalls = 0;
          const registration = await navigator.serviceWorker.ready;
          registration.addEventListener("updatefound", () =>
            registration.installing.addEventListener("statechange", ({ target }) => {
              if (target.state === "redundant") failedInstalls++;
            }));
        }"""
    )


def apply_update(page):
    page.wait_for_function("() => shell.updateWaiting")
    with driver.reloading(page):
        page.evaluate("void shell.applyUpdate()")


def cache_names(page):
    return page.evaluate("caches.keys()")


def test_after_one_visit_a_whole_game_needs_no_server(host, visit, site, tmp_path):
    folder = "games/lava/"
    shutil.copytree(site, tmp_path / folder, dirs_exist_ok=True)
    host.site = tmp_path
    page = visit(folder)
    driver.wait_for(page, OFFLINE_READY)
    go_offline(page, host)

    page.goto(f"{host.url}{folder}index.html?fbclid=x#anything")
    assert driver.idle(page) == "setup"
    driver.wait_for(page, OFFLINE_READY)
    page.goto(f"{host.url}{folder}?players=easy,medium&speed=instant&lang=de&volcano=little")
    driver.wait_for(page, '#game[data-phase="over"]')
    assert len(driver.scores(page)) == 2
    for pack in PACKS:
        assert page.evaluate("pack => shell.loadPack(pack).then(() => shell.hasPack(pack))", pack)
    assert "Mozilla Public License" in page.goto(f"{host.url}{folder}licences.txt").text()


def test_the_school_has_an_offline_copy_and_updates_of_its_own(page, host, next_bare_site):
    assert not [path for path, _ in host.log if re.search("school|python_stdlib", path)]
    host.log.clear()
    page.goto(f"{host.url}school.html")
    driver.wait_for(page, OFFLINE_READY)
    assert not [
        path for path, _ in host.log if re.search("pyodide|runtime|/game-", path)
    ]  # the game's will do

    host.site = next_bare_site
    page.reload(wait_until="commit")
    page.wait_for_function("() => window.nextVersion")
    go_offline(page, host)
    page.goto(f"{host.url}school?lang=de")  # as hosts with tidy addresses spell it
    assert version(page) == "new"
    page.goto(host.url + GAME)
    assert version(page) != "mixed"


def test_a_deploy_during_a_game_arrives_with_the_next_reload(visit, host, next_site):
    page = visit(GAME)
    driver.wait_for(page, OFFLINE_READY)
    driver.play_move(page)
    deploy(page, host, next_site)
    page.wait_for_function("() => shell.updateWaiting")
    go_offline(page, host)
    driver.play_move(page)
    assert version(page) == "old"

    page.reload(wait_until="commit")
    page.wait_for_function("() => window.nextVersion")
    assert (version(page), driver.moves(page)) == ("new", 2)
    assert not page.evaluate("shell.updateWaiting")
    assert len(cache_names(page)) == 1


def test_a_reload_finds_a_deploy_by_itself(page, host, next_bare_site):
    host.site = next_bare_site
    page.reload(wait_until="commit")
    page.wait_for_function("() => window.nextVersion")
    assert (version(page), page.evaluate("shell.updateWaiting"), len(cache_names(page))) == ("new", False, 1)


def test_two_copies_on_one_origin_keep_apart(host, visit, bare_site, next_bare_site, tmp_path):
    shutil.copytree(bare_site, tmp_path, dirs_exist_ok=True)
    shutil.copytree(next_bare_site, tmp_path / "beta")
    host.site = tmp_path
    page = visit(GAME)
    driver.wait_for(page, OFFLINE_READY)
    page.goto(f"{host.url}beta/{GAME}")
    driver.wait_for(page, OFFLINE_READY)
    go_offline(page, host)
    for folder, build in ("", "old"), ("beta/", "new"):
        page.goto(host.url + folder + GAME)
        assert (version(page), page.evaluate("shell.slot")) == (build, folder)


def test_an_update_that_is_slow_to_arrive_does_not_interrupt_a_player(page, host, next_bare_site):
    host.site = next_bare_site
    host.faults["island-"] = held = faults.Drip()
    page.reload()
    driver.tap(page, "#game")
    held.release()
    page.wait_for_function("() => shell.updateWaiting")
    assert page.evaluate("navigator.serviceWorker.ready.then(({ waiting }) => waiting.state)") == "installed"
    assert version(page) == "old"


def test_an_update_in_one_tab_leaves_the_game_in_another_alone(page, host, next_bare_site):
    other = page.context.new_page()
    other.goto(host.url + GAME)
    driver.tap(other, "#game")
    deploy(other, host, next_bare_site)
    apply_update(other)
    assert version(other) == "new"

    page.bring_to_front()
    page.wait_for_function("() => shell.updateWaiting")
    assert version(page) == "old"
    page.wait_for_function(f"() => {ISLAND_FILES} == 2")
    go_offline(page, host)
    page.evaluate("shell.loadPack('island')")  # its own build's, which is in no cache any more
    assert page.evaluate("getComputedStyle(document.body).getPropertyValue('--next-island')") == ""


def test_a_broken_update_is_refused_whole_and_taken_once_mended(page, host, next_bare_site):
    count_failed_installs(page)
    spoiled = (faults.missing, faults.cut_off, faults.truncated, faults.one_byte_wrong)
    for fault, file in zip(spoiled, ("island-", "game-", ".css", ".css"), strict=True):
        host.faults = {file: fault}
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.evaluate("failedInstalls = 0")
        deploy(page, host, next_bare_site)
        page.wait_for_function("() => failedInstalls >= 2")  # it tries once more by itself
        assert not page.evaluate("shell.updateWaiting")
        assert len(cache_names(page)) == 1

    host.faults.clear()
    deploy(page, host, next_bare_site)
    apply_update(page)
    assert version(page) == "new"


def test_a_page_of_another_build_is_not_stored(page, host, bare_site, next_bare_site, tmp_path):
    shutil.copytree(next_bare_site, tmp_path, dirs_exist_ok=True)
    shutil.copy(bare_site / "index.html", tmp_path)  # an upload that isn't finished
    count_failed_installs(page)
    deploy(page, host, tmp_path)
    page.wait_for_function("() => failedInstalls >= 2")
    go_offline(page, host)
    page.reload()
    assert version(page) == "old"


def test_a_deploy_during_the_first_install_gives_one_whole_build(bare, host, visit, next_bare_site):
    def deploy_and_lose_the_file(handler, reply):
        if host.site != next_bare_site:
            host.site = next_bare_site
        if [path for path, _ in host.log].count("/sw.js") > 1:
            host.faults.clear()
            return faults.Handler.send(handler, "", reply)
        return faults.missing(handler, reply)

    host.faults["licences.txt"] = deploy_and_lose_the_file  # only the install asks for this file
    page = visit(GAME)
    driver.wait_for(page, OFFLINE_READY)
    assert version(page) == "old"
    go_offline(page, host)
    page.reload()
    assert version(page) == "new"


def test_a_copy_that_was_deleted_is_made_again(page, host):
    page.evaluate("async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))")
    page.reload()
    page.wait_for_function(
        "() => { caches.match('./').then((kept) => (window.kept = kept)); return window.kept; }"
    )
    go_offline(page, host)
    page.reload()
    assert version(page) == "old"


def test_chromium_finds_the_app_installable(bare, playwright, host):
    with chromium_profile(playwright) as profile:
        page = profile.new_page()
        page.goto(host.url)
        driver.wait_for(page, OFFLINE_READY)
        session = profile.new_cdp_session(page)
        assert session.send("Page.getAppManifest")["errors"] == []
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
