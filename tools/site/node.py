"""Runs the Node scripts of this folder."""

import subprocess
from pathlib import Path

from game.cli.errors import CommandError

HERE = Path(__file__).parent


def run(script: str, *arguments: Path | str) -> None:
    if subprocess.call(["node", HERE / script, *arguments]):
        raise CommandError(f"The build failed in {script}, for the reason above.")
