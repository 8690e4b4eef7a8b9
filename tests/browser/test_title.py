"""The title: it fits every screen, it works while Python is loading, and Python takes it over unnoticed."""

import pytest

from game.present.family.document import CHAPTER_PUZZLES, Star
from game.present.family.seats import DRAGONS
from tests.browser import faults
from tests.browser.seeing import LARGE_FONT, UNPAINTED, Fingers, difference, middle, storing
from tests.browser.test_loading import text, violations
from tests.present.tablet import TWO, Tablet
from tools import driver

START = driver.action("start")
TIGHT = [(280, 420), (420, 280), (320, 568), (640, 360), (360, 640)]
SIZES = [
    *TIGHT,
    (320, 420),
    (375, 553),
    (390, 664),
    (844, 390),
    (390, 844),
    (600, 960),
    (768, 1024),
    (1024, 768),
]
NEARLY_ALL = {
    "games": 20,
    "babies": tuple(range(11)),
    "stars": dict.fromkeys(set().union(*CHAPTER_PUZZLES[:5]), Star.SOLVED),
    "flights": {"classic-2": 60},
}
BOXES = """Object.fromEntries([...document.querySelectorAll("#stage :is(button, .bubble, .logo)")].map(
    (e) => [e.dataset.key ?? e.className, JSON.stringify(e.getBoundingClientRect())]))"""
MISFITS = """least => {
    for (const animation of document.getAnimations()) animation.cancel();
    const all = "button, input, .bubble, .logo, .notice, .name-plate > .named";
    const things = [...document.querySelectorAll(all)].filter(
        e => e.offsetWidth && getComputedStyle(e).visibility === "visible");
    const name = e => e.dataset.key ?? e.className, found = [];
    for (const [index, thing] of things.entries()) {
        const a = thing.getBoundingClientRect();
        if (a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight)
            found.push(`${name(thing)} sticks out`);
        if (thing.matches(".bubble") && thing.scrollHeight > thing.clientHeight + 2 && innerHeight > 300)
            found.push("the bubble overflows");
        if (thing.matches("button") && Math.min(a.width, a.height) < least - 0.1)
            found.push(`${name(thing)} is small`);
        for (const other of things.slice(index + 1)) {
            const b = other.getBoundingClientRect();
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            if (across > 1 && down > 1 && !(thing.matches(".logo, .toy") && other.matches(".notice")))
                found.push(`${name(other)} covers ${name(thing)}`);
        }
    }
    return found;
}"""


def dragon(colour):
    return f'button[data-dragon="{colour}"]'


def awake(page):
    return [
        button.get_attribute("data-dragon") for button in page.locator(".sleeper[aria-pressed=true]").all()
    ]


def boxes_at_every_size(page):
    usual, boxes = page.viewport_size, {}
    for width, height in ((390, 664), (844, 390), (768, 1024), (usual["width"], usual["height"])):
        page.set_viewport_size({"width": width, "height": height})
        boxes |= {(width, name): box for name, box in page.evaluate(BOXES).items()}
    return boxes


@pytest.fixture
def python(host):
    """Held back until it is released."""
    held = host.faults["library-"] = faults.Drip()
    yield held
    held.release()


@pytest.fixture
def early(visit, python):
    def open_title(query="", **options):
        page = visit(query, wait=False, **options)
        driver.wait_for(page, dragon("green"))
        return page

    return open_title


@pytest.mark.parametrize("browser", [None, LARGE_FONT], ids=["usual font", "large font"], indirect=True)
def test_it_fits_every_screen_and_nothing_covers_a_button_or_the_bubble(visit):
    tablet = Tablet("speed=instant&lessons=off&seed=7&volcano=little")
    for colour in DRAGONS:
        tablet.app.dragons.change(colour, lambda dragon: dragon._replace(**NEARLY_ALL))
    tablet.set_up("green", "blue", "purple").play_until("over").tap("again")
    tablet.app.settings.update("told_to_keep", lambda _: True)
    page = visit("?lang=de&speed=instant", init_script=storing(tablet.storage), **UNPAINTED)

    def assert_fits(sizes):
        driver.idle(page)
        found = []
        for width, height in sizes:
            page.set_viewport_size({"width": width, "height": height})
            least = 60 if min(width, height) >= 580 else 44
            found += [f"{width}x{height}: {misfit}" for misfit in page.evaluate(MISFITS, least)]
        assert found == []

    assert page.locator(f"{driver.action('result')}, {driver.action('computer')}, .choice").count() == 6
    assert_fits(SIZES)

    driver.tap(page, '[data-key="brood-green"]')
    assert_fits([*TIGHT, *SIZES[-2:]])
    driver.tap(page, 'button[data-baby="3"].baby-choice')
    driver.tap(page, 'button[data-outfit="wizard"]')
    driver.tap(page, driver.action("close"))
    driver.wait_for(page, '.of-green button[data-baby="3"]')
    assert page.locator(f"{dragon('green')} .d-hat").count() == 1

    driver.tap(page, driver.action("computer"))
    driver.tap(page, driver.action("player"))
    assert_fits(TIGHT)
    driver.tap(page, driver.action("back"))
    driver.tap(page, driver.action("island"))
    assert_fits(TIGHT)
    driver.tap(page, driver.action("back"))

    start, new_game = page.locator(START), page.locator(driver.action("abandon"))
    driver.tap(page, START)
    for width, height in TIGHT:  # the button that ends the game never appears under the one just tapped
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        below = new_game.bounding_box()
        assert below["y"] + below["height"] <= start.bounding_box()["y"] + 4, (width, height)  # its border
    driver.tap(page, driver.action("abandon"))
    assert_fits(TIGHT)


