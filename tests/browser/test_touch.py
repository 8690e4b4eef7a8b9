"""What small hands do to a tablet."""

import pytest

from tests.browser.seeing import QUICK, TWO, Fingers, channel, middle, play_moves, saved, set_hidden
from tools import driver

ROLL = driver.action("roll")


def test_a_double_tap_makes_one_move(visit):
    page = visit(TWO)
    for moves, selector in enumerate((ROLL, channel(0), channel(1), channel(4)), 1):
        driver.idle(page)
        point, fingers = middle(page, selector), Fingers(page)
        for _ in range(2):
            fingers.down(1, point)
            fingers.up(1)
        driver.idle(page)
        assert driver.moves(page) == moves


def test_a_button_sinks_under_the_finger_and_rises_however_the_touch_ends(visit):
    page = visit(QUICK)
    fingers, die = Fingers(page), page.locator(".die")
    driver.idle(page)
    box = page.locator(ROLL).bounding_box()
    edge = box["x"] + 2, box["y"] + box["height"] / 2  # it must not sink away from under the finger
    page.evaluate("document.getAnimations().forEach(animation => animation.cancel())")
    for moves, end in enumerate((fingers.cancel, lambda: fingers.up(1))):
        fingers.down(1, edge)
        driver.wait_for(page, "[data-pressed]")
        assert die.bounding_box()["width"] < box["width"]
        assert page.locator(ROLL).bounding_box() == box
        end()
        driver.wait_for(page, f'#game[data-moves="{moves}"]:not(:has([data-pressed]))')


def test_a_cancelled_touch_a_pinch_and_a_resting_palm_leave_the_next_tap_working(visit):
    page = visit(QUICK)
    fingers, (x, y) = Fingers(page), middle(page, ROLL)
    driver.idle(page)
    fingers.down(1, (x, y))
    fingers.cancel()
    fingers.down(1, (x, y))
    fingers.down(2, (x + 70, y))
    fingers.move(2, (x + 250, y))
    fingers.up(1)
    fingers.up(2)
    assert (driver.moves(page), page.evaluate("visualViewport.scale")) == (0, 1)
    fingers.down(1, middle(page, channel(5)))  # the palm
    fingers.down(2, (x, y))
    fingers.up(2)
    driver.wait_for(page, f'{driver.IDLE}[data-moves="1"]')
    fingers.up(1)
    driver.tap(page, channel(2))
    assert saved(page).places == (2, None)


def test_dragging_a_dragon_and_a_chip(visit):
    page = visit(QUICK)
    fingers = Fingers(page)

    def drag(start, goal):
        driver.idle(page)
        fingers.down(1, middle(page, start))
        fingers.move(1, middle(page, goal))
        driver.wait_for(page, "[data-carried]")
        fingers.up(1)
        driver.wait_for(page, "#game:not(:has([data-carried]))")

    play_moves(page, 1)
    drag('[data-key="stroke1"]', channel(3))
    assert "It’s Moss’s move!" in page.get_by_role("log").text_content()
    drag('[data-key="stroke0"]', channel(6))
    driver.tap(page, channel(0))
    chip = saved(page).hand[-1]
    drag(f'[data-key="chip{len(saved(page).hand) - 1}"]', channel(2))
    game = saved(page)
    assert (game.places, game.view().windows[2][0].chip, game.moves) == ((6, 0), chip, 4)


@pytest.mark.parametrize("ratio", [1, 2, 3])
def test_taps_land_after_rotating_and_zooming(visit, ratio):
    page = visit(QUICK, viewport={"width": 390, "height": 844}, device_scale_factor=ratio)
    play_moves(page, 1)
    page.set_viewport_size({"width": 844, "height": 390})
    page.wait_for_function("() => document.querySelector('.tray').getBoundingClientRect().left > 400")
    driver.tap(page, channel(3))
    driver.idle(page)
    fingers = Fingers(page)
    fingers.session.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1.5})
    fingers.down(1, middle(page, channel(1)))
    fingers.up(1)
    driver.wait_for(page, '#game[data-moves="3"]')
    assert saved(page).places == (3, 1)


def test_a_tab_hidden_during_a_push_completes_it_once(visit):
    page = visit(TWO + "&speed=fast")
    play_moves(page, 3)
    held = page.locator("button[data-chip]").count()
    driver.play_move(page)
    set_hidden(page, True)
    assert page.evaluate("document.getAnimations().filter(a => a.id).length") == 0
    set_hidden(page, False)
    assert (driver.idle(page), driver.moves(page)) == ("push", 4)
    assert page.locator("button[data-chip]").count() == held - 1
    assert page.locator(".disc:not(.lying)").count() == sum(map(len, saved(page).view().windows))
