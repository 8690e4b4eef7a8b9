"""When to switch to a build that is waiting: only where nobody loses so much as a tap by it."""

from game.present.session.session import Session
from game.present.storage.documents import Documents, Format
from game.present.ui.device import Host

_KEY = "updating"  # earlier releases store it while they reload between two games
_FLAG = Format(False, lambda text, _: True, lambda is_set: "1" if is_set else "")


class Updates:
    def __init__(self, host: Host, documents: Documents, session: Session) -> None:
        self._host, self._documents, self._session = host, documents, session

    def interrupted_a_game(self) -> bool:
        """True once, after an earlier release has reloaded between two games."""
        flag = self._documents.open(_KEY, _FLAG)
        return flag.value and flag.swap(True, False) and self._session.has_match

    def while_idle(self) -> None:
        """Nobody has touched the title."""
        if not self._session.is_running:
            self.between_games()

    def between_games(self) -> None:
        """The next game has just been saved, and the address leads back to it."""
        if self._host.update_waiting and self._documents.is_saved:
            self._host.apply_update()
