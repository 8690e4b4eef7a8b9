"""Installs the pinned dependencies into node_modules and .venv, when they are missing or out of date."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.cli.errors import CommandError
from tools import ROOT

OLDEST_NODE = 20
VENV = ROOT / ".venv"
VENV_PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
REQUIREMENTS = ROOT / "tools/requirements.txt"  # Netlify would install one at the root before each build


def install_node_packages() -> None:
    npm = _find_npm()
    with _stamp(ROOT / "node_modules/.installed", ROOT / "package-lock.json") as is_current:
        if not is_current:
            print("Installing the browser runtime from npm ...", flush=True)
            _install(npm, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")


def python_with_tools() -> str:
    """The path of a Python that has all the development tools."""
    with _stamp(VENV / ".installed", REQUIREMENTS) as is_current:
        if not (is_current and VENV_PYTHON.exists()):
            print("Installing the development tools into .venv ...", flush=True)
            _pip_install("--requirement", str(REQUIREMENTS))
    return str(VENV_PYTHON)


def make_importable(*packages: str) -> None:
    """Let this very process import some pure-Python packages, without installing all the tools."""
    folder = ROOT / ".cache" / "-".join(packages)
    with _stamp(folder / ".installed", REQUIREMENTS) as is_current:
        if not is_current:
            _pip_install("--upgrade", "--target", str(folder), "--constraint", str(REQUIREMENTS), *packages)
    sys.path.append(str(folder))


def _find_npm() -> str:
    node, npm = shutil.which("node"), shutil.which("npm")
    if not (node and npm):
        raise CommandError(
            f"Building the game needs Node.js {OLDEST_NODE} or newer, with npm: https://nodejs.org"
        )
    version = subprocess.check_output([node, "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise CommandError(f"Building the game needs Node.js {OLDEST_NODE} or newer, and this is {version}.")
    return npm


def _pip_install(*arguments: str) -> None:
    if not VENV_PYTHON.exists():
        created = subprocess.run([sys.executable, "-m", "venv", "--clear", VENV], capture_output=True)
        if created.returncode:
            shutil.rmtree(VENV, ignore_errors=True)
            raise CommandError("Python could not make .venv. On Debian: sudo apt install python3-venv")
    _install(str(VENV_PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *arguments)


def _install(*command: str) -> None:
    if subprocess.call(command, cwd=ROOT):
        raise CommandError("The installation failed, for the reason above. Is this computer online?")


@contextmanager
def _stamp(stamp: Path, lock_file: Path) -> Iterator[bool]:
    """Say whether `lock_file` is installed already, and record that it is once the block has succeeded."""
    digest = hashlib.sha256(lock_file.read_bytes()).hexdigest()
    yield stamp.exists() and stamp.read_text() == digest
    stamp.write_text(digest)
