"""The one way to store something. Other tabs, outages, erasing and damage are handled here."""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any, Generic, NamedTuple, TypeVar

from game.core import BadSave, NewerSave
from game.core.checks import MAX_SIZE, Repairs
from game.present.ui.device import StorageError, Store

T = TypeVar("T")

PREFIX = "lecker-lava:"
_STAMP = PREFIX + "stamp"  # random, and made by the first write. If it changes, everything was erased


class Format(NamedTuple, Generic[T]):
    empty: T
    read: Callable[[str, Repairs], T]  # raises `BadSave` if nothing can be used
    write: Callable[[T], str]  # an empty text removes the key
    damaged: str = ""  # the keys of notices
    newer: str = ""


class Documents:
    """Everything that this tab has opened.

    `notify` gets the key of a notice for the grown-ups. `on_erased` is called when any tab has erased
    everything: this one must then restart.
    """

    def __init__(self, store: Store, notify: Callable[[str], None], on_erased: Callable[[], None]) -> None:
        self._store, self._notify = store, notify
        self._open: dict[str, Document[Any]] = {}
        self._failing: set[Document[Any]] = set()
        self._stamp: str | None = None
        self._is_erased = False
        self._on_erased = on_erased

    def open(self, key: str, form: Format[T]) -> "Document[T]":
        """Opening only reads. Repairs and migrations are written by the next `retry`, refresh or change."""
        if key not in self._open:
            self._open[key] = Document(self, PREFIX + key, form)
        return self._open[key]

    def text_of(self, key: str) -> str:
        """A document as it is stored, with this tab's unsaved changes. Empty if there is none."""
        if document := self._open.get(key):
            value = document.refresh()
            return "" if value == document._form.empty else document._form.write(value)
        with suppress(StorageError):
            return self._store.get(PREFIX + key) or ""
        return ""

    def update_as(self, key: str, form: Format[T], change: Callable[[T], T]) -> None:
        """Change a document without its own format. Where it is open, this is like another tab's change."""
        if (alias := f"{key} in another format") not in self._open:
            self._open[alias] = Document(self, PREFIX + key, form)
        self._open[alias].update(change)
        if key in self._open:
            self._open[key].refresh()

    def keys(self, start: str) -> list[str]:
        """The stored keys that begin so. There are none while storage is blocked."""
        with suppress(StorageError):
            return [
                name.removeprefix(PREFIX) for name in self._store.names() if name.startswith(PREFIX + start)
            ]
        return []

    @property
    def is_saved(self) -> bool:
        """A reload would lose nothing."""
        return not any(document._unsaved for document in self._open.values())

    def retry(self) -> None:
        """Write all that waits, and read again what could not be read."""
        for document in list(self._open.values()):
            if document in self._failing or document._unsaved or document._fault:
                document.refresh()

    def catch_up(self) -> bool:
        """Take in what other tabs have stored. True if there was something."""
        changed = [d for d in list(self._open.values()) if d.value is not d.refresh()]
        return bool(changed)

    def erase_all(self) -> None:
        """Other programs' keys stay. Nothing is written from now on."""
        self._is_erased = True
        with suppress(StorageError):  # where storage is blocked, nothing is stored
            self._store.remove(_STAMP)  # first, so that other tabs stop writing
            for key in self.keys(""):
                self._store.remove(PREFIX + key)
        self._on_erased()

    def _sync(self, document: "Document[Any]", step: Callable[[], None]) -> None:
        """Run a step that uses storage. There is one notice for each outage."""
        try:
            if not self._was_erased():
                step()
                self._failing.discard(document)
        except StorageError:
            if not self._failing:
                self._notify("notice.cannot_save")
            self._failing.add(document)

    def _was_erased(self) -> bool:
        if not self._is_erased:
            stamp = self._store.get(_STAMP)
            if self._stamp:
                self._is_erased = stamp != self._stamp
            else:  # earlier releases made no stamp
                self._is_erased = any(d._seen and not self._store.get(d._key) for d in self._open.values())
            self._stamp = stamp
            if self._is_erased:
                self._on_erased()
        return self._is_erased

    def _put(self, key: str, text: str) -> None:
        if len(text) > MAX_SIZE:
            raise StorageError("it could not be opened again")
        if not self._stamp:
            self._store.put(_STAMP, stamp := os.urandom(4).hex())
            self._stamp = stamp
        self._store.put(key, text) if text else self._store.remove(key)

    def _set_aside(self, key: str, text: str) -> None:
        store = self._store
        aside = next(name for n in count(1) if store.get(name := f"{key}:aside:{n}") in (None, text))
        store.put(key, text)  # in an outage this fails, before anything is removed
        store.remove(key)  # there may be no room for two copies
        try:
            store.put(aside, text)
        except StorageError:
            store.put(key, text)
            raise


class Document(Generic[T]):
    """`value` is what was last read, with this tab's unsaved changes. It is never changed in place."""

    def __init__(self, documents: Documents, key: str, form: Format[T]) -> None:
        self._documents, self._key, self._form = documents, key, form
        self.value = form.empty
        self._seen: str | None = None
        self._fault = ""  # the notice for a text that has yet to be set aside
        self._unsaved: list[Callable[[T], T]] = []
        self._is_opened = False
        documents._sync(self, self._load)
        self._is_opened = True

    def refresh(self) -> T:
        self._documents._sync(self, self._read_and_write)
        return self.value

    def update(self, change: Callable[[T], T]) -> T:
        """Change what is stored now. `change` must have no other effect: it may be called again."""
        self.migrate(change)
        return self.refresh()

    def migrate(self, change: Callable[[T], T]) -> None:
        """As `update`, but written later, so that a constructor can call it."""
        self.value = change(self.value)
        self._unsaved.append(change)

    def swap(self, old: T, new: T) -> bool:
        """For what can't be merged, such as a game: False if another tab was first to replace `old`."""
        if self.value is old:
            self.value, self._unsaved = new, [lambda stored: stored]
        return self.refresh() is new

    def _load(self) -> None:
        text = self._documents._store.get(self._key)
        if text != self._seen:
            self._fault = "" if text is None else self._read(text)
            self._seen = text

    def _read_and_write(self) -> None:
        self._load()
        if self._fault and self._seen is not None:
            self._documents._set_aside(self._key, self._seen)
            self._documents._notify(self._fault)
            self._seen, self._fault = None, ""
        if self._unsaved:
            if (text := self._form.write(self.value)) != (self._seen or ""):
                self._documents._put(self._key, text)
            self._seen, self._unsaved = text or None, []

    def _read(self, text: str) -> str:
        """Take what can be used of a text. Returns the notice for its fault, if it has one."""
        repairs = Repairs()
        try:
            value = self._form.read(text, repairs)
        except NewerSave:
            if self._is_opened:
                raise StorageError("a later release is using it in another tab") from None
            return self._form.newer
        except BadSave:
            repairs.were_needed = True
        else:
            for change in self._unsaved:
                value = change(value)
            self.value = value
        if repairs.were_needed and self.value != self._form.empty:
            self._unsaved.append(lambda stored: stored)
        return self._form.damaged if repairs.were_needed else ""
