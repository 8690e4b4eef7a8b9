"""What small hands do to a tablet."""

from math import dist

import pytest

from tests.browser.seeing import MOVING, QUICK, TWO, Fingers, channel, middle, play_moves, saved, set_hidden
from tools import driver

PAGE_OPTIONS = MOVING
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


def test_a_tap_on_a_button_raises_no_mouse_events_yet_leaves_a_text_field(visit):
    page = visit(init_script="window.echoes = 0; addEventListener('mousedown', () => echoes++, true)")
    driver.tap(page, '[data-key="wake-green"]')
    driver.tap(page, "#stage input")
    driver.wait_for(page, "#stage input:focus")
    assert page.evaluate("echoes") == 1  # the field's own
    driver.tap(page, '[data-key="wake-blue"]')
    driver.wait_for(page, "#stage:not(:has(input:focus))")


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
    fingers.down(2, (x, y), after=500)
    fingers.up(2)
    driver.wait_for(page, f'{driver.IDLE}[data-moves="1"]')
    fingers.up(1)
    driver.tap(page, channel(2))
    assert saved(page).places == (2, None)


def test_pointing_slapping_wiping_and_lifting_a_chip_make_no_move(visit):
    page = visit(QUICK, viewport={"width": 360, "height": 640})
    play_moves(page, 3)
    fingers, free = Fingers(page), saved(page).view().free_channels
    arrows = [middle(page, channel(number)) for number in free]
    chips = page.evaluate("""[...document.querySelectorAll(".disc")].map(disc => {
        const { x, y, width } = disc.getBoundingClientRect();
        return [x + width / 2, y + width / 2];
    })""")
    for chip in chips:
        fingers.down(1, chip, after=400)
        fingers.up(1)
    for points, apart, rest in ((arrows[:4], 30, 60), (arrows[:2], 100, 60), (arrows[:3], 300, 900)):
        for finger, point in enumerate(points):
            fingers.down(finger, point, after=apart)
        for finger in range(len(points)):
            fingers.up(finger, after=10 if finger else rest)
    for arrow in arrows[:3]:
        fingers.down(1, min(chips, key=lambda chip: dist(chip, arrow)), after=400)
        fingers.move(1, arrow)
        fingers.up(1)
    x, y = middle(page, '[data-key="chip3"]')
    fingers.down(1, (x, y), after=400)
    fingers.move(1, (x, y - 48))
    fingers.up(1)
    driver.wait_for(page, '[data-key="chip3"][aria-pressed="true"]')
    assert (driver.idle(page), driver.moves(page)) == ("push", 3)


def test_a_mouse_works_beside_a_resting_hand(visit):
    page = visit(QUICK)
    driver.idle(page)
    Fingers(page).down(1, middle(page, channel(5)))
    page.wait_for_function("since => performance.now() > since + 200", arg=page.evaluate("performance.now()"))
    page.mouse.click(*middle(page, ROLL))
    driver.wait_for(page, '#game[data-moves="1"]')


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_row_moves_with_the_finger_stops_with_it_and_finishes_alone(visit, motion):
    page = visit(TWO + "&speed=fast", reduced_motion=motion)
    play_moves(page, 3)
    fingers, (x, y) = Fingers(page), middle(page, channel(5))
    lowest = f"""Math.max(...[...document.querySelectorAll(".disc")].map(d => d.getBoundingClientRect())
        .filter(box => box.left < {x} && box.right > {x}).map(box => box.top))"""
    fingers.down(1, (x, y))
    fingers.move(1, (x, y - 15))
    driver.wait_for(page, "[data-carried]")
    assert saved(page).moves == 3
    fingers.move(1, (x, y - 25))
    driver.wait_for(page, '#game[data-moves="4"]')
    assert saved(page).moves == 4
    before = page.evaluate(f"new Promise(requestAnimationFrame).then(() => {lowest})")
    fingers.move(1, (x, y - 45))
    page.wait_for_function(f"() => Math.abs({before} - {lowest} - 20) < 1")
    assert set(page.evaluate("document.getAnimations().filter(a => a.id).map(a => a.playState)")) == {
        "paused"
    }
    fingers.up(1)
    assert (driver.idle(page), driver.moves(page)) == ("push", 4)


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
    page.wait_for_function("() => document.querySelector('.raft').getBoundingClientRect().left > 400")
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


def test_on_the_table_a_turned_dragon_is_drawn_where_a_finger_finds_it(visit):
    page = visit("?players=human,human,human,human&mode=table")
    drawn = [dragon.bounding_box() for dragon in page.locator(".standing .dragon").all()]
    nests = [nest.bounding_box() for nest in page.locator(driver.action("stroke")).all()]
    assert len(drawn) == 4
    for dragon, nest in zip(drawn, nests, strict=True):
        for start, size in ("x", "width"), ("y", "height"):
            assert abs(dragon[start] + dragon[size] / 2 - nest[start] - nest[size] / 2) < nest[size] / 4
