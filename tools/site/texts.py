"""What the JavaScript needs from assets/texts. A new folder there is a new language."""

import json
from pathlib import Path

PREFIX = "shell."


def shell_texts(source: Path) -> dict[str, dict[str, str]]:
    return {
        path.parent.name: {
            key.removeprefix(PREFIX): text for key, text in json.loads(path.read_bytes()).items()
        }
        for path in sorted(source.glob("assets/texts/*/shell.json"))
    }


def language_codes(source: Path) -> dict[str, str]:
    """The language that each code of two or three letters stands for."""
    return {
        code: path.parent.name
        for path in sorted(source.glob("assets/texts/*/language.json"))
        for code in (path.parent.name, *json.loads(path.read_bytes())["codes"])
    }


def for_the_tag(source: Path) -> dict[str, dict[str, str]]:
    """The constants of embed.js."""
    labels = {language: texts["full_screen"] for language, texts in shell_texts(source).items()}
    return {"CODES": language_codes(source), "FULL_SCREEN": labels}
