"""On a phone, by real touches."""

from tests.browser.seeing import MOVING, UNPAINTED, channel, storing
from tests.present.playground.test_playground import family
from tools import driver

PAGE_OPTIONS = {"viewport": {"width": 390, "height": 844}, **MOVING, **UNPAINTED}


def test_a_child_hatches_a_baby_moves_it_and_feeds_it_its_favourite(visit):
    page = visit("?screen=playground", init_script=storing(family(games=3)))
    for _ in range(3):
        driver.tap(page, driver.action("hatch"))
    driver.tap(page, driver.action("next"))
    driver.wait_for(page, '#game[data-phase="playground"][data-whose="pink"]')
    for selector in (
        '[data-baby="0"]',
        channel(6),
        '[data-chip="yellow"]',
        driver.action("fill"),
        channel(3),
    ):
        driver.tap(page, selector)
    driver.wait_for(page, '[data-baby="0"] [data-pose="love"]')
    assert driver.moves(page) == 2
