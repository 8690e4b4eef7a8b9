"""Which save holds the game that an address begins."""

from collections.abc import Callable

from game.present.family.seats import NAME_LIMIT, Seats
from game.present.session.address import CLOSING, Address, plain
from game.present.storage.settings import CHOICES

_NAMING = ("volcano", "team")  # with the players, the seed and the names, these settings name a link's game


def named_settings(address: Address) -> dict[str, str]:
    """A link means the default where it says nothing."""
    return {name: address.settings.get(name, CHOICES[name][0]) for name in _NAMING} if address.link else {}


def link_of(address: Address, saved_seats: Callable[[str], Seats]) -> str:
    """Empty for a game that is begun at set-up. `saved_seats` are empty where a link has no save."""
    chosen = named_settings(address).items()
    link = address.link + "".join(f";{name}={value}" for name, value in chosen if value != CHOICES[name][0])
    names = _plain_names(address.seats)
    if not names.strip(","):
        return link
    named = f"{link};names={names}"
    # Earlier releases left the names out of the key.
    return link if not saved_seats(named) and _plain_names(saved_seats(link)) == names else named


def _plain_names(seats: Seats) -> str:
    """The same in another letter case or spacing. Cut as earlier releases cut them."""
    return plain(",".join(seat.name[:NAME_LIMIT].rstrip(CLOSING) for seat in seats)).casefold()
