"""Which saved match this tab has open, and what other tabs do to it."""

from collections.abc import Callable

from game.present.family.seats import Seats
from game.present.session.address import Address
from game.present.session.link_games import link_of
from game.present.session.match import Match, is_in_play, is_running, match_format
from game.present.storage.documents import Documents
from game.present.storage.link_saves import LinkSaves


class Saves:
    """If another tab has played on, `store` drops the change, takes the newer match and returns False."""

    def __init__(
        self,
        documents: Documents,
        slot: str,
        address: Address,
        on_match: Callable[[Match | None], None],  # after each change, by any tab
        on_overtaken: Callable[[], None],
    ) -> None:
        self._on_match, self._on_overtaken = on_match, on_overtaken
        self._links = LinkSaves(documents, slot, match_format(), is_in_play)
        self.link = self.own_link = link_of(address, self._seats_in)  # the open save, and the address's
        self.match = self._links.save(self.link).value

    @property
    def current(self) -> Match:
        if self.match is None:
            raise LookupError("no game has begun")
        return self.match

    @property
    def other_link(self) -> str:
        """The link of the open save, unless that is the address's own."""
        return "" if self.link == self.own_link else self.link

    @property
    def link_for_new_game(self) -> str:
        """The address's own, unless that would end a game other than the one that the player gave up."""
        return self.link if is_running(self._links.save(self.own_link).refresh()) else self.own_link

    def open(self, other_link: str) -> None:
        """With an empty link, or if that save is gone, the address's own."""
        link = other_link if other_link and self._links.save(other_link).refresh() else self.own_link
        if link != self.link:
            self._take(link, self._links.save(link).refresh())

    def offer_latest_link(self) -> None:
        """The plain address, which an installed app opens, also offers a game begun by a link."""
        link = self._links.latest()
        if not (self.own_link or is_running(self.match)) and is_running(self._links.save(link).value):
            self.open(link)

    def offer_own_game(self) -> None:
        """Once another link's game has ended, one that waits in the address's own save comes first."""
        if not is_running(self.match) and is_running(self._links.save(self.own_link).refresh()):
            self.open("")

    def catch_up(self) -> bool:
        """Take over what another tab has saved here. True if there was something."""
        stored = self._links.save(self.link).refresh()
        if is_newer := stored is not None and stored is not self.match:
            self._take(self.link, stored)
        return is_newer

    def store(self, match: Match, link: str | None = None) -> bool:
        """In the open save, or else in that of `link`, which is then the open one."""
        link = self.link if link is None else link
        save = self._links.save(link)
        known = self.match if link == self.link else save.value
        # If the game made room for other links meanwhile, it comes back.
        if not save.swap(known if save.value else None, match) and save.value:
            self._take(link, save.value)
            self._on_overtaken()
            return False
        self._links.note(link)
        self._take(link, match)
        return True

    def _take(self, link: str, match: Match | None) -> None:
        self.link, self.match = link, match
        self._on_match(match)

    def _seats_in(self, link: str) -> Seats:
        match = self._links.save(link).value
        return match.seats if match else ()
