"""Writes a site into a folder without harming anything else."""

import shutil
from pathlib import Path

from game.cli.errors import CommandError


def replace_site(target: Path, site: Path) -> None:
    """Copy `site` to `target`, which must be new, empty or an earlier copy. Files a user added there stay."""
    try:
        if target.resolve().is_relative_to(site.resolve()):
            raise CommandError(f"{target} is within the site that would be copied. Choose another folder.")
        if target.exists() and not _is_ours(target) and any(map(_is_visible, target.iterdir())):
            raise CommandError(f"{target} holds other files. Choose a new or empty folder.")
        shutil.copytree(site, target, dirs_exist_ok=True, copy_function=shutil.copyfile)
        for path in target.glob("static/*-" + "[0-9a-f]" * 12 + ".*"):
            if not (site / "static" / path.name).exists():
                path.unlink()
    except OSError as error:
        raise CommandError(f"Can't write to {target}: {error.strerror or error}.") from error


def _is_ours(folder: Path) -> bool:
    return (folder / "embed.js").is_file() and any(folder.glob("static/pyodide.asm-*.wasm"))


def _is_visible(path: Path) -> bool:
    return not path.name.startswith(".")  # a fresh clone, with only its .git, counts as empty
