"""How soon the title can be played with, on a slow line."""

from collections.abc import Iterator
from statistics import median

from tools import driver
from tools.bench.lab import STARTED, Lab, Row

NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}
LIMIT = 0.15
DRAGON = "button[data-dragon]"
# A task that is queued from a frame's callback runs once that frame has been painted.
AWAKE_ON_SCREEN = """css => new Promise(resolve => requestAnimationFrame(function look() {
    if (document.querySelector(css)?.ariaPressed === "true") setTimeout(() => resolve(performance.now()));
    else requestAnimationFrame(look);
}))"""


def first_tap(lab: Lab) -> Iterator[Row]:
    """A first visit at 1.6 Mbit/s and 150 ms, in which a dragon is touched as soon as there is one.

    From navigation until the frame that shows it awake, against the time until Python is ready.
    """
    answers, starts = zip(*(_visit(lab) for _ in range(lab.runs)), strict=True)
    answer, start = median(answers), median(starts)
    measured = f"{answer:.0f} ms, Python {start:.0f} ms: {answer / start:.2f}"
    yield Row("a dragon answers a tap, at 1.6 Mbit/s", measured, f"at most {LIMIT}", answer / start <= LIMIT)


def _visit(lab: Lab) -> tuple[float, float]:
    with lab.page() as page:
        session = page.context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", NETWORK)
        page.goto(lab.game.url, wait_until="commit")
        driver.wait_for(page, DRAGON)
        page.locator(DRAGON).first.tap(force=True)
        answered = page.evaluate(AWAKE_ON_SCREEN, DRAGON)
        return answered, page.wait_for_function(f"() => {STARTED}", polling=200).json_value()
