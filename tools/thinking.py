"""`python3 -m tools.thinking` times the hard dragon on this Python, and then on Pyodide in Node."""

import subprocess
import sys
import time
import zlib

from game.bots import make_bot
from game.core import Game, Move, Phase, View
from tools import ROOT

GAMES = 12  # a third each with 2, 3 and 4 players
IN_PYODIDE = """
import { loadPyodide } from "pyodide";
const python = await loadPyodide();
python.mountNodeFS("/project", process.cwd());
python.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/project")
from tools.thinking import measure
print(measure())
`);
"""

# Pyodide has no process time.
clock = time.perf_counter if sys.platform == "emscripten" else time.process_time


def measure() -> str:
    decisions, slices, moves = [], [], []
    for seed in range(GAMES):
        game = Game.new(players=2 + seed % 3, seed=seed)
        while not game.is_over:
            move, seconds = _timed(game.view())
            if game.phase is not Phase.ROLL:
                decisions.append(sum(seconds))
                slices += seconds
            moves.append(move)
            game, _ = game.play(move)
    return (
        f"Python {sys.version.split()[0]} on {sys.platform}\n"
        f"  {len(decisions)} decisions: {_spread(decisions)}\n"
        f"  {len(slices)} slices: {_spread(slices)}\n"
        f"  checksum of the moves: {zlib.crc32(repr(moves).encode()):08x}"
    )


def _timed(view: View) -> tuple[Move, list[float]]:
    """The move, and how long each slice of the thought took."""
    thought = make_bot("hard").think(view)
    seconds: list[float] = []
    while True:
        began = clock()
        try:
            next(thought)
        except StopIteration as done:
            return done.value, [*seconds, clock() - began]
        seconds.append(clock() - began)


def _spread(seconds: list[float]) -> str:
    ms = sorted(1000 * each for each in seconds)
    median, slow = ms[len(ms) // 2], ms[len(ms) * 95 // 100]
    return f"median {median:.1f} ms, 95th percentile {slow:.1f} ms, longest {ms[-1]:.1f} ms"


if __name__ == "__main__":
    print(measure(), flush=True)
    sys.exit(subprocess.call(["node", "--input-type=module", "--eval", IN_PYODIDE], cwd=ROOT))
