"""Storage that can be made to fail."""

from game.present.ui.device import StorageError
from tests.present.tablet import Storage


class Flaky(Storage):
    can_read = can_write = True

    def get(self, key):
        if not self.can_read:
            raise StorageError("denied")
        return super().get(key)

    def put(self, key, text):
        if not self.can_write:
            raise StorageError("denied")
        super().put(key, text)
