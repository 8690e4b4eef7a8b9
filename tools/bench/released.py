"""The last release, built from this repository's history, to measure against."""

import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from game.cli.errors import CommandError
from tools import ROOT

COMMIT = "2c54263"
_KEPT = ROOT / ".cache" / f"release-{COMMIT}"


def released_site() -> tuple[Path, Path]:
    """Its site, and the netlify.toml with its headers."""
    site, headers = _KEPT / "dist", _KEPT / "netlify.toml"
    if not headers.exists():
        archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, capture_output=True)
        if archive.returncode:
            raise CommandError(f"The benchmark needs commit {COMMIT}. Try: git fetch --unshallow")
        with (
            tempfile.TemporaryDirectory() as folder,
            tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files,
        ):
            files.extractall(folder)
            subprocess.run(
                [sys.executable, "run.py", "build", "--out", site], cwd=folder, check=True, stdout=sys.stderr
            )
            shutil.copy(Path(folder, "netlify.toml"), headers)
    return site, headers
