"""`python3 run.py bench`: runs the chosen measurements and prints them as a Markdown table."""

import argparse
import os
import platform
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from game.cli.errors import Parser, exit_code
from tools.bench import (
    engines,
    frames,
    island,
    long_game,
    pace,
    resting,
    school,
    solver,
    starting,
    thinking,
    title,
    touching,
    weight,
    workshop,
)
from tools.bench.lab import Lab
from tools.bench.released import released_site
from tools.bench.stock import build_stock_page
from tools.browsers import launch_chromium
from tools.hosting import Host
from tools.site.build import build

MEASUREMENTS = {
    "cold": starting.cold,
    "warm": starting.warm,
    "paint": starting.first_paint,
    "title": title.first_tap,
    "bytes": weight.first_visit,
    "update": weight.update,
    "pace": pace.pace,
    "tap": touching.taps,
    "row": touching.row_starts,
    "slide": touching.slides,
    "frames": frames.frames,
    "flight": frames.flight,
    "island": island.opening,
    "hint": island.hints,
    "workshop": workshop.answers,
    "school": school.speed,
    "long": long_game.costs,
    "solver": solver.push,
    "thinking": thinking.hard,
    "idle": resting.idle,
    "memory": resting.memory,
    "engines": engines.others,
}


def main() -> int:
    options = _parse()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, stock = Path(folder, "site"), Path(folder, "stock")
        build(site)
        build_stock_page(stock)
        with (
            Host(site) as game_host,
            Host(stock, stock / "netlify.toml") as stock_host,
            Host(*released_site()) as released_host,
        ):
            lab = Lab(
                playwright, launch_chromium(playwright), game_host, stock_host, released_host, options.runs
            )
            print(f"Chromium {lab.browser.version}, {platform.platform()}, {os.cpu_count()} cores\n")
            print("| what | measured | target | met |\n|---|---|---|---|")
            for name in options.rows or MEASUREMENTS:
                for row in MEASUREMENTS[name](lab):
                    print(row, flush=True)
    return 0


def _parse() -> argparse.Namespace:
    parser = Parser(prog="python3 run.py bench", description="Measure the game beside a stock PyScript page.")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of: {', '.join(MEASUREMENTS)}")
    parser.add_argument("--runs", type=int, default=5, help="starts for each median (default: 5)")
    options = parser.parse_args()
    if unknown := [name for name in options.rows if name not in MEASUREMENTS]:
        parser.error(f"there is no row {unknown[0]!r}")
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    return options


if __name__ == "__main__":
    sys.exit(exit_code(main))
