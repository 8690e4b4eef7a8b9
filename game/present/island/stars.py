"""The three stars of a puzzle, and what they open."""

from collections.abc import Mapping

from game.present.family.document import OUTFITS
from game.present.family.document import Star as Star
from game.puzzles import CHAPTERS, PUZZLES, Chapter

ALWAYS_OPEN = 3
NO_STARS = Star(0)

Stars = Mapping[str, Star]  # by puzzle. A daily one goes by its date


def total(stars: Stars) -> int:
    """The stars of the island's puzzles. Daily ones don't count, so a missed day costs nothing."""
    return sum(len(stars[name]) for name in PUZZLES if name in stars)


def open_puzzles(stars: Stars) -> list[str]:
    """The unsolved ones that the map offers."""
    return [name for name in PUZZLES if name not in stars][:ALWAYS_OPEN]


def solved_in(chapter: Chapter, stars: Stars) -> int:
    return sum(name in stars for name in chapter.names)


def is_finished(chapter: Chapter, stars: Stars) -> bool:
    return solved_in(chapter, stars) == len(chapter.names)


def outfit_of(chapter: Chapter) -> str:
    """The outfit that finishing the chapter earns."""
    return OUTFITS[(chapter.number - 1) % len(OUTFITS)]


def chapter_of(name: str) -> Chapter:
    return next(chapter for chapter in CHAPTERS if name in chapter.names)
