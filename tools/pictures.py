"""Renews the README's pictures by playing the built game: `python3 run.py pictures`."""

import base64
import io
import json
import tempfile
from itertools import pairwise
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from game.puzzles import CHAPTERS, PUZZLES
from tools import ROOT, driver, school
from tools.browsers import launch_chromium
from tools.hosting import Host
from tools.site.build import build

PICTURES = ROOT / "docs" / "pictures"
GAME = "?players=human,human,human&seed=12&sound=off"
TABLET, PHONE, FILM = (1024, 768), (390, 844), (640, 480)
FRAME_MS = 110
TASTY_BITE = '[data-eating="yellow"], [data-eating="orange"]'
FAMILY = {
    "version": 2,
    "dragon": "pink",
    "games": {"pink": 16, "green": 7, "purple": 2},
    "babies": {"pink": list(range(6)), "green": [0, 1, 2], "purple": [0]},
    "outfit": {"pink": "flowers"},
}


def _open(browser: Browser, url: str, size: tuple[int, int], has_played: bool = True) -> Page:
    page = browser.new_page(
        viewport={"width": size[0], "height": size[1]}, has_touch=True, locale="en", service_workers="block"
    )
    if has_played:
        page.add_init_script(f"localStorage['lecker-lava:island'] ??= {json.dumps(json.dumps(FAMILY))}")
    page.goto(url)
    driver.idle(page)
    page.screenshot()  # waits for the letters and the paint, or a film would begin with the loading screen
    return page


def _snap(page: Page, name: str) -> None:
    driver.idle(page)
    page.wait_for_timeout(700)  # for the dragons to finish waking, or to swallow
    Image.open(io.BytesIO(page.screenshot())).save(PICTURES / f"{name}.webp", quality=85)


def _follow_hint(page: Page) -> None:
    """Good moves make a livelier picture than random ones."""
    driver.tap(page, driver.action("hint"))
    driver.idle(page)
    before, pointer = driver.moves(page), page.locator(".pointer")
    x, y = pointer.evaluate("e => [e.offsetLeft + e.offsetWidth / 2, e.offsetTop + e.offsetHeight / 2]")
    page.touchscreen.tap(x, y)
    driver.wait_for(page, f'#game:not([data-moves="{before}"])')


def _stills(browser: Browser, url: str) -> None:
    page = _open(browser, url, TABLET)
    driver.tap(page, driver.action("keep-little"))
    for dragon in (0, 2, 3):
        driver.tap(page, "button[data-dragon]", dragon)
    page.wait_for_selector(".notice", state="detached")  # the note to parents about storage
    _snap(page, "set-up")
    page.close()

    page = _open(browser, url + GAME + "&speed=instant", TABLET)
    while driver.moves(page) < 45 or driver.idle(page) != "place":
        _follow_hint(page)
    page.goto(url + GAME)
    while not page.locator(TASTY_BITE).count():
        _follow_hint(page)
        driver.idle(page)
    _snap(page, "table")
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    while driver.idle(page) != "push":
        _follow_hint(page)
    _snap(page, "phone")
    page.set_viewport_size({"width": TABLET[0], "height": TABLET[1]})
    page.goto(url + GAME + "&speed=instant")
    driver.play_to_end(page)
    _snap(page, "flight")
    page.close()


def _island(browser: Browser, url: str) -> None:
    page = _open(browser, url + "?puzzle=1-1&sound=off&speed=instant", TABLET, has_played=False)
    for name in CHAPTERS[0].names[:6]:
        for move in PUZZLES[name].solution:
            driver.make_move(page, move)
        driver.tap(page, driver.action("next"))
    driver.tap(page, driver.action("island"))
    _snap(page, "island")
    page.evaluate("family => localStorage.setItem('lecker-lava:island', family)", json.dumps(FAMILY))
    page.goto(url + "?screen=playground")
    _snap(page, "playground")
    page.close()


def _school(browser: Browser, url: str) -> None:
    page = browser.new_page(viewport={"width": 1180, "height": 820}, locale="en", service_workers="block")
    school.pose(page, url)
    page.wait_for_timeout(1500)  # for the dragon to swallow
    Image.open(io.BytesIO(page.screenshot())).save(PICTURES / "school.webp", quality=85)
    page.close()


def _film(browser: Browser, url: str) -> None:
    """One turn, as the browser painted it."""
    page = _open(browser, url + GAME, FILM)
    session = page.context.new_cdp_session(page)
    frames: list[tuple[float, str]] = []

    def keep(frame: dict[str, Any]) -> None:
        session.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})
        ms = frame["metadata"]["timestamp"] * 1000
        if not frames or ms - frames[-1][0] >= FRAME_MS:
            frames.append((ms, frame["data"]))

    session.on("Page.screencastFrame", keep)
    session.send("Page.startScreencast", {"format": "png"})
    while not driver.moves(page) or driver.idle(page) != "roll":
        page.wait_for_timeout(400)  # a player's moment of thought
        driver.play_move(page, 3 * driver.moves(page))
    session.send("Page.stopScreencast")
    first, *rest = (Image.open(io.BytesIO(base64.b64decode(data))) for _, data in frames)
    shown = [round(end - start) for (start, _), (end, _) in pairwise(frames)] + [1200]
    first.save(PICTURES / "turn.webp", save_all=True, append_images=rest, duration=shown, quality=50, kmax=0)
    page.close()


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder))
        with Host(Path(folder)) as host:
            browser = launch_chromium(playwright)
            _stills(browser, host.url)
            _island(browser, host.url)
            _school(browser, host.url)
            _film(browser, host.url)
    print(f"The pictures are in {PICTURES}")


if __name__ == "__main__":
    main()
