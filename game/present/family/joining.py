"""Adding what the dragons have earned on another device, be it from a link or from a file."""

from collections.abc import Mapping
from enum import StrEnum, auto
from functools import partial

from game.present.family.document import Dragon, Star
from game.present.family.dragons import Dragons

Carried = Mapping[str, Dragon]  # by colour


class Fault(StrEnum):
    """Why a link or a file can't be used."""

    FOREIGN = auto()  # a file that the game never wrote
    DAMAGED = auto()
    OVERSIZED = auto()
    NEWER = auto()


def gains(dragons: Dragons, carried: Carried) -> dict[str, Dragon]:
    """Each dragon that would change, as it would then be."""
    after = {colour: joined(dragons[colour], theirs) for colour, theirs in carried.items()}
    return {colour: dragon for colour, dragon in after.items() if dragon != dragons[colour]}


def add(dragons: Dragons, carried: Carried) -> None:
    for colour, theirs in carried.items():
        dragons.change(colour, partial(joined, theirs=theirs))


def joined(ours: Dragon, theirs: Dragon) -> Dragon:
    """With all that it has earned on either device. What the child has chosen here stays."""
    ratings = [rating for rating in (ours.rating, theirs.rating) if rating]
    return Dragon(
        name=ours.name or theirs.name,
        claimed=ours.claimed or theirs.claimed,
        outfit=ours.outfit or theirs.outfit,
        rating=max(ratings, key=lambda rating: rating[1], default=None),  # the one from more games
        games=max(ours.games, theirs.games),
        babies=tuple(dict.fromkeys(ours.babies + theirs.babies)),
        stars=merged_stars(ours.stars, theirs.stars),
        unfinished={**{n: m for n, m in theirs.unfinished.items() if n not in ours.stars}, **ours.unfinished},
        solutions={**theirs.solutions, **ours.solutions},
        picked=theirs.picked if ours.picked is None else ours.picked,
        flights={**ours.flights, **{k: max(f, ours.flights.get(k, 0)) for k, f in theirs.flights.items()}},
    )


def merged_stars(ours: Mapping[str, Star], theirs: Mapping[str, Star]) -> dict[str, Star]:
    return {**ours, **{name: ours.get(name, star) | star for name, star in theirs.items()}}
