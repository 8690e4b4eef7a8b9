"""The keys of saved games. Each link that names its players has its own, so it never displaces a game."""

from game.present.storage.documents import Documents

KEPT_LINKS = 20


class Links:
    def __init__(self, documents: Documents, slot: str) -> None:
        self._documents, self._slot = documents, slot
        self._list_key = f"links:{slot}"

    def key(self, link: str) -> str:
        """The game that is begun at set-up has the empty link."""
        return f"game:{self._slot}:{link}"

    def latest(self) -> str | None:
        return next(reversed(self._all()), None)

    def note(self, link: str) -> None:
        """This link's game was played last. The games of the oldest links make room."""
        links = self._all()
        if link and links[-1:] != [link]:
            links = [*(other for other in links if other != link), link]
            for oldest in links[:-KEPT_LINKS]:
                self._documents.remove(self.key(oldest))
            self._documents.put(self._list_key, " ".join(links[-KEPT_LINKS:]))

    def _all(self) -> list[str]:
        return (self._documents.get(self._list_key) or "").split()
