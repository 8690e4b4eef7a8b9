"""`python3 -m tools.hints` prints how often hints come true, in games where everyone follows them."""

import argparse
import json

from game.bots.calibration import WEIGHTS_FILE
from game.cli.progress import with_progress
from tools import ROOT
from tools.hints.games import follow
from tools.hints.table import tables
from tools.hints.weights import weights

FITTING_SEEDS = range(360)
CHECKING_SEEDS = range(1000, 1300)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.hints", description=__doc__)
    parser.add_argument("--fit", action="store_true", help="renew the weights instead, from other games")
    args = parser.parse_args()
    seeds = FITTING_SEEDS if args.fit else CHECKING_SEEDS
    hints = (each for game in with_progress(map(follow, seeds), len(seeds), "games") for each in game)
    if args.fit:
        WEIGHTS_FILE.write_text(json.dumps(weights(hints), separators=(",", ":")) + "\n", encoding="utf-8")
        print(f"Wrote {WEIGHTS_FILE.relative_to(ROOT)}")
    else:
        print(tables(list(hints)))


if __name__ == "__main__":
    main()
