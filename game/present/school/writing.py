"""The page of the notebook that is open in the editor. Every change is stored at once."""

from typing import Protocol

from game.present.school.lessons import LESSONS, Lesson, first_code
from game.present.school.notebook import Notebook
from game.present.ui.texts import Texts


class Editor(Protocol):
    def show(self, code: str) -> None: ...

    def mark(self, line: int, name: str, reveals: bool) -> None:
        """Give one line a class, in place of any earlier mark. Line 0 is none. It may scroll there."""


class Writing:
    def __init__(self, notebook: Notebook, editor: Editor, texts: Texts) -> None:
        self._notebook, self._editor, self._texts = notebook, editor, texts
        self.page = notebook.last_page
        self.code = self._stored
        self._show(self.code)

    @property
    def lesson(self) -> Lesson | None:
        return LESSONS.get(self.page)

    @property
    def first_code(self) -> str:
        return first_code(self.page, self._texts)

    @property
    def earlier(self) -> list[str]:
        """The versions that were replaced, or that came from another tab or a backup file."""
        now = self.code, self.first_code
        return [code for code in self._notebook.versions(self.page) if code not in now]

    def is_solved(self, page: str) -> bool:
        """Whether a lesson's code has the line that it asks for."""
        versions, lesson = self._notebook.versions(page), LESSONS.get(page)
        return bool(lesson and versions and lesson.is_solved(versions[0]))

    def turn_to(self, page: str) -> None:
        self.page = page
        self._notebook.turn_to(page)
        self._show(self._stored)

    def edited(self, code: str) -> None:
        self._notebook.write(self.page, code, instead_of=self.code)
        self.code = code
        self.mark_lesson()

    def replace(self, code: str) -> None:
        """The code that was there stays among the earlier versions."""
        self._notebook.write(self.page, code)
        self._show(code)

    def catch_up(self) -> None:
        """Show what another tab has written on this page."""
        if self._stored != self.code:
            self._show(self._stored)

    def mark_lesson(self, reveals: bool = False) -> None:
        line = self.lesson.line_to_change(self.code) if self.lesson else 0
        self.has_yellow_line = line > 0
        self._editor.mark(line, "to-change", reveals)

    def mark_mistake(self, line: int) -> None:
        self.has_yellow_line = False
        self._editor.mark(line, "mistaken", reveals=True)

    @property
    def _stored(self) -> str:
        return next(iter(self._notebook.versions(self.page)), self.first_code)

    def _show(self, code: str) -> None:
        self.code = code
        self._editor.show(code)
        self.mark_lesson(reveals=True)
