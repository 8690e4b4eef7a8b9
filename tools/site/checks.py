"""Describes a file so that the browser can tell damage from tidying. See assets/js/shared/intact.js."""

import re
import struct
from collections import Counter
from itertools import accumulate
from pathlib import PurePath

LANDMARKS = 12
# Words that no minifier may rename: class names, strings and globals. bundle.js ends each file with one.
LASTING_WORDS = {
    ".css": r"\.([a-z][\w-]{4,})(?=[^{};\"()]*\{)",
    ".js": r"(?:\"(?=\w+\")|globalThis\.)([A-Za-z_]{10,})",
}


def describe(url: str, content: bytes) -> dict[str, object]:
    exact: dict[str, object] = {"size": len(content), "checksum": checksum(content)}
    suffix = PurePath(url).suffix
    if suffix == ".wasm":
        return exact
    pattern = LASTING_WORDS.get(suffix)  # the game runs without the other kinds, so any version will do
    return exact | {"landmarks": _landmarks(content.decode(), pattern) if pattern else []}


def checksum(content: bytes) -> str:
    words = struct.unpack_from(f"<{len(content) // 4}I", content)
    rest = int.from_bytes(content[len(words) * 4 :])
    return f"{(rest + sum(words)) % 2**32}-{sum(accumulate(words, initial=rest)) % 2**32}"


def _landmarks(text: str, pattern: str) -> list[str]:
    """Words that stand in one place only, from all over the text, and the last word."""
    words = re.findall(pattern, text)
    single = [word for word, count in Counter(words).items() if count == 1]
    return single[:: -max(1, len(single) // LANDMARKS)]
