"""Dragon School: its start beside the game's, and a test beside `simulate`."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from tools import ROOT, school
from tools.bench.lab import TWO_PLAYERS, Lab, Row, start_time
from tools.browsers import chromium_profile

LONGEST_TASK = 100  # ms
TIME_THE_BOARD = """window.boardDrawn = new Promise((end) =>
  new MutationObserver(() => document.querySelector(".volcano") && end(performance.now()))
    .observe(document, { childList: true, subtree: true }));"""
# The browser reports every task of 50 ms or more.
TIME_THE_TEST = f"""() => {{
  window.tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({{ type: "longtask" }});
  addEventListener("click", (event) => (window.began = event.timeStamp), {{ once: true, capture: true }});
  window.taken = new Promise((end) =>
    new MutationObserver(() => document.querySelector("{school.RESULT}") && end(performance.now() - began))
      .observe(document.getElementById("report"), {{ childList: true, subtree: true }}));
}}"""


def speed(lab: Lab) -> Iterator[Row]:
    """Both pages come from their offline copies, in a profile on disk that has opened them twice before."""
    with chromium_profile(lab.playwright) as profile:
        profile.set_default_timeout(180_000)
        urls = lab.game.url + school.PAGE, lab.game.url + TWO_PLAYERS

        boards: list[float] = []

        def measure(url: str) -> float:
            with profile.new_page() as page:
                page.add_init_script(TIME_THE_BOARD)
                started = start_time(page, url)
                if school.PAGE in url:
                    boards.append(page.evaluate("boardDrawn"))
                page.wait_for_function("() => window.shell.offlineReady")
                return started

        lab.medians(measure, urls, runs=2)
        own, game = lab.medians(measure, urls)
        yield _ratio("school: the editor is usable, from the offline copy", own, "the game", game, 1.5)
        yield Row("school: its board is drawn too", f"{median(boards[-lab.runs :]):.0f} ms")

        with profile.new_page() as page:
            school.open_school(page, lab.game.url)
            _wait_for_python(page)
            school.press(page, "rival", "easy")
            tests = [_test(page) for _ in range(min(lab.runs, 3))]
            terminal = median(_simulate(page) for _ in tests)
    yield _ratio("school: 20 games against easy", median(ms for ms, _ in tests), "simulate", terminal, 3)
    longest = max(task for _, task in tests)
    measured = f"{longest:.0f} ms" if longest else "under 50 ms"
    yield Row(
        "school: longest task in a test", measured, f"at most {LONGEST_TASK} ms", longest <= LONGEST_TASK
    )


def _wait_for_python(page: Page) -> None:
    school.press(page, "play")
    page.wait_for_selector("#game[data-phase=place][aria-busy=false] .to-place")
    school.press(page, "stop")


def _test(page: Page) -> tuple[float, float]:
    """The milliseconds from the tap to the result, and those of the longest task."""
    page.evaluate(TIME_THE_TEST)
    school.press(page, "test")
    return page.evaluate("taken"), page.evaluate("Math.max(0, ...tasks)")


def _simulate(page: Page) -> float:
    """Saves the dragon, and runs the command that the page shows."""
    _, *arguments = page.inner_text("[data-command]").split()
    with tempfile.TemporaryDirectory() as folder, page.expect_download() as saving:
        school.press(page, "save")
        saving.value.save_as(Path(folder, saving.value.suggested_filename))
        began = time.perf_counter()
        command = [sys.executable, *arguments, "--jobs", "1"]
        subprocess.run(command, cwd=folder, env={"PYTHONPATH": str(ROOT)}, capture_output=True, check=True)
        return 1000 * (time.perf_counter() - began)


def _ratio(what: str, own: float, name: str, other: float, limit: float) -> Row:
    return Row(
        what,
        f"{own:.0f} ms, {name} {other:.0f} ms: {own / other:.2f}",
        f"at most {limit}",
        own <= limit * other,
    )
