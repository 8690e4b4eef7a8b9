"""How long the hard dragon thinks, and how long it keeps the screen waiting."""

import json
from collections.abc import Iterator

from tools.bench.lab import Lab, Row, percentile_row, run_python

PLAY = """
import json, time
from game.bots import make_bot
from game.core import Game, Phase

def timed(thought):
    slices = []
    while True:
        began = time.perf_counter()
        try:
            next(thought)
        except StopIteration as done:
            return done.value, [*slices, 1000 * (time.perf_counter() - began)]
        slices.append(1000 * (time.perf_counter() - began))

def play():
    decisions = []
    for seed in range(6):
        game = Game.new(players=2 + seed % 3, seed=seed)
        while not game.is_over:
            move, slices = timed(make_bot("hard").think(game.view()))
            if game.phase is not Phase.ROLL:
                decisions.append(slices)
            game, _ = game.play(move)
    return json.dumps(decisions)

play()
"""


def hard(lab: Lab) -> Iterator[Row]:
    """In the page: every place and push of six games between hard dragons, two each for 2, 3 and 4."""
    with lab.page() as page:
        lab.open_game(page)
        decisions: list[list[float]] = json.loads(run_python(page, PLAY))
    yield percentile_row("a decision of the hard dragon", [sum(slices) for slices in decisions], limit=300)
    yield percentile_row("one slice of it, between frames", [ms for slices in decisions for ms in slices])
