"""How many bytes cross the network, counted at the server. The tests hold these budgets too."""

import gzip
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import brotli
from playwright.sync_api import Page

from game.cli.server import Reply
from tools import ROOT, driver
from tools.bench.lab import TWO_PLAYERS, Lab, Row, start_time
from tools.hosting import Host
from tools.rebuild import build_changed
from tools.site.files import short_hash

GZIP_BUDGET = 4_500_000
BROTLI_BUDGET = 3_600_000
START_BUDGET = 3_300_000  # in brotli, before the die can be rolled
UPDATE_BUDGET = 200_000
BROTLI_SIZES = ROOT / ".cache/brotli"


def first_visit(lab: Lab) -> Iterator[Row]:
    """Every response body until the offline copy is complete: gzip at level 6, brotli at 11."""
    lab.game.log.clear()
    lab.stock.log.clear()
    with lab.page() as page:
        lab.open_game(page)
        start_time(page, lab.stock.url)
    for name, count, budget in ("gzip", gzip_bytes, GZIP_BUDGET), ("brotli", brotli_bytes, BROTLI_BUDGET):
        size = count(lab.game)
        measured = f"{size / 1e6:.2f} MB, stock {count(lab.stock) / 1e6:.2f} MB"
        yield Row(f"first visit, {name}", measured, f"at most {budget / 1e6} MB", size <= budget)
    with lab.page() as page, Host(lab.game.site) as host:
        size = bytes_to_start(page, host)
    target = f"at most {START_BUDGET / 1e6} MB"
    yield Row("before the die can be rolled, brotli", f"{size / 1e6:.2f} MB", target, size <= START_BUDGET)
    twice = fetched_twice(lab.game)
    yield Row("files fetched twice", ", ".join(twice) or "none", "none", not twice)


def update(lab: Lab) -> Iterator[Row]:
    """Every response body, in gzip, until a build with one changed Python file is waiting."""
    with tempfile.TemporaryDirectory() as folder, lab.page() as page, Host(lab.game.site) as host:
        build_changed(Path(folder), {"game/web/app.py": "\nCHANGED = True\n"})
        page.goto(f"{host.url}?players=human,human")
        page.wait_for_function("() => window.shell?.offlineReady")
        deploy(page, host, Path(folder))
        page.wait_for_function("() => shell.updateWaiting")
        size = gzip_bytes(host)
    yield Row(
        "an update", f"{size / 1e3:.0f} kB", f"at most {UPDATE_BUDGET // 1000} kB", size <= UPDATE_BUDGET
    )


def bytes_to_start(page: Page, host: Host) -> int:
    """Every response body, in brotli, of a visit in a browser that makes no offline copy afterwards."""
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto(host.url + TWO_PLAYERS)
    driver.wait_for(page, f'{driver.IDLE}[data-phase="roll"]')
    return brotli_bytes(host)


def deploy(page: Page, host: Host, site: Path) -> None:
    """Serve another build with a fresh log, and let the page look for it as it does on coming online."""
    host.site = site
    host.log.clear()
    page.evaluate("dispatchEvent(new Event('online'))")


def gzip_bytes(host: Host) -> int:
    return sum(len(reply.body) for _, reply in host.log)


def brotli_bytes(host: Host) -> int:
    return sum(_brotli_size(reply) for _, reply in host.log)


def fetched_twice(host: Host) -> list[str]:
    counts = Counter(path for path, reply in host.log if reply.body)
    return [path for path, count in counts.items() if count > 1]


def _brotli_size(reply: Reply) -> int:
    """What our server sends as it is counts in full. The wasm takes half a minute, so sizes are kept."""
    if reply.headers.get("Content-Encoding") != "gzip" or not reply.body:
        return len(reply.body)
    kept = BROTLI_SIZES / short_hash(reply.body)
    if not kept.exists():
        size = len(brotli.compress(gzip.decompress(reply.body)))
        BROTLI_SIZES.mkdir(parents=True, exist_ok=True)
        kept.write_text(str(size))
    return int(kept.read_text())
