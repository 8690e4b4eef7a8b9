"""Every screen is accessible and fits, in every language and with any name."""

from functools import cache

import pytest

from game.present.family.document import CHAPTER_BABIES, Dragon
from game.present.family.seats import DRAGONS, Seat
from game.present.island.carrying.progress_link import write_link
from game.present.island.stars import Star
from game.puzzles import PUZZLES
from tests.browser.seeing import (
    LARGE_FONT,
    MOVING,
    QUICK,
    SILENT,
    TWO,
    UNPAINTED,
    channel,
    hatch,
    play_moves,
    saved,
    storing,
)
from tests.present.tablet import Tablet
from tools import ROOT, driver

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")
NAMES = ["<img src=x>&amp;'\"", "W" * 30, "👩‍🚀 小龍 مرحبا"]
SHOWN_NAMES = [NAMES[0], "W" * 20, NAMES[2]]
*EARLIER, LAST = PUZZLES.values()
STARS = {puzzle.name: Star(7) for puzzle in EARLIER}
LINK = write_link("", {"green": Dragon(stars=STARS, babies=tuple(CHAPTER_BABIES[:3]))})  # and two eggs

VIOLATIONS = """async () => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const options = { runOnly: tags, preload: false, iframes: false, resultTypes: ["violations"] };
    const { violations } = await axe.run(options);
    return violations.flatMap(v => v.nodes.map(n => `${v.id}: ${n.html.slice(0, 120)}`));
}"""
MISFITS = """least => {
    const found = [];
    const within = (a, b) =>
        a.left > b.left - 1 && a.top > b.top - 1 && a.right < b.right + 1 && a.bottom < b.bottom + 1;
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const scrolls = element => ["auto", "scroll"].includes(getComputedStyle(element).overflowY)
        && element.scrollHeight > element.clientHeight;
    // What can be scrolled into sight, in a container that is itself on the screen.
    const reach = element => {
        let parent = element.parentElement;
        while (parent && !scrolls(parent)) parent = parent.parentElement;
        const box = parent?.getBoundingClientRect();
        if (!box || !within(box, screen)) return screen;
        return new DOMRect(box.left, box.top - parent.scrollTop, box.width, parent.scrollHeight);
    };
    for (const animation of document.getAnimations()) animation.cancel();
    const things = "button, input, .card, .bubble, .speech, .lines, .words, .tag, .label";
    for (const element of document.querySelectorAll(things)) {
        if (element.closest("[inert]") || !element.checkVisibility()) continue;
        const box = element.getBoundingClientRect(), name = element.dataset.key ?? element.innerText;
        const holder = element.parentElement.closest(".card, .speech, button")?.getBoundingClientRect();
        if (![reach(element), holder ?? box].every(room => within(box, room)))
            found.push(`${name} sticks out`);
        for (const mark of element.matches(".tag") ? document.querySelectorAll(".mark") : []) {
            const { left, top, right, bottom } = mark.getBoundingClientRect();
            if (box.left < right - 1 && box.right > left + 1 && box.top < bottom - 1 && box.bottom > top + 1)
                found.push(`${name} covers a channel`);
        }
        // A chip in a volcano, its eyes and its mouth are as small as they are drawn, and make no move.
        const isTarget = element.matches("button:not(.crater-chip, .volcano-part)");
        if (isTarget && Math.min(element.offsetWidth, element.offsetHeight) < least)
            found.push(`${name} is small`);
    }
    return found;
}"""

