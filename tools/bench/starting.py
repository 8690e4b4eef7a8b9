"""How long the start takes. Game and stock page take turns, and each figure is a median."""

from collections.abc import Iterator
from functools import partial

from tools import driver
from tools.bench.lab import TWO_PLAYERS, Lab, Row, ratio_row, start_time
from tools.browsers import chromium_profile

NETWORK = {"offline": False, "latency": 60, "downloadThroughput": 20e6 / 8, "uploadThroughput": 20e6 / 8}
FIRST_PAINT = "() => performance.getEntriesByName('first-contentful-paint')[0]?.startTime"


def cold(lab: Lab) -> Iterator[Row]:
    """Empty caches, over loopback with gzip, until a new two-player game is drawn and the die can be rolled.

    One unmeasured round comes first, in which the servers compress their files.
    """

    def measure(url: str, slowed: bool) -> float:
        with lab.page(slowed=slowed) as page:
            return start_time(page, url)

    urls = lab.game.url + TWO_PLAYERS, lab.stock.url, lab.released.url + TWO_PLAYERS
    lab.medians(partial(measure, slowed=False), urls, runs=1)
    for what, slowed in ("cold start", False), ("cold start, slowed", True):
        game, stock, released = lab.medians(partial(measure, slowed=slowed), urls)
        yield ratio_row(what, game, stock, limit=0.47)
        yield Row(
            f"{what}, against the release",
            f"{released:.0f} ms: {game / released:.2f}",
            "at most 0.9",
            game <= 0.9 * released,
        )


def warm(lab: Lab) -> Iterator[Row]:
    """A new tab in a profile on disk that has opened both pages twice before.

    The game comes from its offline copy and resumes after one move. The stock page comes from the HTTP cache.
    """
    with chromium_profile(lab.playwright) as profile:

        def measure(url: str) -> float:
            with profile.new_page() as page:
                return start_time(page, url)

        with profile.new_page() as page:
            lab.open_game(page)
            driver.play_move(page)
        measure(lab.stock.url)
        lab.compare(measure, runs=1)
        yield ratio_row("start from the offline copy, resuming", *lab.compare(measure), limit=0.55)


def first_paint(lab: Lab) -> Iterator[Row]:
    """At 20 Mbit/s and 60 ms: the game's first contentful paint, against the stock page's printed line."""

    def measure(url: str) -> float:
        with lab.page() as page:
            session = page.context.new_cdp_session(page)
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", NETWORK)
            started = start_time(page, url)
            return started if url == lab.stock.url else float(page.evaluate(FIRST_PAINT))

    yield ratio_row("picture and progress bar, at 20 Mbit/s", *lab.compare(measure), limit=0.1)
