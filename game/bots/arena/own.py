"""Somebody's own bot: from the bytes of a file to a player."""

import codecs
import random
import re
from importlib.util import decode_source

from game.bots import Bot

_DECLARED_ENCODING = re.compile(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+")


class NotText(ValueError):
    """The bytes are not Python source in an encoding that can be told from the file."""

    def __init__(self) -> None:
        super().__init__("the file is not text in UTF-8. Save it again as UTF-8")


def read_source(content: bytes) -> str:
    """The text of a .py file: all that Python reads, and the UTF-16 of Notepad and PowerShell."""
    try:
        if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            content = _declare_utf8(content.decode("utf-16")).encode()
        source = decode_source(content)
    except (SyntaxError, UnicodeError, LookupError):
        raise NotText from None
    if "\0" in source:
        raise NotText
    return _declare_utf8(source)


def hatch(kind: type[Bot], seed: int) -> Bot:
    """A bot for one game. The `random` module is seeded too, so a bot that uses it repeats its games."""
    random.seed(seed)
    return kind(seed)


def _declare_utf8(source: str) -> str:
    """The text will be saved as UTF-8, so a `# coding:` line must not name the old encoding."""
    return _DECLARED_ENCODING.sub(r"\1utf-8", source)
