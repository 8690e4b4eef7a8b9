"""What only a browser can show of the replay and the dialogs: dragging, scrolling, frames and erasing."""

import io

from PIL import Image

from tests.browser.seeing import OFFLINE_COPY, QUICK, Fingers, middle, play_moves, saved, storing
from tests.present.tablet import Tablet
from tools import driver
from tools.hosting import Host

INK = (0x4A, 0x2A, 0x1C)
SCROLLED_TO_END = """() => {
    const body = document.querySelector(".scrolls");
    return body.scrollTop + body.clientHeight >= body.scrollHeight - 1;
}"""
HAS_SCROLLED = "() => new Promise(done => requestAnimationFrame(() => done(scrollY > 0)))"


def tap(screen, *actions):
    for name in actions:
        driver.tap(screen, driver.action(name))
    driver.idle(screen)


def shows_the_arrow(page):
    """Its dark pill, in the middle of the dialog's bottom edge."""
    box = page.locator(".scrolls").bounding_box()
    clip = {
        "x": box["x"] + box["width"] / 2 - 20,
        "y": box["y"] + box["height"] - 20,
        "width": 40,
        "height": 14,
    }
    colours = Image.open(io.BytesIO(page.screenshot(clip=clip))).convert("RGB").getcolors(40 * 14)
    return sum(count for count, colour in colours if colour == INK) > 40 * 14 / 2


def swipe(page, attempt):
    fingers = Fingers(page)
    fingers.down(attempt, (160, 400))
    fingers.move(attempt, (160, 150))
    fingers.cancel()  # lifting it would fling the page


def turn_the_wheel(page, attempt):
    page.mouse.move(100 + attempt % 2 * 100, 300)  # a mouse that stays put keeps to what it began to scroll
    page.mouse.wheel(0, 250)


def test_the_scrubber_follows_a_finger_the_keys_and_the_story(visit):
    stored = Tablet(QUICK[1:]).play_until("over").storage
    page = visit(QUICK, init_script=storing(stored), viewport={"width": 390, "height": 664})
    tap(page, "look")
    scrubber, last = page.get_by_role("slider", name="The whole game"), saved(page).moves
    box, fingers = scrubber.bounding_box(), Fingers(page)
    x, y = middle(page, ".range")
    fingers.down(0, (box["x"] + box["width"] - 12, y))
    fingers.move(0, (x, y - 30))
    fingers.up(0)
    assert abs(int(scrubber.input_value()) - last / 2) <= 1

    scrubber.press("Home")
    assert page.inner_text(".caption") == "This is how it began."
    scrubber.press("ArrowRight")
    assert "Moss rolls a" in scrubber.get_attribute("aria-valuetext")
    tap(page, "step", "step", "step")
    assert scrubber.input_value() == "4"
    assert page.locator(".route .glow").count() > 0


def test_a_small_phone_scrolls_the_settings_reads_the_licences_offline_and_erases(visit):
    page = visit(QUICK + "&lang=de", viewport={"width": 320, "height": 568}, **OFFLINE_COPY)
    play_moves(page, 2)
    page.wait_for_function("() => shell.offlineReady && !!navigator.serviceWorker.controller")
    page.context.set_offline(True)
    tap(page, "settings")
    assert shows_the_arrow(page)
    page.mouse.move(160, 300)
    page.mouse.wheel(0, 2000)
    page.wait_for_function(SCROLLED_TO_END)
    assert not shows_the_arrow(page)

    tap(page, "parents", "licences")
    assert "Mozilla Public License" in page.frame_locator(".document").locator("pre").text_content()
    tap(page, "close", "close", "leave")
    for size in ((320, 568), (568, 320), (640, 360), (1024, 768)):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        tap(page, "start")
        start, abandon = (page.locator(driver.action(name)).bounding_box() for name in ("start", "abandon"))
        assert abandon["y"] + abandon["height"] < start["y"], size  # not under the finger
        tap(page, "close")

    tap(page, "settings", "parents", "ask-erase", "erase")
    page.get_by_role("textbox", name="löschen").press_sequentially("Löschen")
    assert saved(page).moves == 2
    with driver.reloading(page):
        driver.tap(page, driver.action("erase"))
    driver.wait_for(page, f'{driver.IDLE}[data-phase="setup"][data-moves="0"]')


def test_in_a_sandboxed_frame_the_page_scrolls_past_a_dialog_and_the_licences_open(visit, tmp_path):
    frame = (
        f'<iframe src="{visit.url}{QUICK}" sandbox="allow-scripts allow-same-origin" width=320 height=480>'
    )
    (tmp_path / "index.html").write_text(
        f'<!doctype html><link rel="icon" href="data:,"><body style="height:4000px">{frame}</iframe>'
    )
    with Host(tmp_path, None) as school:
        visit.origins.append(school.url)
        page = visit.blank()
        page.goto(school.url)
        game = page.frames[1]
        driver.wait_for(game, '#game[data-phase="roll"]')
        play_moves(game, 1)
        tap(game, "settings", "rules")

        for scroll in (swipe, turn_the_wheel):
            game.evaluate("document.querySelector('.scrolls').scrollTop = 0")
            assert any(scroll(page, attempt) or page.evaluate(HAS_SCROLLED) for attempt in range(20))
            assert game.evaluate(SCROLLED_TO_END)
            page.wait_for_function("() => { const still = scrollY === 0; scrollTo(0, 0); return still; }")

        entries = page.evaluate("history.length")
        for name in ("close", "parents", "licences"):
            driver.idle(game)
            game.locator(driver.action(name)).press("Enter")  # the page may still be gliding
        assert "Mozilla Public License" in game.frame_locator(".document").locator("pre").text_content()
        assert (driver.moves(game), page.evaluate("history.length")) == (1, entries)
