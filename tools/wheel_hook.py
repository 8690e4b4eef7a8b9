"""Builds the site into the wheel, so that the installed command needs no Node."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._site = tempfile.mkdtemp()
        if subprocess.call([sys.executable, "run.py", "build", "--out", self._site], cwd=self.root):
            sys.exit("The site could not be built, for the reason above.")
        build_data["force_include"] |= {
            self._site: "game/cli/site",
            str(Path(self.root, "netlify.toml")): "game/cli/netlify.toml",
        }
        # The whole list is known only now, since the build reads it from the npm packages.
        for name in ("licences.txt", "school-licences.txt"):
            build_data["extra_metadata"][str(Path(self._site, name))] = name

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._site)
