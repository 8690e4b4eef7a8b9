"""Storage that never raises and throws nothing away unless a parent says so."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count

from game.present.ui.device import StorageError, Store

PREFIX = "lecker-lava:"


class Documents:
    """Texts by key. `notify` gets the key of a notice for the grown-ups."""

    def __init__(self, store: Store, notify: Callable[[str], None]) -> None:
        self._store = store
        self.notify = notify
        self._complained = self._erased = False
        self._locked: set[str] = set()

    def get(self, key: str) -> str | None:
        try:
            return self._store.get(PREFIX + key)
        except StorageError:
            return None

    def put(self, key: str, text: str) -> bool:
        if key not in self._locked and self._try_put(key, text):
            return True
        if not self._complained:
            self._complained = True
            self.notify("notice.cannot_save")
        return False

    def remove(self, key: str) -> None:
        if self.get(key) is not None:
            self._store.remove(PREFIX + key)

    def lock(self, key: str) -> None:
        """Never write over what is under this key."""
        self._locked.add(key)

    def set_aside(self, key: str, text: str) -> None:
        """Move what can't be read out of the way."""
        aside = next(name for n in count(1) if self.get(name := f"{key}:aside:{n}") in (None, text))
        if self._try_put(aside, text):
            self.remove(key)
            return
        # There is no room for two copies, but there may be for one.
        self.remove(key)
        if not self._try_put(aside, text):
            self._try_put(key, text)
            self.lock(key)

    def erase_all(self) -> None:
        """Other programs' keys stay. What is still in memory can't be written back before the restart."""
        self._erased = True
        with suppress(StorageError):  # where storage is blocked, nothing is stored
            for name in self._store.names():
                if name.startswith(PREFIX):
                    self._store.remove(name)

    def _try_put(self, key: str, text: str) -> bool:
        if self._erased:
            return False
        try:
            self._store.put(PREFIX + key, text)
        except StorageError:
            return False
        return True