COVERED = """() => {
    const found = new Set(), range = document.createRange();
    const kinds = "button:not(.channel, .on-dragon, .toy, .speech), input, .next .mark";
    const controls = [...document.querySelectorAll(kinds)]
        .filter(control => !control.closest("[inert]") && control.checkVisibility());
    const texts = document.createTreeWalker(document.getElementById("stage"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode, holder = text.parentElement;
        if (holder.closest("[inert], svg") || !holder.checkVisibility()) continue;
        range.selectNode(text);
        let clip = holder;
        while (getComputedStyle(clip).overflow === "visible" && clip.parentElement) clip = clip.parentElement;
        for (const line of range.getClientRects()) for (const control of controls) {
            const boxes = [line, clip.getBoundingClientRect(), control.getBoundingClientRect()];
            const shared = (from, to) =>
                Math.min(...boxes.map(b => b[to])) - Math.max(...boxes.map(b => b[from]));
            if (!control.contains(holder) && shared("left", "right") > 4 && shared("top", "bottom") > 6)
                found.add(`${text.data} covers ${control.closest("[data-key]").dataset.key}`);
        }
    }
    return [...found];
}"""


@cache
def last_game():
    """A script that stores a game that three computers have finished, and no settings."""
    tablet = Tablet("seed=2&speed=instant&lessons=off")
    tablet.app.games.begin(tuple(map(Seat, DRAGONS, ["buddy"] * 3, SHOWN_NAMES)), starter=0)
    tablet.app.router.go_to_match()
    tablet.wait(lambda: tablet.phase == "over").wait()
    return storing({key: text for key, text in tablet.storage.items() if not key.endswith(":settings")})


def every_screen(page):
    """Walk through the game, and pause on each screen."""

    def at(name, selector=None):
        if selector:
            driver.tap(page, selector)
        driver.idle(page)
        assert page.locator("#game img").count() == 0  # a name is never markup
        return name

    yield at("asleep")
    driver.tap(page, driver.action("resume"))
    driver.wait_for(page, '#game[data-phase="over"]')
    yield at("result")
    yield at("replay", driver.action("look"))
    assert page.locator(".tag .name").all_text_contents() == SHOWN_NAMES
    for name in ("settings", "leave"):
        driver.tap(page, driver.action(name))
    yield at("who goes", driver.action("island"))
    driver.tap(page, "button[data-dragon]")
    driver.wait_for(page, '#game[data-phase="island"]')
    yield at("island")
    for dialog in ("islanders", "carry"):
        yield at(dialog, driver.action(dialog))
        driver.tap(page, driver.action("close"))
    driver.tap(page, driver.action("carry"))
    page.locator("input").fill(LINK)
    yield at("arrival", driver.action("read"))
    driver.tap(page, driver.action("accept"))
    driver.wait_for(page, '#game[data-phase="hatching"]')
    yield at("egg")
    hatch(page, until=driver.action("playground"))
    yield at("baby")
    hatch(page, until='#game[data-phase="island"]')
    for name in ("home", "workshop"):
        driver.tap(page, driver.action(name))
    driver.wait_for(page, '#game[data-phase="workshop"]')
    yield at("workshop")
    for dialog in ("craters", "shelf"):
        yield at(dialog, driver.action(dialog))
        driver.tap(page, driver.action("close"))
    for name in ("home", "island"):
        driver.tap(page, driver.action(name))
    driver.tap(page, f'button[data-chapter="{LAST.chapter}"]')
    yield at("puzzle", f'button[data-puzzle="{LAST.name}"]')
    yield at("puzzle hint", driver.action("hint"))
    for move in LAST.solution:
        driver.make_move(page, move)
    driver.wait_for(page, ".party")
    yield at("solved")
    driver.tap(page, driver.action("next"))
    hatch(page, until='#game:not([data-phase="hatching"], [data-phase="solved"])')
    yield at("ending")
    for name in ("island", "home", "playground"):
        driver.tap(page, driver.action(name))
    driver.wait_for(page, '#game[data-phase="playground"]')
    yield at("playground")
    driver.tap(page, driver.action("home"))
    for index, name in enumerate(NAMES):
        if index:  # the first is awake from its trip to the island
            driver.tap(page, "button[data-dragon]", index)
        page.locator("input").nth(index).press_sequentially(name)
        yield at(f"{index + 1} awake")
    yield at("who starts", driver.action("start"))
    assert page.locator(".named").all_text_contents() == SHOWN_NAMES
    driver.tap(page, "button[data-dragon]", 1)
    driver.wait_for(page, '#game[data-phase="roll"]')
    yield at("practice")
    yield at("step aside", channel(1))
    yield at("place", driver.action("roll"))
    play_moves(page, 3)
    yield at("push")
    yield at("hint", driver.action("hint"))
    yield at("settings", driver.action("settings"))
    yield at("rules", driver.action("rules"))
    driver.tap(page, driver.action("close"))
    yield at("parents", driver.action("parents"))
    yield at("erase", driver.action("ask-erase"))
    yield at("erase, confirm", driver.action("erase"))
    driver.tap(page, driver.action("close"))
    yield at("licences", driver.action("licences"))
    for name in ("close", "close"):
        driver.tap(page, driver.action(name))
    yield at("resume", driver.action("leave"))
    for index in (0, 1):
        driver.tap(page, "button[data-dragon]", index)
    yield at("resume, alone")
    for index in (0, 1):
        driver.tap(page, "button[data-dragon]", index)
    yield at("abandon", driver.action("start"))


