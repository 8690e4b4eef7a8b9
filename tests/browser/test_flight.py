"""What only a browser can show of the flight: the view that follows it, and the last picture's letters."""

from functools import cache

from tests.browser.seeing import MOVING, storing
from tests.present.tablet import Tablet
from tools import driver

QUERY = "players=medium,easy&seed=4&volcano=little&names=Maximiliane-Josefine"
PHONE = {"viewport": {"width": 360, "height": 640}}
VIEW = "getComputedStyle(document.querySelector('.flight-world')).transform"
IN_SIGHT = """css => [...document.querySelectorAll(css)].map(each => {
    const box = each.getBoundingClientRect();
    return box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
})"""


@cache
def at_the_flight():
    return Tablet(QUERY).play_until("scoring")


def open_flight(visit, **options):
    tablet = at_the_flight()
    page = visit(tablet.address, init_script=storing(tablet.storage), **PHONE, **options)
    driver.wait_for(page, driver.action("hurry"))
    return page


def wait_for_field(page, field):
    page.wait_for_function(f"() => +document.querySelector('.flight-field.count')?.textContent >= {field}")


def test_the_view_follows_the_dragons_and_ends_with_all_in_sight(visit):
    page = open_flight(visit, **MOVING)
    wait_for_field(page, 1)
    before = page.evaluate(VIEW)
    wait_for_field(page, 3)
    assert page.evaluate(VIEW) != before
    assert set(page.evaluate(IN_SIGHT, ".flyer.flying, .flight-field.count")) == {True}
    page.locator(driver.action("hurry")).tap(force=True)
    driver.wait_for(page, f'{driver.IDLE}[data-phase="over"]')
    page.evaluate(
        "() => Promise.all(document.querySelector('.flight-world').getAnimations().map(a => a.finished))"
    )
    assert driver.scores(page) == list(at_the_flight().game.scores())
    assert set(page.evaluate(IN_SIGHT, ".flyer, .flight-field, .flyer-name, .caption")) == {True}


def test_with_reduced_motion_the_view_stays_still_and_shows_every_field(visit):
    page = open_flight(visit)
    before = page.evaluate(VIEW)
    wait_for_field(page, 2)
    assert page.evaluate(VIEW) == before
    assert set(page.evaluate(IN_SIGHT, ".flyer, .flight-field")) == {True}
    assert page.evaluate("document.getAnimations().length") == 0
    page.locator(driver.action("skip")).press("Enter")
    driver.wait_for(page, f'{driver.IDLE}[data-phase="over"]')
    assert page.get_by_role("img", name="Maximiliane-Josefine:").count() == 1
