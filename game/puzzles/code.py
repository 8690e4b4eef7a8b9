"""A puzzle as a code for a link. It has only digits and small letters, which no messenger changes.

    lava 1 20 060 20000 d12 h00000 c5921b07

That is the prefix, the version, the whole code's length, the crater and its flips, the chips, each dragon
(`w` if it walks) with its channel and wishes, the hand, and a CRC-32 of all before it. Later versions keep
the first three parts and the last. Chips are digits, so that they can't spell a word.
"""

import re
from dataclasses import replace
from zlib import crc32

from game.core.thought import Thought, finish
from game.puzzles.attempt import Puzzle
from game.puzzles.craters import FLIPS, NAMES
from game.puzzles.errors import BadPuzzle, Flaw, require
from game.puzzles.notation import read_puzzle, write_puzzle
from game.puzzles.search import BUDGET, find_solution

PREFIX = "lava"
VERSION = 1
LONGEST = 120
LONGEST_MESSAGE = 2000
NO_CHAPTER = 0

_HEAD = re.compile(rf"{PREFIX}[1-9a-z]([0-9a-f]{{2}})")
_BODY = re.compile(r"([0-9]{2})([0-7])([0-3]+)((?:[dw][0-9][0-3]+)+)h([0-3]+)")
_HEAD_LENGTH, _CHECK_LENGTH = len(PREFIX) + 3, 8
_TO_DIGITS, _TO_LETTERS = str.maketrans("royg", "0123"), str.maketrans("0123", "royg")


def encode(puzzle: Puzzle) -> str:
    """Raises `BadPuzzle` if it breaks the rules. Whether it can be solved is for `decode` to find out."""
    checked = read_puzzle(write_puzzle(replace(puzzle, solution=())), "", NO_CHAPTER)
    require(checked.crater == puzzle.crater, "its crater is not one of the game's")
    drawn, _, flips = puzzle.crater.name.partition("-")
    chips, hand, places, wishes, _ = checked.opening
    dragons = (f"{'w' if i == checked.walker else 'd'}{place}{wishes[i]}" for i, place in enumerate(places))
    body = f"{NAMES.index(drawn):02}{FLIPS.index(flips)}{chips}{''.join(dragons)}h{hand}"
    return seal(body.translate(_TO_DIGITS))


def decode(code: str) -> Puzzle:
    """The puzzle with its par and solution, or `BadPuzzle`. Its name is its code."""
    return finish(decode_in_slices(code))


def decode_in_slices(code: str) -> Thought[Puzzle]:
    """`decode` as a generator that pauses, so that a page can draw."""
    puzzle = read_code(code)
    solution = yield from find_solution(puzzle.start(), BUDGET)
    if solution is None:
        raise BadPuzzle(Flaw.UNSOLVABLE, "no moves grant every wish")
    return replace(puzzle, solution=solution)


def read_code(code: str) -> Puzzle:
    """The puzzle without a search, and so without a solution."""
    require(isinstance(code, str), "a code is a string")
    if len(code) > LONGEST:
        raise BadPuzzle(Flaw.OVERSIZED, f"a code has at most {LONGEST} characters")
    code = code.strip().lower()
    require(is_whole(code), "the code is cut short, or has a wrong character")
    if int(code[len(PREFIX)], 36) > VERSION:
        raise BadPuzzle(Flaw.NEWER, f"this release reads codes up to version {VERSION}")
    return read_puzzle(_line(code[_HEAD_LENGTH:-_CHECK_LENGTH]), code, NO_CHAPTER)


def is_whole(code: str) -> bool:
    """Whether its length and check are right. It may be of any version."""
    head = _HEAD.match(code)
    if not (head and code.isascii() and int(head[1], 16) == len(code)):
        return False
    return code[-_CHECK_LENGTH:] == _check(code[:-_CHECK_LENGTH])


def trim_code(message: str) -> str:
    """The code that a message begins with, without the words after it. Any other text is returned whole."""
    head = _HEAD.match(message.lower()) if len(message) <= LONGEST_MESSAGE else None
    return message[: int(head[1], 16)] if head else message


def seal(body: str, version: int = VERSION) -> str:
    text = f"{PREFIX}{version}{_HEAD_LENGTH + len(body) + _CHECK_LENGTH:02x}{body}"
    return text + _check(text)


def _check(text: str) -> str:
    return f"{crc32(text.encode()):08x}"


def _line(body: str) -> str:
    """In the notation that `read_puzzle` checks."""
    found = _BODY.fullmatch(body)
    if not found:
        raise BadPuzzle(Flaw.DAMAGED, "the code's parts are out of order")
    number, flips, chips, cast, hand = found.groups()
    if int(number) >= len(NAMES):
        raise BadPuzzle(Flaw.NEWER, "this release doesn't have its crater")
    crater = f"{NAMES[int(number)]}-{FLIPS[int(flips)]}".rstrip("-")
    dragons = ",".join(
        place + wishes.translate(_TO_LETTERS) + ("*" if kind == "w" else "")
        for kind, place, wishes in re.findall("([dw])(.)([0-3]+)", cast)
    )
    return f"{crater} {chips.translate(_TO_LETTERS)} {dragons} {hand.translate(_TO_LETTERS)}"
