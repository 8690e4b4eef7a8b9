"""On a phone, by real touches."""

from tests.browser.seeing import MOVING, UNPAINTED, channel, storing
from tests.present.playground.test_playground import family
from tools import driver

PAGE_OPTIONS = {"viewport": {"width": 390, "height": 844}, **MOVING, **UNPAINTED}


def test_a_child_hatches_a_baby_that_runs_to_a_chip_and_feeds_the_crab(visit):
    page = visit("?screen=playground", init_script=storing(family(games=1)))
    for _ in range(3):
        driver.tap(page, driver.action("hatch"))
    driver.tap(page, driver.action("next"))
    driver.wait_for(page, '#game[data-phase="playground"][data-whose="pink"]')
    for selector in (
        '[data-chip="yellow"]',
        driver.action("fill"),
        channel(3),
    ):
        driver.tap(page, selector)
    driver.wait_for(page, '[data-seat="1"][data-eating="yellow"]')
    driver.tap(page, '[data-thing="crab"]')
    driver.wait_for(page, ".thing-crab.fed")
    driver.tap(page, '[data-chip="grey"]')
    driver.tap(page, '[data-key="lava20"]')
    driver.wait_for(page, ".disc.chip-grey")
    driver.tap(page, '[data-key="eyes"]')
    driver.wait_for(page, '.volcano-face[data-mood="oops"]')
    assert driver.moves(page) == 1  # no other tap has hit an arrow
