"""How long the game keeps a child waiting, at normal pace, by the page's own clock."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from tools import driver
from tools.bench.lab import PROBES, Lab, Row

PUSHES = 30
TURNS = 7


def pace(lab: Lab) -> Iterator[Row]:
    """A person's first 30 pushes, the last of each turn too; and 7 turns of computers, from roll to roll."""
    with lab.page() as page:
        lab.open_game(page)
        page.evaluate(PROBES)
        waits: list[float] = []
        while len(waits) < PUSHES:
            is_push = driver.idle(page) == "push"
            page.evaluate("probes.timeNextMove()")
            driver.play_move(page, 3 * len(waits))
            ms = page.wait_for_function("() => probes.took").json_value()
            waits += [ms] * is_push
    yield _median_row("from one push until the next can be made", waits, 1200)

    for players in ("easy,medium", "buddy,easy,medium,hard"):
        with lab.page() as page:
            page.goto(f"{lab.game.url}?players={players}&seed=7")
            driver.wait_for(page, '#game[data-phase="roll"]')
            page.evaluate(PROBES)
            page.evaluate("probes.timeTurns()")
            page.wait_for_function(f"() => probes.turns.length > {TURNS}", polling=500)
            turns = [end - start for start, end in pairwise(page.evaluate("probes.turns"))]
        yield _median_row(f"a computer's whole turn, {players}", turns, 9000)


def _median_row(what: str, samples: list[float], limit: float) -> Row:
    middle = median(samples)
    measured = f"median {middle / 1000:.2f} s, of {len(samples)}"
    return Row(what, measured, f"at most {limit / 1000:g} s", middle <= limit)
