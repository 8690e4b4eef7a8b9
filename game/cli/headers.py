"""The response headers that netlify.toml asks for."""

import tomllib
from fnmatch import fnmatchcase
from pathlib import Path


class HeaderRules:
    def __init__(self, netlify_toml: Path) -> None:
        self._rules = tomllib.loads(netlify_toml.read_text("utf-8"))["headers"]

    def for_path(self, path: str) -> dict[str, str]:
        matching = (rule["values"] for rule in self._rules if fnmatchcase(path, rule["for"]))
        return {name: value for values in matching for name, value in values.items()}
