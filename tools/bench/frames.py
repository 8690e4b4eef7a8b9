"""The gaps between animation frames: at normal pace, slowed, at 1024x768 and pixel ratio 2.

Headless Chromium paints without a GPU, on the same cores that run the game.
"""

from collections.abc import Iterator
from typing import Any

from playwright.sync_api import Page

from game.puzzles import PUZZLES
from tools import driver
from tools.bench.lab import PROBES, TWO_PLAYERS, Lab, Row, percentile_row, slow_down
from tools.bench.touching import slide_next_push
from tools.hosting import Host

PUSHES = 8
ONE_FRAME = 17  # ms
PUZZLE = "3-10"


def frames(lab: Lab) -> Iterator[Row]:
    """In a game's first 8 pushes, by tap and by hand, and in solving a puzzle."""
    yield percentile_row("frames in a push, slowed", _in_pushes(lab, lab.game), ONE_FRAME)
    yield percentile_row("the same in the release", _in_pushes(lab, lab.released))
    yield percentile_row(
        "frames in a push by hand, slowed", _in_pushes(lab, lab.game, by_hand=True), ONE_FRAME
    )
    yield percentile_row("frames in a puzzle, slowed", _in_a_puzzle(lab), ONE_FRAME)


def flight(lab: Lab) -> Iterator[Row]:
    """In the whole flight."""
    yield percentile_row(
        "frames in the flight, slowed", _in_the_flight(lab, *_before_the_last_move(lab)), ONE_FRAME
    )


def _in_pushes(lab: Lab, host: Host, by_hand: bool = False) -> list[float]:
    with lab.page(pixel_ratio=2) as page:
        _prepare(lab, page, TWO_PLAYERS, host)
        for push in range(PUSHES):
            while driver.idle(page) != "push":
                driver.play_move(page)
            page.evaluate("probes.watchNextMove()")
            (slide_next_push if by_hand else driver.play_move)(page, push)
            _wait_out(page)
        return [frame["ms"] for frame in page.evaluate("probes.frames")]


def _in_a_puzzle(lab: Lab) -> list[float]:
    with lab.page(pixel_ratio=2) as page:
        _prepare(lab, page, f"?puzzle={PUZZLE}", lab.game)
        for move in PUZZLES[PUZZLE].solution:
            driver.idle(page)
            page.evaluate("probes.watchNextMove()")
            driver.make_move(page, move)
            _wait_out(page)
        return [frame["ms"] for frame in page.evaluate("probes.frames")]


def _in_the_flight(lab: Lab, storage: Any, choice: int) -> list[float]:
    with lab.page(pixel_ratio=2) as page:
        page.goto(f"{lab.game.url}licences.txt")  # any page of the origin will do
        page.evaluate("saved => Object.assign(localStorage, saved)", storage)
        _prepare(lab, page, TWO_PLAYERS, lab.game)
        page.evaluate("probes.watchNextMove()")
        driver.play_move(page, choice)
        _wait_out(page)
        return [frame["ms"] for frame in page.evaluate("probes.frames") if frame["phase"] == "scoring"]


def _prepare(lab: Lab, page: Page, query: str, host: Host) -> None:
    lab.open_game(page, query, host)
    page.evaluate(PROBES)
    slow_down(page)


def _wait_out(page: Page) -> None:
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
