"""Which saved match this tab has open, and what other tabs do to it."""

from collections.abc import Callable

from game.present.family.seats import Seats
from game.present.session.address import Address
from game.present.session.link_games import link_of
from game.present.session.match import Match, is_in_play, match_format
from game.present.storage.documents import Documents
from game.present.storage.links import Links


class Saves:
    """If another tab has played on, `store` drops the change, takes the newer match and returns False."""

    def __init__(
        self,
        documents: Documents,
        slot: str,
        address: Address,
        on_match: Callable[[Match], None],  # after each change, by any tab
        on_overtaken: Callable[[], None],
    ) -> None:
        self._on_match, self._on_overtaken = on_match, on_overtaken
        self._links = Links(documents, slot, match_format(), is_in_play)
        self.link = self.own_link = link_of(address, self._seats_in)  # the open save, and the address's
        self.match = self._links.save(self.link).value
        self._known = {self.link: self.match}  # by link, the match that was last taken from its save

    @property
    def current(self) -> Match:
        if self.match is None:
            raise LookupError("no game has begun")
        return self.match

    def offer_latest_link(self) -> None:
        """The plain address, which an installed app opens, also offers a game begun by a link."""
        link = self._links.latest()
        if not self.own_link and (match := self._links.save(link).value) and not match.flight_shown:
            self._take(link, match)

    def catch_up(self) -> bool:
        """Take over what another tab has saved. True if there was something."""
        for link in (self.link, self.own_link):
            if (stored := self._links.save(link).refresh()) and stored is not self._known[link]:
                self._take(link, stored)
                return True
        return False

    def store(self, match: Match, link: str | None = None) -> bool:
        """In the open save, or else in that of `link`, which is then the open one."""
        link = self.link if link is None else link
        save = self._links.save(link)
        # If the game made room for other links meanwhile, it comes back.
        if not save.swap(self._known[link] if save.value else None, match) and save.value:
            self._take(link, save.value)
            self._on_overtaken()
            return False
        self._links.note(link)
        self._take(link, match)
        return True

    def _take(self, link: str, match: Match) -> None:
        self.link = link
        self.match = self._known[link] = match
        self._on_match(match)

    def _seats_in(self, link: str) -> Seats:
        match = self._links.save(link).value
        return match.seats if match else ()
