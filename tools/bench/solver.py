"""How much faster the game's solver is than the plain one."""

import json
from collections.abc import Iterator

from tools import ROOT
from tools.bench.lab import Lab, Row, run_python

RACE = """
import json, time
from game.core import Game, solver

def race(plain_source):
    plain = {}
    exec(plain_source, plain)
    volcanoes = [Game.new(players=2, seed=seed).volcano.points for seed in range(10)]
    pushes = [(points, channel, 0.02) for points in volcanoes for channel in range(8)]
    shoves = solver.shove, plain["shove"]
    same = all(shoves[0](*push) == shoves[1](*push) for push in pushes)
    seconds = [0, 0]
    for push in pushes * 3:
        for index, shove in enumerate(shoves):
            began = time.perf_counter()
            shove(*push)
            seconds[index] += time.perf_counter() - began
    return json.dumps([same, *(1000 * total / len(pushes) / 3 for total in seconds)])
"""


def push(lab: Lab) -> Iterator[Row]:
    """In the page: the mean over 80 pushes (10 volcanoes, 8 channels), three times, the solvers in turns.

    An unmeasured round first compares the results, and fills both solvers' tables.
    """
    plain_source = (ROOT / "tests/core/plain_solver.py").read_text("utf-8")
    with lab.page() as page:
        lab.open_game(page)
        same, ours, plain = json.loads(run_python(page, f"{RACE}\nrace({plain_source!r})"))
    results = "the same results" if same else "OTHER RESULTS"
    measured = f"{ours:.1f} ms, plain {plain:.1f} ms: {ours / plain:.2f}, with {results}"
    yield Row("one push in the solver", measured, "at most 0.6", same and ours / plain <= 0.6)
