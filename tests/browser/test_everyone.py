"""Every screen is accessible and fits, in every language and with any name."""

import pytest

from tests.browser.seeing import QUICK, TWO, channel, play_moves, saved
from tools import ROOT, driver

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")
NAMES = ["<img src=x>&amp;'\"", "W" * 30, "👩‍🚀 小龍 مرحبا"]

VIOLATIONS = """async () => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await axe.run({ runOnly: tags, preload: false });
    return violations.flatMap(v => v.nodes.map(n => `${v.id}: ${n.html.slice(0, 120)}`));
}"""
MISFITS = """least => {
    const found = [];
    const within = (a, b) =>
        a.left > b.left - 1 && a.top > b.top - 1 && a.right < b.right + 1 && a.bottom < b.bottom + 1;
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    for (const animation of document.getAnimations()) animation.cancel();
    for (const element of document.querySelectorAll("button, input, .card, .bubble, .words, .tag, .label")) {
        if (element.closest("[inert]")) continue;
        const box = element.getBoundingClientRect(), name = element.dataset.key ?? element.innerText;
        const holder = element.parentElement.closest(".card, button")?.getBoundingClientRect();
        if (!within(box, screen) || !within(box, holder ?? screen)) found.push(`${name} sticks out`);
        for (const mark of element.matches(".tag") ? document.querySelectorAll(".mark") : []) {
            const { left, top, right, bottom } = mark.getBoundingClientRect();
            if (box.left < right - 1 && box.right > left + 1 && box.top < bottom - 1 && box.bottom > top + 1)
                found.push(`${name} covers a channel`);
        }
        if (element.matches("button") && Math.min(element.offsetWidth, element.offsetHeight) < least)
            found.push(`${name} is small`);
    }
    return found;
}"""


def every_screen(page):
    """Walk through the game, and pause on each screen."""

    def at(name, selector=None):
        if selector:
            driver.tap(page, selector)
        driver.idle(page)
        return name

    yield at("asleep")
    for index, name in enumerate(NAMES):
        driver.tap(page, "button[data-dragon]", index)
        page.locator("input").nth(index).press_sequentially(name)
        yield at(f"{index + 1} awake")
    yield at("who starts", driver.action("start"))
    driver.tap(page, "button[data-dragon]", 1)
    driver.wait_for(page, '#game[data-phase="roll"]')
    yield at("roll")
    yield at("place", driver.action("roll"))
    play_moves(page, 3)
    yield at("push")
    yield at("hint", driver.action("hint"))
    yield at("rules", driver.action("rules"))
    driver.tap(page, driver.action("close"))
    yield at("settings", driver.action("settings"))
    yield at("resume", driver.action("leave"))
    for index in (0, 1):
        driver.tap(page, "button[data-dragon]", index)
    yield at("resume, alone")
    for index in (0, 1):
        driver.tap(page, "button[data-dragon]", index)
    yield at("abandon", driver.action("start"))
    driver.tap(page, driver.action("close"))
    for index in range(len(NAMES)):
        driver.tap(page, driver.action("player"), index)
    for selector in (driver.action("start"), driver.action("abandon"), "button[data-dragon]"):
        driver.tap(page, selector)
    driver.wait_for(page, '#game[data-phase="over"]')
    yield at("result")
    yield at("replay", driver.action("look"))


def test_axe_finds_no_violation_on_any_screen(visit):
    page = visit("?seed=2&speed=instant&bellies=open", reduced_motion="reduce")
    page.evaluate(AXE)
    found = {screen: page.evaluate(VIOLATIONS) for screen in every_screen(page)}
    assert not any(found.values()), str(found)


@pytest.mark.parametrize(
    ("lang", "size", "mode"),
    [
        ("en", (1024, 768), "table"),
        ("de", (360, 640), "upright"),
        ("fr", (640, 360), "upright"),
        ("es", (768, 1024), "table"),
        ("it", (390, 844), "upright"),
        ("nl", (1920, 1080), "upright"),
    ],
)
def test_every_screen_fits(visit, lang, size, mode):
    viewport = {"width": size[0], "height": size[1]}
    page = visit(f"?seed=2&speed=instant&mode={mode}", locale=lang, viewport=viewport)
    assert page.get_attribute("html", "lang") == lang
    found = {screen: page.evaluate(MISFITS, 60 if min(size) >= 600 else 44) for screen in every_screen(page)}
    assert not any(found.values()), str(found)
    assert page.locator(".tag .name").all_text_contents() == [NAMES[0], "W" * 20, NAMES[2]]
    assert page.locator("#game img").count() == 0


def test_a_screen_reader_hears_the_windows_and_every_event(visit):
    page = visit(QUICK)
    for selector in (driver.action("roll"), channel(2), channel(5), channel(7)):
        driver.idle(page)
        page.locator(selector).dispatch_event("click")  # all that a screen reader may send
    driver.idle(page)
    *most, last = (disc.chip for disc in saved(page).view().windows[2])
    name = f"Channel 3, right. From the edge: {', '.join(most)} and {last}. Moss stands here."
    assert page.get_attribute(channel(2), "aria-label") == name
    log = page.get_by_role("log").text_content()
    for line in ("Moss rolls a", "Splash waits at channel 6.", "into channel 8."):
        assert line in log


def test_with_reduced_motion_nothing_moves(visit):
    page = visit(TWO, reduced_motion="reduce")
    driver.play_move(page)
    assert page.evaluate("document.getAnimations().length") == 0
    assert driver.idle(page) == "place"


def test_the_next_thing_to_tap_wiggles_after_a_while(visit):
    page = visit(QUICK)
    driver.idle(page)
    wiggling = """document.getAnimations().filter(a => a.animationName == "wiggle")
        .map(a => [a.effect.target.closest("button").dataset.key, a.effect.getTiming().delay > 2000])"""
    assert page.evaluate(wiggling) == [["roll", True]]
