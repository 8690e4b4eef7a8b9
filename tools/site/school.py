"""The files that only Dragon School downloads. A * also matches a slash."""

FILES = ("game/present/school/*", "game/web/school/*", "game/bots/arena/*", "assets/texts/*/school.json")
