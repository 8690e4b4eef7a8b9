"""The words. Each language is a folder in assets/texts, with one file for each part of the game."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

ASSETS = Path(__file__).parents[3] / "assets"
FALLBACK = "en"
_GRAMMAR = "language.json"

_FOLDERS = sorted((ASSETS / "texts").iterdir(), key=lambda folder: (folder.name != FALLBACK, folder.name))
_LANGUAGES: dict[str, Any] = {
    folder.name: json.loads((folder / _GRAMMAR).read_bytes()) for folder in _FOLDERS if folder.is_dir()
}
LANGUAGES: dict[str, str] = {lang: grammar["name"] for lang, grammar in _LANGUAGES.items()}
_CODES = {code: lang for lang, grammar in _LANGUAGES.items() for code in (lang, *grammar["codes"])}


def language_of(tag: str) -> str | None:
    """Which of our languages a tag means, be it spelled de-AT, de_AT or deu-AUT-f00."""
    return _CODES.get(tag.strip().lower().replace("_", "-").partition("-")[0])


def best_language(preferred: Iterable[str]) -> str:
    return next(filter(None, map(language_of, preferred)), FALLBACK)


class Texts:
    """Call it with a key and the values to fill in. A `count` picks `key.one` or `key.other`."""

    def __init__(self, lang: str = "") -> None:
        """With no language, it is empty until `load`."""
        self.lang = lang
        self.catalogue: dict[str, str] = {}
        if lang:
            self.load(lang)

    def load(self, lang: str) -> None:
        self.lang, self.catalogue = lang, {}
        for path in (ASSETS / "texts" / lang).iterdir():
            if path.suffix == ".json" and path.name != _GRAMMAR:
                self.catalogue |= json.loads(path.read_bytes())

    def __call__(self, key: str, **values: object) -> str:
        if "count" in values:
            key += ".one" if values["count"] in _LANGUAGES[self.lang]["singular"] else ".other"
        template = self.catalogue[key]
        text = template.format_map(values)
        return text[0].upper() + text[1:] if template.startswith("{chip}") else text

    def listed(self, items: Iterable[str]) -> str:
        *most, last = items
        if not most:
            return last
        # Some languages change their "and" before certain sounds: Ana y Luis, Ana e Inés.
        forms: dict[str, str] = _LANGUAGES[self.lang].get("and_before", {})
        fitting = (form for sound, form in forms.items() if re.match(sound, last.lower()))
        return next(fitting, self.catalogue["and"]).format(most=", ".join(most), last=last)

    def chips(self, chips: Iterable[str]) -> str:
        return self.listed([self(f"chip.{chip}") for chip in chips] or [self("nothing")])

    def tally(self, chips: Iterable[str]) -> str:
        """Chips whose order doesn't matter, by colour: "3 red and yellow"."""
        kinds = [
            self(f"chips.{c}", number=n) if n > 1 else self(f"chip.{c}") for c, n in Counter(chips).items()
        ]
        return self.listed(kinds or [self("nothing")])
