"""A document that several tabs may want to write. See docs/saving.md."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.core import BadSave, NewerSave
from game.present.storage.documents import Documents

T = TypeVar("T")


class Save(Generic[T]):
    """What is stored under one key. `read` makes sense of it, or raises `BadSave`."""

    def __init__(self, documents: Documents, key: str, read: Callable[[str], T]) -> None:
        self._documents, self._key, self._read = documents, key, read
        self._seen: str | None = None

    def load(self) -> T | None:
        text = self._seen = self._documents.get(self._key)
        if text is None:
            return None
        try:
            return self._read(text)
        except BadSave as error:
            self._documents.set_aside(self._key, text)
            self._documents.notify("notice.newer_save" if isinstance(error, NewerSave) else "notice.bad_save")
            return None

    def newer(self) -> T | None:
        """What another tab has stored since this one last looked. Ask before each `write`."""
        text = self._documents.get(self._key)
        if text is None or text == self._seen:
            return None
        self._seen = text
        try:
            return self._read(text)
        except BadSave:
            self._documents.lock(self._key)  # perhaps a later release is playing in the other tab
            return None

    def write(self, text: str) -> bool:
        """False if storage refused."""
        if stored := self._documents.put(self._key, text):
            self._seen = text
        return stored
