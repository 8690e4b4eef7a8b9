"""Which files go into each pack."""

_MORE = {"island": ("game/puzzles/*",)}


def patterns(pack: str) -> tuple[str, ...]:
    """A * also matches a slash."""
    return f"game/present/{pack}/*", f"assets/texts/*/{pack}.json", *_MORE.get(pack, ())


def file_names(pack: str) -> tuple[str, str]:
    return f"{pack}.zip", f"{pack}.css"
