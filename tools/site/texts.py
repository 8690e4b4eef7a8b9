"""What the JavaScript needs from assets/texts and the game. A new folder there is a new language."""

import json
from pathlib import Path

from game.present.session.address import PARAMETERS
from game.puzzles import CHAPTERS


def catalogues(source: Path, part: str) -> dict[str, dict[str, str]]:
    """Each language's texts of one part, such as "shell", without the part's name in their keys."""
    return {
        path.parent.name: {
            key.removeprefix(f"{part}."): text for key, text in json.loads(path.read_bytes()).items()
        }
        for path in sorted(source.glob(f"assets/texts/*/{part}.json"))
    }


def language_codes(source: Path) -> dict[str, str]:
    """The language that each code of two or three letters stands for."""
    return {
        code: path.parent.name
        for path in sorted(source.glob("assets/texts/*/language.json"))
        for code in (path.parent.name, *json.loads(path.read_bytes())["codes"])
    }


def script_constants(source: Path) -> dict[str, object]:
    """What embed.js and example.js find defined."""
    return {
        "PARAMETERS": PARAMETERS,
        "CODES": language_codes(source),
        "FULL_SCREEN": {code: texts["full_screen"] for code, texts in catalogues(source, "shell").items()},
        "LANGUAGES": {code: about["name"] for code, about in catalogues(source, "language").items()},
        "CHAPTERS": [chapter.names for chapter in CHAPTERS],
        "TEXTS": catalogues(source, "example"),
    }
