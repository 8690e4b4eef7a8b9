"""What the school stores: the code of each page with its earlier versions, and the rungs that are won."""

import json
from typing import NamedTuple

from game.core import BadSave
from game.core.checks import Repairs, one_of, parse, typed, versioned
from game.present.storage.documents import Documents, Format

VERSION = 1
KEY = "school"
OWN = "own"
PAGES = ("1", "2", "3", "4", "5", OWN)  # the lessons, and the page that files open on


class _Code(NamedTuple):
    page: str
    text: str


class _Stored(NamedTuple):
    """All that must not be lost is in lists, to which opening a backup file appends."""

    page: str = PAGES[0]  # the last that was open
    codes: tuple[_Code, ...] = ()  # a page's first is the current one
    rungs: tuple[str, ...] = ()


class Notebook:
    def __init__(self, documents: Documents) -> None:
        self._document = documents.open(KEY, _FORMAT)

    @property
    def last_page(self) -> str:
        return self._document.value.page

    def turn_to(self, page: str) -> None:
        self._document.update(lambda stored: stored._replace(page=page))

    def versions(self, page: str) -> list[str]:
        """The page's code, then its earlier versions. There are none until something is changed."""
        return [code.text for code in self._document.value.codes if code.page == page]

    def write(self, page: str, text: str, instead_of: str | None = None) -> None:
        """Make `text` the page's code. Only the version that was edited goes, so another tab's stays."""
        gone = (page, text), (page, instead_of)
        self._document.update(
            lambda stored: stored._replace(
                codes=(_Code(page, text), *(code for code in stored.codes if code not in gone))
            )
        )

    def has_won(self, plan: str, rival: str) -> bool:
        return f"{plan} {rival}" in self._document.value.rungs

    def win(self, plan: str, rival: str) -> None:
        self._document.update(
            lambda stored: stored._replace(rungs=tuple(sorted({*stored.rungs, f"{plan} {rival}"})))
        )


def _read(text: str, repairs: Repairs) -> _Stored:
    data = versioned(parse(text), VERSION)
    return _Stored(
        repairs.value(data.get("page"), lambda raw: one_of(raw, "a page", PAGES), PAGES[0]),
        tuple(dict.fromkeys(repairs.items(data.get("codes"), _read_code))),
        tuple(repairs.items(data.get("rungs"), lambda raw: typed(raw, str, "a rung"))),
    )


def _read_code(raw: object) -> _Code:
    match raw:
        case {"page": page, "text": str(text)}:
            return _Code(page if page in PAGES else OWN, text)
    raise BadSave("a code must have a page and a text")


def _write(stored: _Stored) -> str:
    codes = [code._asdict() for code in stored.codes]
    return json.dumps({"version": VERSION, "page": stored.page, "codes": codes, "rungs": stored.rungs})


_FORMAT = Format(_Stored(), _read, _write, "school.notice.damaged", "school.notice.newer")
