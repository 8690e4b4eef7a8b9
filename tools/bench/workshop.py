"""How soon the workshop answers, at its worst: on large craters, where the search uses its whole budget."""

from collections.abc import Iterator

from playwright.sync_api import Page

from game.puzzles import encode
from game.puzzles.notation import read_puzzle
from tools import driver
from tools.bench.lab import PROBES, Lab, Row, slow_down

VERDICT_LIMIT, LINK_LIMIT = 2000, 1000  # ms
# Each is too big, and so it is after a tap on its first chip.
DEEP = ("window yrgyorggyoyoooyyyo 4y,5o,3o roygro", "hash yyyrggoroggoogoy 2oo*,1o royggo")
_STORE_DRAFT = """(code) =>
  localStorage.setItem("lecker-lava:workshop", JSON.stringify({ version: 1, drafts: { green: [code] } }))"""
_WATCH_TASKS = """() => {
  probes.tasks = [0];
  new PerformanceObserver((list) => probes.tasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" });
}"""


def answers(lab: Lab) -> Iterator[Row]:
    verdicts, tasks, surprises, links = [], [], [], []
    for line in DEEP:
        code = encode(read_puzzle(line, "", 0))
        with lab.page() as page:
            lab.open_game(page, "?puzzle=island")
            page.evaluate(PROBES)
            driver.tap(page, driver.action("carry"))
            page.fill("input", f"{lab.game.url}#puzzle={code}")
            links.append(_time(page, driver.action("read"), ".bad-link"))
            page.get_by_text("too big to work out").first.wait_for()
            page.evaluate(_STORE_DRAFT, code)
            for action in ("island", "home", "workshop"):
                driver.tap(page, driver.action(action))
            driver.tap(page, '[data-dragon="green"]')  # the title asks who is going
            driver.wait_for(page, '[data-verdict="too-big"]')
            page.evaluate(_WATCH_TASKS)
            slow_down(page)
            verdicts.append(_time(page, '[data-spot="0"]', '[data-verdict="too-big"]'))
            tasks.append(max(page.evaluate("probes.tasks")))
            surprises.append(_time(page, driver.action("surprise"), '[data-verdict="solvable"]'))
    for what, times, limit in (
        ("the workshop's slowest verdict, slowed", verdicts, VERDICT_LIMIT),
        ("a surprise, slowed", surprises, VERDICT_LIMIT),
        ("the message for a link that is too big", links, LINK_LIMIT),
    ):
        yield Row(what, f"{max(times):.0f} ms", f"within {limit} ms", max(times) <= limit)
    yield Row("the longest task after an edit, slowed", f"{max(tasks):.0f} ms")


def _time(page: Page, button: str, shown: str) -> float:
    page.evaluate("css => probes.timeUntilShown(css)", shown)
    driver.tap(page, button)
    return float(page.wait_for_function("() => probes.took", polling=100).json_value())
