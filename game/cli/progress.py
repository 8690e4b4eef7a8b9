"""A progress bar on stderr, which leaves stdout to the results."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

WIDTH = 30
LOGGED_LINES = 10


def with_progress(items: Iterable[T], total: int, unit: str) -> Iterator[T]:
    """Pass the items on. A terminal gets one line that is redrawn, and a log a few lines."""
    live = sys.stderr.isatty()

    def draw(done: int) -> None:
        bar = ("#" * (WIDTH * done // total)).ljust(WIDTH, ".")
        line = f"[{bar}] {done}/{total} {unit}"
        print(f"\r{line}" if live else f"{line}\n", end="", file=sys.stderr, flush=True)

    try:
        draw(0)
        for done, item in enumerate(items, start=1):
            if live or LOGGED_LINES * done // total > LOGGED_LINES * (done - 1) // total:
                draw(done)
            yield item
    finally:
        if live:
            print(file=sys.stderr)