def test_the_note_to_the_parents_covers_no_dragon_and_no_way_on(visit):
    tablet = Tablet()
    tablet.app.dragons.change("green", lambda dragon: dragon._replace(games=1, babies=(0,)))
    page = visit("?lang=de", init_script=storing(tablet.storage), **UNPAINTED)
    driver.wait_for(page, ".notice")
    page.evaluate(  # it would go after a few seconds
        "document.querySelector('.setup').append(document.querySelector('.notice').cloneNode(true))"
    )
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert [found for found in page.evaluate(MISFITS, 44) if found != "notice covers notice"] == []


def test_the_dragons_wake_before_python_and_nothing_jumps_when_it_takes_over(early, python):
    page = early(locale="de-AT")
    fingers, point = Fingers(page), middle(page, dragon("pink"))
    for _ in range(2):  # a double tap
        fingers.down(0, point)
        fingers.up(0)
    fingers.down(1, middle(page, dragon("blue")), after=400)
    assert (awake(page), driver.phase(page)) == (["blue", "pink"], "loading")
    assert page.inner_text(".caption") == page.inner_text("#log") == "Sind alle da? Dann geht’s los!"
    assert page.locator("progress").is_visible()
    page.evaluate("document.fonts.ready")
    boxes, nest = boxes_at_every_size(page), page.locator(dragon("pink")).bounding_box()
    nest["height"] -= 2  # the name appears just below
    picture = page.screenshot(clip=nest)

    python.release()
    assert driver.idle(page) == "setup"
    fingers.up(1)
    assert boxes.items() <= boxes_at_every_size(page).items()
    assert difference(page.screenshot(clip=nest), picture) <= 64  # edges may be smoothed anew
    assert awake(page) == ["blue", "pink"]


def test_a_family_finds_its_dragons_and_start_stays_down_until_python_presses_it(early, python):
    tablet = Tablet("speed=instant&lessons=off&seed=7").set_up("blue", "purple").play_until("over")
    page = early(init_script=storing(tablet.storage))
    assert awake(page) == ["blue", "purple"]
    page.press(dragon("blue"), "Space")
    page.press(START, "Enter")
    assert page.locator("[data-waiting]").count() == 0  # too few are awake
    page.press(dragon("green"), "Space")
    page.press(START, "Enter")
    assert page.get_attribute("[data-waiting]", "data-action") == "start"
    assert page.inner_text(".caption") == page.inner_text("#log") == text("loading")
    assert violations(page) == []
    python.release()
    driver.idle(page)
    page.keyboard.press("Enter")  # strokes the first dragon
    driver.wait_for(page, '#game[data-phase="roll"]')
    seats = page.evaluate("JSON.parse(localStorage['lecker-lava:settings']).lineup")
    assert [seat["dragon"] for seat in seats] == ["green", "purple"]


def test_a_visit_that_begins_elsewhere_fetches_no_title(bare, host, visit):
    visit(f"?{TWO}")
    assert not [path for path, _ in host.log if "title" in path]


def test_a_failed_start_gets_its_message_in_place_of_the_title(bare, host, visit):
    host.faults["library-"] = faults.missing
    visit.expect_error("Failed to load")
    page = visit(wait=False)
    assert driver.idle(page) == "failed"
    driver.wait_for(page, dragon("green"))
    assert page.locator("#loading-message").is_visible()
    assert page.locator(dragon("green")).is_hidden()
    with driver.reloading(page):
        page.tap(driver.action("retry"))


def test_the_game_starts_without_the_early_title(bare, host, visit):
    host.faults["title-"] = faults.truncated
    assert driver.idle(visit()) == "roll"
