"""Voices, colours, Back and the wake lock, which a device may lack, delay, change or take away."""

import io

import pytest
from PIL import Image, ImageChops

from tests.browser.seeing import QUICK, TWO, play_moves, set_hidden
from tools import driver

FAKE_LOCK = """window.locks = 0;
    addEventListener("pointerdown", () => { window.tapped = true; });
    navigator.wakeLock.request = async () => {
        if (!window.tapped) throw new DOMException("Safari wants a tap first", "NotAllowedError");
        locks++;
        return { release: async () => locks-- };
    }"""


def test_with_no_audio_or_speech_at_all_the_game_goes_on(visit):
    page = visit(TWO + "&speed=fast", init_script="delete window.AudioContext; delete window.speechSynthesis")
    play_moves(page, 1)
    assert page.inner_text(".caption") == "Moss, where will you wait?"


def test_the_screen_is_kept_awake_during_a_game_only(visit):
    page = visit(QUICK, init_script=FAKE_LOCK)
    play_moves(page, 1)
    page.wait_for_function("() => locks == 1")
    set_hidden(page, True)
    page.wait_for_function("() => locks == 0")
    set_hidden(page, False)
    page.wait_for_function("() => locks == 1")
    driver.tap(page, driver.action("settings"))
    driver.tap(page, driver.action("leave"))
    page.wait_for_function("() => locks == 0")


def test_no_colour_scheme_or_contrast_setting_recolours_the_game(visit):
    page = visit(QUICK)
    play_moves(page, 4)
    devtools = page.context.new_cdp_session(page)

    def changed(selector, since):
        difference = ImageChops.difference(picture(selector), since).convert("L")
        return sum(difference.histogram()[40:]) / (difference.width * difference.height)

    def picture(selector):
        box = page.locator(selector).first.bounding_box()
        inner = {"x": box["x"] + box["width"] / 4, "y": box["y"] + box["height"] / 4}
        inner |= {"width": box["width"] / 2, "height": box["height"] / 2}
        return Image.open(io.BytesIO(page.screenshot(clip=inner))).convert("RGB")

    plain = {selector: picture(selector) for selector in (".volcano", ".raft", ".tag", ".next .mark")}
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    for media in ({"color_scheme": "dark"}, {"forced_colors": "active"}):
        page.emulate_media(**media)
        assert {selector: changed(selector, plain[selector]) for selector in plain} == pytest.approx(
            dict.fromkeys(plain, 0), abs=0.01
        )


def test_back_closes_the_pause_then_leads_to_the_title_and_loses_nothing(visit):
    page = visit("?lang=de&lessons=off&speed=instant")
    for selector in (
        '[data-dragon="green"]',
        '[data-dragon="pink"]',
        driver.action("start"),
        "[data-dragon]",
    ):
        driver.tap(page, selector)
    play_moves(page, 1)
    for selector in (driver.action("settings"), '[data-setting="lang-fr"]', driver.action("close")):
        driver.tap(page, selector)
    driver.tap(page, driver.action("settings"))
    page.evaluate("history.back()")
    driver.wait_for(page, f'{driver.IDLE}[data-phase="place"]:not(:has(.sheet))')
    page.evaluate("history.back()")
    driver.wait_for(page, '#game[data-phase="setup"]')
    page.reload()
    driver.tap(page, driver.action("resume"))
    assert (driver.idle(page), driver.moves(page), page.get_attribute("html", "lang")) == ("place", 1, "fr")


IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.0 Safari/605.1.15"
SAFARI = """Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
    Object.assign(window, { shares: 0, copies: 0, asked: 0, failures: 0 });
    navigator.storage.persist = async () => ++asked > 0;
    navigator.clipboard.writeText = async () => copies++;
    Object.defineProperty(document, "featurePolicy", { value: undefined });
    navigator.share = () =>
        shares++ ? Promise.reject(new DOMException("open", "InvalidStateError")) : new Promise(() => {});
    window.OfflineAudioContext = class { constructor() { failures++; throw Error("no more contexts"); } };
"""


def test_an_ipad_shares_once_survives_failing_audio_and_is_offered_no_full_screen(visit):
    page = visit("?screen=workshop", init_script=SAFARI, user_agent=IPAD)
    for _ in range(30):
        driver.tap(page, f'{driver.action("share")}:not([aria-disabled="true"])')
        if page.evaluate("shares > 1"):
            break
    page.wait_for_function("() => failures > 2")
    driver.tap(page, driver.action("settings"))
    driver.wait_for(page, driver.action("parents"))
    assert page.locator(driver.action("fullscreen")).count() == 0
    driver.tap(page, driver.action("parents"))
    page.get_by_text("has agreed to keep").wait_for()
    assert page.evaluate("[shares, copies, asked]") == [2, 0, 1]
