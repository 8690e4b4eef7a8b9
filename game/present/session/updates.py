"""When to switch to a build that is waiting: only where nobody loses so much as a tap by it."""

from game.present.session.session import Session
from game.present.storage.documents import Documents
from game.present.ui.device import Host

_KEY = "updating"  # stored while the page reloads into a new build with a game to go on with


class Updates:
    def __init__(self, host: Host, documents: Documents, session: Session) -> None:
        self._host, self._documents, self._session = host, documents, session
        self.interrupted_a_game = documents.get(_KEY) is not None
        documents.remove(_KEY)

    def while_idle(self) -> None:
        """Nobody has touched the title."""
        if self._host.update_waiting and not self._session.is_running:
            self._host.apply_update()

    def between_games(self) -> None:
        """The next game has just been saved."""
        if self._host.update_waiting and self._session.is_saved and self._documents.put(_KEY, "1"):
            self._host.apply_update()
