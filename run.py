#!/usr/bin/env python3
"""The one command: play, test, build or measure the game. It installs whatever it needs."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (an older Python gets a clear line)
        sys.exit("Lecker Lava needs Python 3.11 or newer: https://www.python.org/downloads/")

    from tools.commands import main

    sys.exit(main(sys.argv[1:]))
