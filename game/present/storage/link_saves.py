"""The saved games. Each link that names its players has its own, so it never displaces a game."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.present.storage.documents import Document, Documents, Format

T = TypeVar("T")

KEPT_LINKS = 20
_LIST = Format[list[str]]([], lambda text, _: text.split(), " ".join)


class LinkSaves(Generic[T]):
    def __init__(
        self, documents: Documents, slot: str, form: Format[T], in_play: Callable[[T], bool]
    ) -> None:
        self._documents, self._slot, self._form, self._in_play = documents, slot, form, in_play
        self._list = documents.open(f"links:{slot}", _LIST)

    def save(self, link: str) -> Document[T]:
        """The game that is begun at set-up has the empty link."""
        return self._documents.open(f"game:{self._slot}:{link}", self._form)

    def latest(self) -> str:
        return next(reversed(self._list.value), "")

    def note(self, link: str) -> None:
        """This link's game was played last. Games that are not in play make room first, the oldest first."""
        if not link or self._list.refresh()[-1:] == [link]:
            return
        others = self._list.update(lambda links: [*(old for old in links if old != link), link])[:-1]
        if len(others) >= KEPT_LINKS:
            spare = [old for old in others if not self._in_play(self.save(old).refresh())]
            gone = spare[: len(others) + 1 - KEPT_LINKS]
            gone += [old for old in others if old not in gone][:-KEPT_LINKS]
            for save in map(self.save, gone):
                save.swap(save.value, self._form.empty)
            self._list.update(lambda links: [old for old in links if old not in gone])
