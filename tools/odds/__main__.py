"""`python3 -m tools.odds` renews the bots' odds and the picture of where pushes come out."""

import argparse
import json
from multiprocessing import Pool

from game.bots.odds import ODDS_FILE
from game.cli.progress import with_progress
from tools import ROOT
from tools.odds.picture import PICTURE_FILE, picture
from tools.odds.pushes import trials
from tools.odds.table import FILLS, table


def main() -> None:
    argparse.ArgumentParser(prog="python3 -m tools.odds", description=__doc__).parse_args()
    with Pool() as pool:
        fills = with_progress(pool.imap(trials, range(FILLS)), FILLS, "fills")
        odds = table([trial for fill in fills for trial in fill])
    ODDS_FILE.write_text(json.dumps(odds, separators=(",", ":")) + "\n", encoding="utf-8")
    PICTURE_FILE.write_text(picture(odds["exits"], odds["pushes"]), encoding="utf-8")
    print(f"Wrote {ODDS_FILE.relative_to(ROOT)} and {PICTURE_FILE.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
