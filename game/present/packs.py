"""The features that are fetched when they are first needed. The router and the build both read this."""

from typing import NamedTuple


class Pack(NamedTuple):
    address: str  # a regular expression: an address that matches fetches the pack during the start
    needs: tuple[str, ...] = ()  # packs that are loaded before it


# Each name is a folder in game/present and in assets/styles, and a file in each language's texts.
PACKS = {
    "playground": Pack("screen=playground"),
    "workshop": Pack("screen=workshop|#puzzle=|puzzle=[^&#]{16}", ("island",)),  # only a code is that long
    "island": Pack("puzzle=|#progress="),
}


def packs_for(feature: str) -> tuple[str, ...]:
    return (*PACKS[feature].needs, feature) if feature in PACKS else ()
