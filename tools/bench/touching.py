"""How quickly the game answers a finger: slowed, at 1024x768 and pixel ratio 2."""

from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import CDPSession, Page

from tools import driver
from tools.bench.lab import PROBES, TWO_PLAYERS, Lab, Row, percentile, percentile_row, slow_down
from tools.hosting import Host

TAPS = 40
ROUNDS = 2
FINGER_DOWN = 100  # ms
QUICKEST_TIMING = 16  # ms: the browser reports nothing shorter
SLIDES = 8
SLIDE = range(3, 72, 3)  # px from where the finger came down
TWO_FRAMES = 34  # ms
BARE_PAGE = Path(__file__).with_name("bare.html").read_text()


def taps(lab: Lab) -> Iterator[Row]:
    """The first 40 moves of a game at fast pace, by a finger that stays down for 100 ms. Twice, in turns
    with the release. The browser's Event Timing runs from the touch, or the lift, until the next frame shows.
    """
    rounds = [(_tap_timings(lab, lab.game), _tap_timings(lab, lab.released)) for _ in range(ROUNDS)]

    def samples(version: int, event: str) -> list[float]:
        return [ms for both in rounds for ms in both[version][event]]

    yield percentile_row("from a touch until the button sinks, slowed", samples(0, "pointerdown"), 100)
    ours, released = samples(0, "pointerup"), percentile(samples(1, "pointerup"))
    row, ratio = (
        percentile_row("from the lift until the move shows, slowed", ours),
        percentile(ours) / released,
    )
    yield Row(
        row.what, f"{row.measured}; release {released:.0f} ms: {ratio:.2f}", "at most 0.55", ratio <= 0.55
    )


def slides(lab: Lab) -> Iterator[Row]:
    """8 pushes by hand from an arrow, 3 px at a time: from each movement until a frame with it is painted."""
    with lab.page(pixel_ratio=2) as page:
        lab.open_game(page)
        slow_down(page)
        page.evaluate(PROBES)
        page.evaluate("probes.watchSlides()")
        for push in range(SLIDES):
            slide_next_push(page, push)
        driver.idle(page)
        moves = page.evaluate("probes.slides")
    following = [move["ms"] for move in moves if not move["touches"]]
    yield percentile_row("from the finger's movement to the row's, slowed", following, TWO_FRAMES)
    yield percentile_row(
        "of that, until the page hears of it", [m["heard"] for m in moves if not m["touches"]]
    )
    touching = [move["ms"] for move in moves if move["touches"]]
    yield percentile_row("the one movement that makes and saves the move, slowed", touching, TWO_FRAMES)


def bare(lab: Lab) -> Iterator[Row]:
    """The same taps and slides on a page with no game: what the browser and the stopwatch take themselves."""
    with lab.page(pixel_ratio=2) as page:
        page.set_content(BARE_PAGE)
        slow_down(page)
        page.evaluate(PROBES)
        session = page.context.new_cdp_session(page)
        page.evaluate("probes.watchTaps()")
        for _ in range(TAPS):
            _tap(page, session, 300 + 300j)
            page.wait_for_timeout(2 * FINGER_DOWN)
        lifts = _timings(page)["pointerup"]
        page.evaluate("probes.watchSlides()")
        for _ in range(SLIDES):
            _slide(page, session, 300 + 300j, 1)
        moves = [move["ms"] for move in page.evaluate("probes.slides")]
    yield percentile_row("a bare page, from the lift until a square moves, slowed", lifts)
    yield percentile_row("a bare page, from the finger's movement to a square's, slowed", moves)


def slide_next_push(page: Page, choice: int) -> None:
    while driver.idle(page) != "push":
        driver.play_move(page)
    arrow = driver.due_button(page, choice)
    side = int(arrow.get_attribute("data-channel") or 0) // 2
    _slide(page, page.context.new_cdp_session(page), complex(*driver.middle(arrow)), inward=1j ** (side + 1))


def _tap_timings(lab: Lab, host: Host) -> dict[str, list[float]]:
    with lab.page(pixel_ratio=2) as page:
        lab.open_game(page, f"{TWO_PLAYERS}&speed=fast", host)
        slow_down(page)
        page.evaluate(PROBES)
        page.evaluate("probes.watchTaps()")
        session = page.context.new_cdp_session(page)
        for turn in range(TAPS):
            at, before = complex(*driver.middle(driver.due_button(page, turn))), driver.moves(page)
            _tap(page, session, at)
            driver.wait_for(page, f'#game:not([data-moves="{before}"])')
        driver.idle(page)
        return _timings(page)


def _timings(page: Page) -> dict[str, list[float]]:
    timings: dict[str, list[float]] = page.evaluate("probes.taps")
    return {event: [*ms, *[QUICKEST_TIMING] * (TAPS - len(ms))] for event, ms in timings.items()}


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
