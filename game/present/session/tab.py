"""Keeps this tab's location in the browser's history, where a reload and Back find it and no other tab can.

Each screen and each dialog has an entry. The child and the save are in the entry's state, and not in its
address, so a link that is passed on opens the receiver's own.
"""

import json
import os
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from game.present.session.address import Address
from game.present.session.location import Location, ScreenName


class History(Protocol):
    """The browser's. After `go`, and after the Back button, the device calls `App.travelled`."""

    is_shared: bool  # with an embedding page, so nothing may be added

    @property
    def address(self) -> str:
        """The query and the fragment of the current entry."""

    @property
    def state(self) -> str:
        """What we keep in that entry, if anything."""

    @property
    def length(self) -> int: ...

    def push(self, address: str, state: str) -> None: ...

    def replace(self, address: str, state: str) -> None: ...

    def go(self, steps: int) -> None: ...


class _Entry(NamedTuple):
    visit: str  # random. The entries of another visit began with another link
    number: int  # how many of this visit's entries lie before it
    dialogs: int
    draft: str
    location: Location


class Tab:
    def __init__(self, history: History, address: Address, restart: Callable[[], None]) -> None:
        self._history, self._address, self._restart = history, address, restart
        entry = _read(history.state)
        self.is_reloaded = entry is not None
        self._at = entry or _Entry(os.urandom(4).hex(), 0, 0, "", address.location)
        self.location = self._at.location
        self.draft = self._at.draft  # the workshop's, so that each tab has its own
        self._dialogs = 0
        self._needs_entry = self._is_travelling = self._is_erased = False

    def show(self, location: Location, dialogs: int = 0, new_entry: bool = False) -> None:
        self.location, self._dialogs = location, dialogs
        self._needs_entry |= new_entry
        self.write()

    def keep_draft(self, draft: str) -> None:
        self.draft = draft
        self.write()

    def travelled(self) -> int:
        """Another entry is the current one. Returns how many steps back the player went, or else 0.

        Unless those steps only close dialogs, `location` is then that entry's.
        """
        entry, was_ours, self._is_travelling = _read(self._history.state), self._is_travelling, False
        if self._is_erased:
            self._restart_clean()
        elif entry is None or entry.visit != self._at.visit:  # a link that differs only in its fragment
            self._restart()
        elif was_ours:
            self._at = entry
            self.write()
        else:
            steps, self._at = self._at.number - entry.number, entry
            if not 0 < steps <= self._dialogs:
                self.location = entry.location
            return steps
        return 0

    def skip_entry(self) -> bool:
        """Go back once more, from an entry that would show nothing new. False at the visit's first."""
        if self._at.number:
            self._history.go(-1)
        return bool(self._at.number)

    def erase(self) -> None:
        """Take the names out of this visit's entries, by dropping all but the first, and restart."""
        self._is_erased = True
        if self._is_travelling:
            return
        if steps := min(self._at.number, self._history.length - 1):  # a browser keeps only so many
            self._history.go(-steps)
        else:
            self._restart_clean()

    def write(self) -> None:
        """Bring the history in line. A step back takes time, so the rest waits for `travelled`."""
        if self._is_travelling or self._is_erased:
            return
        history, at = self._history, self._at
        if (extra := at.dialogs - (0 if self._needs_entry else self._dialogs)) > 0:
            self._is_travelling = True
            history.go(-extra)
            return
        adds, self._needs_entry = self._needs_entry and not history.is_shared, False
        self._put(history.push if adds else history.replace, at.number + adds, at.dialogs)
        for dialogs in () if history.is_shared else range(at.dialogs + 1, self._dialogs + 1):
            self._put(history.push, self._at.number + 1, dialogs)

    def _put(self, put: Callable[[str, str], None], number: int, dialogs: int) -> None:
        entry = _Entry(self._at.visit, number, dialogs, self.draft, self.location)
        address, state = self._address.text_for(self.location), json.dumps(entry)
        if (address, state) != (self._history.address, self._history.state):
            put(address, state)
            self._at = _read(self._history.state) or self._at  # Safari refuses too many changes in a row

    def _restart_clean(self) -> None:
        address = self._address.text_for(Location(), with_names=False)
        self._history.replace(address, "")
        if not self._history.is_shared:
            self._history.push(address, "")  # this drops the entries that lay ahead
        self._restart()


def _read(state: str) -> _Entry | None:
    def location(fields: list[Any]) -> Location:
        screen, puzzle, child, save, then = fields
        return Location(ScreenName(screen), puzzle, child, save, then and location(then))

    if not state:
        return None
    visit, number, dialogs, draft, fields = json.loads(state)
    return _Entry(visit, number, dialogs, draft, location(fields))
