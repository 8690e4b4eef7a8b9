"""Storage that never raises and never throws anything away."""

from collections.abc import Callable
from itertools import count

from game.present.ui.device import StorageError, Store

PREFIX = "lecker-lava:"


class Documents:
    """Texts by key. `notify` gets the key of a notice for the grown-ups."""

    def __init__(self, store: Store, notify: Callable[[str], None]) -> None:
        self._store = store
        self.notify = notify
        self._complained = False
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

    def _try_put(self, key: str, text: str) -> bool:
        try:
            self._store.put(PREFIX + key, text)
        except StorageError:
            return False
        return True
