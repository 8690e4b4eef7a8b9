"""How quickly the game answers and how smoothly it moves, at 1024x768 and pixel ratio 2."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from tools import driver
from tools.bench.lab import TWO_PLAYERS, Lab, Row, percentile_row, slow_down

PROBES = f"(() => {{ {Path(__file__).with_name('probes.js').read_text()} }})()"
TAPS = 40
FINGER_DOWN = 100  # ms
QUICKEST_TIMING = 16  # ms: the browser reports nothing shorter
PUSHES = 8


def taps(lab: Lab) -> Iterator[Row]:
    """The first 40 moves of a game at fast pace, slowed, by a finger that stays down for 100 ms.

    The button sinks in the frame after the touch, and the move begins in the frame after the lift.
    """
    with lab.page(pixel_ratio=2) as page:
        lab.open_game(page, f"{TWO_PLAYERS}&speed=fast")
        slow_down(page)
        page.evaluate(PROBES)
        page.evaluate("probes.watchTaps()")
        for turn in range(TAPS):
            _tap_like_a_finger(page, turn)
        driver.idle(page)
        timings = page.evaluate("probes.taps")
    for event, what, limit in (
        ("pointerdown", "from a touch until the button sinks, slowed", 100),
        ("pointerup", "from the lift until the move begins, slowed", None),
    ):
        unreported = [QUICKEST_TIMING] * (TAPS - len(timings[event]))
        yield percentile_row(what, timings[event] + unreported, limit)


def _tap_like_a_finger(page: Page, choice: int) -> None:
    box, before = driver.due_button(page, choice).bounding_box(), driver.moves(page)
    assert box
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    session = page.context.new_cdp_session(page)
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    page.wait_for_timeout(FINGER_DOWN)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    driver.wait_for(page, f'#game:not([data-moves="{before}"])')


def frames(lab: Lab) -> Iterator[Row]:
    """The gaps between animation frames at normal pace: in a game's first 8 pushes, and in its whole finale.

    Headless Chromium paints without a GPU, on the same cores that run the game.
    """
    storage, choice = _before_the_last_move(lab)
    for suffix, slowed, limit in ("", False, 20), (", slowed", True, 34):
        with lab.page(pixel_ratio=2) as page:
            _prepare(lab, page, slowed)
            pushes = 0
            while pushes < PUSHES:
                if driver.idle(page) == "push":
                    _watch_move(page, pushes)
                    pushes += 1
                else:
                    driver.play_move(page)
            gaps = [frame["ms"] for frame in page.evaluate("probes.frames")]
        yield percentile_row(f"frames in a push{suffix}", gaps, limit)

        with lab.page(pixel_ratio=2) as page:
            page.goto(f"{lab.game.url}licences.txt")  # any page of the origin will do
            page.evaluate("saved => Object.assign(localStorage, saved)", storage)
            _prepare(lab, page, slowed)
            _watch_move(page, choice)
            gaps = [frame["ms"] for frame in page.evaluate("probes.frames") if frame["phase"] == "scoring"]
        yield percentile_row(f"frames in the finale{suffix}", gaps, limit)


def _prepare(lab: Lab, page: Page, slowed: bool) -> None:
    lab.open_game(page, f"{TWO_PLAYERS}&speed=normal")
    page.evaluate(PROBES)
    if slowed:
        slow_down(page)


def _watch_move(page: Page, choice: int) -> None:
    page.evaluate("probes.watchNextMove()")
    driver.play_move(page, choice)
    page.wait_for_function("() => !probes.watching", polling=250)


def _before_the_last_move(lab: Lab) -> tuple[Any, int]:
    """Rush through a game. Returns what was saved before its last move, and the choice that made it."""
    with lab.page() as page:
        lab.open_game(page, f"{TWO_PLAYERS}&speed=instant")
        for turn in range(driver.MOST_MOVES):
            storage = page.evaluate("({ ...localStorage })")
            driver.play_move(page, turn)
            if driver.idle(page) not in driver.PLAYING:
                break
    return storage, turn
