"""What each dragon has done on the island. Every change starts from what is stored, so tabs lose nothing."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

from game.core import BadSave, NewerSave
from game.present.session.island.document import Document, Unfinished, read, write
from game.present.session.island.stars import Collection, Star, Stars, merged, open_puzzles
from game.present.session.seats import DRAGONS
from game.present.storage.documents import Documents
from game.puzzles import PUZZLES

T = TypeVar("T")

KEY = "island"
KEPT_DAYS = 31
_EMPTY = Document(DRAGONS[0], {}, {})


class Progress:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._seen: str | None = None
        self._document = _EMPTY
        self._read(at_first=True)
        self.dragon = self._document.dragon  # whose it is in this tab
        self.visited: str | None = None  # the island's puzzle that was open last

    @property
    def collection(self) -> Collection:
        return self._document.stars

    @property
    def stars(self) -> Stars:
        return self.collection.get(self.dragon, {})

    @property
    def ahead(self) -> str | None:
        """The open puzzle that the dragon has got to: one that it left behind doesn't hold it back."""
        offered, names = open_puzzles(self.stars), list(PUZZLES)
        if not offered:
            return None
        touched = {*self.stars, *self._document.unfinished.get(self.dragon, ())}
        furthest = max((i for i in range(names.index(offered[-1]) + 1) if names[i] in touched), default=0)
        return next(name for name in offered if names.index(name) >= furthest)

    def unfinished(self, name: str) -> Unfinished:
        return self._document.unfinished.get(self.dragon, {}).get(name, Unfinished())

    def catch_up(self) -> None:
        """Take in what another tab has stored."""
        self._read(at_first=False)

    def choose(self, dragon: str) -> None:
        self.dragon, self.visited = dragon, None
        self.add({})

    def add(self, collection: Collection) -> None:
        self.catch_up()
        self._write(merged(self.collection, collection), self._document.unfinished)

    def leave(self, name: str, left: Unfinished) -> None:
        """Keep a puzzle as it stands."""
        self.catch_up()
        self._write(self.collection, self._unfinished_with(name, left))

    def win(self, name: str, star: Star) -> None:
        self.catch_up()
        stars = merged(self.collection, {self.dragon: {name: star}})
        self._write(stars, self._unfinished_with(name, Unfinished()))

    def _unfinished_with(self, name: str, left: Unfinished) -> Mapping[str, Mapping[str, Unfinished]]:
        everyone = self._document.unfinished
        own = {**everyone.get(self.dragon, {}), name: left}
        return {**everyone, self.dragon: {name: left for name, left in own.items() if any(left)}}

    def _write(self, stars: Collection, unfinished: Mapping[str, Mapping[str, Unfinished]]) -> None:
        self._document = Document(self.dragon, _without_old_days(stars), _without_old_days(unfinished))
        text = write(self._document)
        if self._documents.put(KEY, text):
            self._seen = text

    def _read(self, at_first: bool) -> None:
        text = self._documents.get(KEY)
        if text == self._seen:
            return
        self._seen = text
        if text is None:  # a parent has erased everything in another tab
            self._document = _EMPTY
            return
        try:
            stored = read(text)
        except BadSave as error:
            is_newer = isinstance(error, NewerSave)
            if is_newer and not at_first:  # a later release is playing in another tab
                self._documents.lock(KEY)
            else:
                self._documents.set_aside(KEY, text)
                self._seen = self._documents.get(KEY)
                self._documents.notify("notice.newer_progress" if is_newer else "notice.bad_progress")
        else:
            self._document = stored._replace(stars=merged(self.collection, stored.stars))


@lru_cache(maxsize=4)
def progress_in(documents: Documents) -> Progress:
    """One for all screens, so that stars last for the visit even where nothing can be stored."""
    return Progress(documents)


def _without_old_days(by_dragon: Mapping[str, Mapping[str, T]]) -> dict[str, dict[str, T]]:
    def recent(puzzles: Mapping[str, T]) -> dict[str, T]:
        old = sorted(name for name in puzzles if name.count("-") == 2)[:-KEPT_DAYS]
        return {name: value for name, value in puzzles.items() if name not in old}

    return {dragon: recent(puzzles) for dragon, puzzles in by_dragon.items() if puzzles}
