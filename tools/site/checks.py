"""Describes a file so that the browser can tell damage from tidying. See assets/js/shared/intact.js."""

import re
import struct
from collections import Counter
from itertools import accumulate
from pathlib import PurePath

LANDMARKS = 12
# Words that no minifier may rename: class names, strings and globals. bundle.js ends each file with one.
LASTING_WORDS = {
    ".css": r'\.(?P<word>[a-z][\w-]{4,})(?=[^{};"()]*\{)',
    ".js": r'(?P<word>(?<=")[A-Za-z_][\w-]{5,}(?=")|globalThis\.\w{10,})',
}


def describe(url: str, content: bytes) -> dict[str, object]:
    exact: dict[str, object] = {"size": len(content), "checksum": checksum(content)}
    suffix = PurePath(url).suffix
    if suffix in (".wasm", ".zip"):
        return exact
    pattern = LASTING_WORDS.get(suffix)  # the game runs without the other kinds, so any version will do
    return exact | {"landmarks": _landmarks(content.decode(), pattern) if pattern else []}


def checksum(content: bytes) -> str:
    words = struct.unpack_from(f"<{len(content) // 4}I", content)
    rest = int.from_bytes(content[len(words) * 4 :])
    return f"{(rest + sum(words)) % 2**32}-{sum(accumulate(words, initial=rest)) % 2**32}"


def _landmarks(text: str, pattern: str) -> list[str]:
    """For each stretch of the text, its last word that stands nowhere else."""
    counts = Counter(re.findall(r"(?:globalThis\.)?[\w-]+", text))
    single = (match for match in re.finditer(pattern, text) if counts[match["word"]] == 1)
    return list({match.start() * LANDMARKS // len(text): match["word"] for match in single}.values())
