"""The files of a site under construction, and the hashes that name and check them."""

import base64
import hashlib
from pathlib import Path, PurePath

from tools.site.checks import describe


def short_hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def integrity(content: bytes) -> str:
    """A hash as a Content-Security-Policy spells it."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


class Files:
    """Writes files into `folder`, and remembers the URL that each plain name got."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.urls: dict[str, str] = {}
        self._checks: dict[str, dict[str, object]] = {}

    def add(self, name: str, content: str | bytes) -> None:
        self._write(name, name, content.encode() if isinstance(content, str) else content)

    def add_hashed(self, name: str, content: bytes, suffix: str = "") -> None:
        path = PurePath(name)
        self._write(name, f"static/{path.stem}-{short_hash(content)}{suffix or path.suffix}", content)

    def check(self, name: str) -> dict[str, object]:
        """What a browser needs to tell whether this file is whole."""
        if name not in self._checks:
            self._checks[name] = describe(self.urls[name], (self.folder / self.urls[name]).read_bytes())
        return self._checks[name]

    def _write(self, name: str, url: str, content: bytes) -> None:
        self.urls[name] = url
        path = self.folder / url
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
