"""The words, from one catalogue for each language in assets/texts."""

import json
from collections.abc import Iterable
from pathlib import Path

ASSETS = Path(__file__).parents[2] / "assets"
LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "fr": "Français",
    "es": "Español",
    "it": "Italiano",
    "nl": "Nederlands",
}


def language_of(tag: str) -> str:
    """The language of a tag such as de-AT."""
    return tag.lower().replace("_", "-").partition("-")[0]


def best_language(preferred: Iterable[str]) -> str:
    return next((lang for lang in map(language_of, preferred) if lang in LANGUAGES), "en")


class Texts:
    """Call it with a key and the values to fill in. A `count` picks `key.one` or `key.other`."""

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self._catalogue: dict[str, str] = {}
        for path in (ASSETS / "texts" / lang).glob("*.json"):
            if path.stem != "language":
                self._catalogue |= json.loads(path.read_bytes())

    def __call__(self, key: str, **values: object) -> str:
        if "count" in values:
            singular = values["count"] == 1 or (values["count"] == 0 and self.lang == "fr")
            key += ".one" if singular else ".other"
        template = self._catalogue[key]
        text = template.format_map(values)
        return text[0].upper() + text[1:] if template.startswith("{chip}") else text

    def listed(self, items: Iterable[str]) -> str:
        *most, last = items
        return self("and", most=", ".join(most), last=last) if most else last

    def chips(self, chips: Iterable[str]) -> str:
        return self.listed([self(f"chip.{chip}") for chip in chips] or [self("nothing")])
