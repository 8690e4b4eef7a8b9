"""The start and the frame rate in Firefox and WebKit."""

from collections.abc import Iterator
from functools import partial
from statistics import mean

from tools import engines
from tools.bench.frames import PUSHES
from tools.bench.lab import PROBES, STARTED, TWO_PLAYERS, Lab, Row, ratio_row


def others(lab: Lab) -> Iterator[Row]:
    """A cold start in a newly started browser, and the mean frame rate in 8 pushes at normal pace.

    Both run at about 1024x768 and pixel ratio 1, without a GPU: Firefox headless, WebKitGTK under Xvfb.
    """
    for name in engines.ENGINES:
        try:
            yield ratio_row(f"{name}: cold start", *lab.compare(partial(_start_time, name)))
            ours, released = lab.medians(partial(_frame_rate, name), (lab.game.url, lab.released.url), runs=3)
            measured = f"{ours:.0f} a second, release {released:.0f}: {ours / released:.2f}"
            target = ("55 a second", ours >= 55) if name == "WebKit" else ()
            yield Row(f"{name}: frames in a push", measured, *target)
        except engines.MissingEngineError as error:
            yield Row(name, f"skipped. {error}")


def _start_time(name: str, url: str) -> float:
    with engines.ENGINES[name]() as browser:
        browser.get(url)
        return float(engines.wait_until(browser, STARTED))


def _frame_rate(name: str, url: str) -> float:
    with engines.ENGINES[name]() as browser:
        browser.get(url + TWO_PLAYERS)
        engines.wait_until(browser, "window.shell?.offlineReady")
        browser.execute_script(PROBES)
        for push in range(PUSHES):
            while engines.idle(browser) != "push":
                engines.play_move(browser)
            browser.execute_script("probes.watchNextMove()")
            engines.play_move(browser, push)
            engines.wait_until(browser, "!probes.watching")
        return 1000 / mean(float(frame["ms"]) for frame in browser.execute_script("return probes.frames"))
