"""How quickly the game answers a finger: slowed, at 1024x768 and pixel ratio 2."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from playwright.sync_api import CDPSession, Page

from tools import driver
from tools.bench.lab import PROBES, TWO_PLAYERS, Lab, Row, percentile, percentile_row, slow_down
from tools.hosting import Host

TAPS = 40
ROUNDS = 2
PUSHES = 12
THINKING = 500  # ms before a push
FINGER_DOWN = 100  # ms
QUICKEST_TIMING = 16  # ms: the browser reports nothing shorter
SLIDES = 8
SLIDE = range(3, 72, 3)  # px from where the finger came down
BARE_PAGE = Path(__file__).with_name("bare.html").read_text()


class Tap(NamedTuple):
    phase: str
    sinks: float  # ms from the touch
    shows: float  # ms from the lift


def taps(lab: Lab) -> Iterator[Row]:
    """The first 40 moves of a game at fast pace, by a finger that stays down for 100 ms. Twice, in turns
    with the release. The browser's Event Timing runs from the touch, or the lift, until the next frame shows.
    """
    ours, released, bare = list[Tap](), list[Tap](), list[Tap]()
    for _ in range(ROUNDS):
        ours += _game_taps(lab, lab.game)
        released += _game_taps(lab, lab.released)
        bare += _bare_taps(lab)
    pushes, before = ([tap.shows for tap in version if tap.phase == "push"] for version in (ours, released))
    yield percentile_row("from the lift until a push shows, slowed", pushes, 100)
    yield percentile_row("the same in the release", before)
    yield _no_later(pushes, before)
    others = [tap.shows for tap in ours if tap.phase != "push"]
    yield percentile_row("from the lift until a roll or a placing shows, slowed", others)
    sinks, bare_sinks = ([tap.sinks for tap in version] for version in (ours, bare))
    yield percentile_row("from a touch until the button sinks, slowed", sinks, 2 * percentile(bare_sinks))
    yield percentile_row("the same on a bare page", bare_sinks)


def row_starts(lab: Lab) -> Iterator[Row]:
    """A game's first 12 pushes at normal pace, by the same finger. Twice, in turns with the release."""
    ours, released = list[float](), list[float]()
    for _ in range(ROUNDS):
        ours += _row_starts(lab, lab.game)
        released += _row_starts(lab, lab.released)
    yield percentile_row("from the lift until the row starts to move, slowed", ours)
    yield percentile_row("the same in the release", released)
    yield _no_later(ours, released)


def slides(lab: Lab) -> Iterator[Row]:
    """Pushes by hand from an arrow, 3 px at a time: from each movement until a frame with it is painted."""
    ours, released, bare = _game_slides(lab, lab.game), _game_slides(lab, lab.released), _bare_slides(lab)

    def times(moves: list[dict[str, Any]], touches: bool) -> list[float]:
        return [move["ms"] for move in moves if move["touches"] is touches]

    yield percentile_row("the movement that touches the row, slowed", times(ours, True), 50)
    yield percentile_row("the same in the release", times(released, True))
    limit = 1.5 * percentile(times(bare, False))
    yield percentile_row("from the finger's movement to the row's, slowed", times(ours, False), limit)
    yield percentile_row("the same in the release", times(released, False))
    yield percentile_row("the same on a bare page", times(bare, False))


def slide_next_push(page: Page, choice: int) -> None:
    while driver.idle(page) != "push":
        driver.play_move(page)
    arrow = driver.due_button(page, choice)
    side = int(arrow.get_attribute("data-channel") or 0) // 2
    _slide(page, page.context.new_cdp_session(page), complex(*driver.middle(arrow)), inward=1j ** (side + 1))


def _no_later(ours: list[float], released: list[float]) -> Row:
    ratio = median(ours) / median(released)
    return Row("the ratio of their medians", f"{ratio:.2f}", "at most 1", ratio <= 1)


def _row_starts(lab: Lab, host: Host) -> Iterator[float]:
    with lab.page(pixel_ratio=2) as page:
        lab.open_game(page, host=host)
        slow_down(page)
        page.evaluate(PROBES)
        session = page.context.new_cdp_session(page)
        for push in range(PUSHES):
            while driver.idle(page) != "push":
                driver.play_move(page)
            page.wait_for_timeout(THINKING)
            page.evaluate("probes.timeUntilRowMoves()")
            _tap(page, session, complex(*driver.middle(driver.due_button(page, push))))
            yield page.wait_for_function("() => probes.took", polling=250).json_value()


def _game_taps(lab: Lab, host: Host) -> Iterator[Tap]:
    with lab.page(pixel_ratio=2) as page:
        lab.open_game(page, f"{TWO_PLAYERS}&speed=fast", host)
        session = _watch(page, "watchTaps")
        phases = []
        for turn in range(TAPS):
            phases.append(driver.idle(page))
            at, before = complex(*driver.middle(driver.due_button(page, turn))), driver.moves(page)
            _tap(page, session, at)
            driver.wait_for(page, f'#game:not([data-moves="{before}"])')
        driver.idle(page)
        yield from map(Tap, phases, *_timings(page))


def _bare_taps(lab: Lab) -> Iterator[Tap]:
    """On a page with no game: what the browser and the stopwatch take themselves."""
    with lab.page(pixel_ratio=2) as page:
        page.set_content(BARE_PAGE)
        session = _watch(page, "watchTaps")
        for _ in range(TAPS):
            _tap(page, session, 300 + 300j)
            page.wait_for_timeout(2 * FINGER_DOWN)
        yield from map(Tap, [""] * TAPS, *_timings(page))


def _game_slides(lab: Lab, host: Host) -> list[dict[str, Any]]:
    with lab.page(pixel_ratio=2) as page:
        lab.open_game(page, host=host)
        _watch(page, "watchSlides")
        for push in range(SLIDES):
            slide_next_push(page, push)
        driver.idle(page)
        return list(page.evaluate("probes.slides"))


def _bare_slides(lab: Lab) -> list[dict[str, Any]]:
    with lab.page(pixel_ratio=2) as page:
        page.set_content(BARE_PAGE)
        session = _watch(page, "watchSlides")
        for _ in range(SLIDES):
            _slide(page, session, 300 + 300j, 1)
        return list(page.evaluate("probes.slides"))


def _watch(page: Page, probe: str) -> CDPSession:
    slow_down(page)
    page.evaluate(PROBES)
    page.evaluate(f"probes.{probe}()")
    return page.context.new_cdp_session(page)


def _timings(page: Page) -> list[list[float]]:
    """Of each touch, and of each lift."""
    timings = page.evaluate("probes.taps")
    return [
        [ms or QUICKEST_TIMING for ms in timings[event].values()] for event in ("pointerdown", "pointerup")
    ]


def _tap(page: Page, session: CDPSession, at: complex) -> None:
    _touch(session, "touchStart", at)
    page.wait_for_timeout(FINGER_DOWN)
    _touch(session, "touchEnd")


def _slide(page: Page, session: CDPSession, start: complex, inward: complex) -> None:
    _touch(session, "touchStart", start)
    page.wait_for_timeout(FINGER_DOWN)
    for pixels in SLIDE:
        _touch(session, "touchMove", start + inward * pixels)
        page.wait_for_timeout(16)
    _touch(session, "touchEnd")


def _touch(session: CDPSession, kind: str, *points: complex) -> None:
    fingers = [{"x": point.real, "y": point.imag} for point in points]
    session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