def test_axe_finds_no_violation_on_any_screen(visit):
    page = visit("?seed=2&speed=instant&bellies=open", init_script=last_game())
    page.evaluate(AXE)
    found = {screen: page.evaluate(VIOLATIONS) for screen in every_screen(page)}
    assert not any(found.values()), str(found)


@pytest.mark.parametrize(
    ("lang", "size", "mode", "browser"),
    [
        ("en", (1024, 768), "table", None),
        ("de", (360, 640), "upright", None),
        ("fr", (640, 360), "upright", None),
        ("es", (768, 1024), "table", None),
        ("it", (390, 844), "upright", None),
        ("nl", (1920, 1080), "upright", None),
        ("de", (390, 844), "upright", LARGE_FONT),
    ],
    indirect=["browser"],
)
def test_every_screen_fits(visit, lang, size, mode):
    options = {"locale": lang, "viewport": {"width": size[0], "height": size[1]}, **SILENT, **UNPAINTED}
    page = visit(f"?seed=2&speed=instant&mode={mode}", init_script=last_game(), **options)
    assert page.get_attribute("html", "lang") == lang
    least = 60 if min(size) >= 600 else 44
    found = {screen: page.evaluate(MISFITS, least) + page.evaluate(COVERED) for screen in every_screen(page)}
    assert not any(found.values()), str({screen: faults for screen, faults in found.items() if faults})


def test_a_screen_reader_hears_the_windows_and_every_event(visit):
    page = visit(QUICK)
    for selector in (driver.action("roll"), channel(2), channel(5), channel(7)):
        driver.idle(page)
        page.locator(selector).dispatch_event("click")  # all that a screen reader may send
    driver.idle(page)
    *most, last = (disc.chip for disc in saved(page).view().windows[2])
    name = f"Channel 3 (the crab), right. From the edge: {', '.join(most)} and {last}. Moss stands here."
    name += " Moss has eaten 0 chips."
    assert page.get_attribute(channel(2), "aria-label") == name
    log = page.get_by_role("log").text_content()
    for line in (
        "Moss rolls a",
        "Splash waits at channel 6 (the turtle).",
        "into channel 8 (the palm tree).",
    ):
        assert line in log


def test_with_reduced_motion_nothing_moves(visit):
    page = visit(TWO, reduced_motion="reduce")
    driver.play_move(page)
    assert page.evaluate("document.getAnimations().length") == 0
    assert driver.idle(page) == "place"


def test_the_next_thing_to_tap_wiggles_after_a_while(visit):
    page = visit(QUICK, **MOVING, **UNPAINTED)
    driver.idle(page)
    wiggling = """document.getAnimations().filter(a => a.animationName == "wiggle")
        .map(a => [a.effect.target.closest("button").dataset.key, a.effect.getTiming().delay > 2000])"""
    assert page.evaluate(wiggling) == [["roll", True]]
