"""The saved game of this address. See docs/saving.md."""

from game.core import BadSave, NewerSave
from game.present.cupboard import Cupboard
from game.present.match import Match

KEPT_LINKS = 20


class Overtaken(Exception):
    """Another tab has saved since this one last looked."""

    def __init__(self, newer: Match) -> None:
        self.newer = newer


class Saves:
    """Each link that names its players has a save of its own, so it never displaces a game."""

    def __init__(self, cupboard: Cupboard, slot: str, link: str) -> None:
        self._cupboard, self._slot, self._link = cupboard, slot, link
        self._seen: str | None = None

    def load(self) -> Match | None:
        key = self._key(self._link)
        text = self._seen = self._cupboard.get(key)
        if text is None:
            return None
        try:
            return Match.from_json(text)
        except BadSave as error:
            self._cupboard.set_aside(key, text)
            newer = isinstance(error, NewerSave)
            self._cupboard.notify("notice.newer_save" if newer else "notice.bad_save")
            return None

    def of_latest_link(self) -> "Saves | None":
        links = self._links()
        return Saves(self._cupboard, self._slot, links[-1]) if links else None

    def check(self) -> None:
        """Raise `Overtaken` if this tab is stale."""
        key = self._key(self._link)
        text = self._cupboard.get(key)
        if text is None or text == self._seen:
            return
        self._seen = text
        try:
            newer = Match.from_json(text)
        except BadSave:
            self._cupboard.lock(key)  # perhaps a later release is playing in the other tab
        else:
            raise Overtaken(newer)

    def save(self, match: Match) -> bool:
        """False if storage refused."""
        self.check()
        text = match.to_json()
        if not self._cupboard.put(self._key(self._link), text):
            return False
        self._seen = text
        if self._link:
            self._note_link()
        return True

    def forget(self) -> None:
        self._cupboard.remove(self._key(self._link))

    def _key(self, link: str) -> str:
        return f"game:{self._slot}:{link}"

    def _links(self) -> list[str]:
        return (self._cupboard.get(f"links:{self._slot}") or "").split()

    def _note_link(self) -> None:
        links = self._links()
        if links[-1:] != [self._link]:
            links = [*(link for link in links if link != self._link), self._link]
            for oldest in links[:-KEPT_LINKS]:
                self._cupboard.remove(self._key(oldest))
            self._cupboard.put(f"links:{self._slot}", " ".join(links[-KEPT_LINKS:]))
