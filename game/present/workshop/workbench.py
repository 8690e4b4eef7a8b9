"""A dragon's draft and shelf, and what the search has found out about their puzzles."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

from game.core.thought import Thought
from game.present.family.dragons import Dragons
from game.present.session.tab import Tab
from game.present.storage.documents import Documents
from game.present.workshop.causes import Finding, diagnose
from game.present.workshop.document import DRAFTS, FORMAT, KEY, SHELF, Codes
from game.present.workshop.edits import first_draft
from game.puzzles import BadPuzzle, Flaw, Puzzle, decode_in_slices, encode
from game.puzzles.code import read_code

SHELF_SIZE = 30
UNDO_STEPS = 500
KEPT_VERDICTS = 64

_read_code = lru_cache(maxsize=2 * SHELF_SIZE)(read_code)


class Workbench:
    """A puzzle's name is its code.

    Each tab has its own draft and undo steps. They are stored after those of other tabs, so none is lost.
    The tab remembers which of them is its draft, for a reload.
    """

    def __init__(self, documents: Documents, dragons: Dragons, tab: Tab) -> None:
        self._tab = tab
        self._document, self._dragons = documents.open(KEY, FORMAT), dragons
        self._first = encode(first_draft())
        self._steps: dict[str, Codes] = {}  # by dragon, oldest first
        self._verdicts: dict[str, Puzzle | Finding | Flaw] = {}

    @property
    def whose(self) -> str:
        return self._dragons.current

    def catch_up(self) -> None:
        self._document.refresh()

    # The draft

    @property
    def draft(self) -> Puzzle:
        return next(_readable(reversed((self._first, *self._own_steps()))))

    @property
    def can_undo(self) -> bool:
        return bool(self._own_steps())

    def edit(self, puzzle: Puzzle) -> None:
        if (code := encode(puzzle)) != self.draft.name:
            self._set_steps((*self._own_steps(), code)[-UNDO_STEPS:])

    def undo(self) -> None:
        self._set_steps(self._own_steps()[:-1])

    def remember_draft(self) -> None:
        self._tab.keep_draft(f"{self.whose}:{self.draft.name}")

    def _own_steps(self) -> Codes:
        if self.whose not in self._steps:
            steps = self._document.refresh()[DRAFTS].get(self.whose, ())
            whose, _, code = self._tab.draft.partition(":")
            if whose == self.whose and code in steps:
                steps = steps[: len(steps) - steps[::-1].index(code)]
            elif whose == self.whose:  # it had made no edit, or another tab has undone it
                steps = (code,) if code != self._first else ()
            self._steps[self.whose] = steps
        return self._steps[self.whose]

    def _set_steps(self, steps: Codes) -> None:
        def change(codes: Codes) -> Codes:
            others = len(codes) - len(before)
            return (*(codes[:others] if codes[others:] == before else codes)[-UNDO_STEPS:], *steps)

        before, self._steps[self.whose] = self._own_steps(), steps
        self._update(DRAFTS, change)
        self.remember_draft()

    # The shelf

    @property
    def shelf(self) -> list[Puzzle]:
        return list(_readable(self._codes(SHELF)))

    def is_kept(self, code: str) -> bool:
        return code in self._codes(SHELF)

    def keep(self, code: str, instead_of: str = "") -> bool:
        """False if the shelf is full. Another tab may have taken `instead_of` away, and filled its place."""

        def change(codes: Codes) -> Codes:
            others = tuple(kept for kept in codes if kept not in (code, instead_of))
            has_room = len(others) < len(codes) or len(list(_readable(others))) < SHELF_SIZE
            return (code, *others) if has_room else codes

        self._update(SHELF, change)
        return self.is_kept(code)

    def remove(self, code: str) -> None:
        self._update(SHELF, lambda codes: tuple(kept for kept in codes if kept != code))

    # The search

    def verdict(self, code: str) -> Puzzle | Finding | Flaw | None:
        """The puzzle with its solution, or why it has none. None until it has been checked."""
        return self._verdicts.get(code)

    def solved(self, code: str) -> Puzzle | None:
        found = self.verdict(code)
        return found if isinstance(found, Puzzle) else None

    def check(self, code: str) -> Thought[Puzzle | Flaw]:
        if len(self._verdicts) >= KEPT_VERDICTS:
            self._verdicts.clear()
        found: Puzzle | Flaw
        try:
            found = yield from decode_in_slices(code)
        except BadPuzzle as error:
            found = error.reason
        self._verdicts[code] = found
        return found

    def explain(self, draft: Puzzle) -> Thought[None]:
        """For a draft whose verdict is `UNSOLVABLE`: replace that with the cause."""
        self._verdicts[draft.name] = yield from diagnose(draft)

    def _codes(self, part: str) -> Codes:
        return self._document.value[part].get(self.whose, ())

    def _update(self, part: str, change: Callable[[Codes], Codes]) -> None:
        dragon = self.whose
        self._document.update(
            lambda stored: {**stored, part: {**stored[part], dragon: change(stored[part].get(dragon, ()))}}
        )


def _readable(codes: Iterable[str]) -> Iterator[Puzzle]:
    """A later release's puzzles stay stored, but are not shown."""
    for code in codes:
        with suppress(BadPuzzle):
            yield _read_code(code)
