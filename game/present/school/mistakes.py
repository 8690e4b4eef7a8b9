"""Says what went wrong in the learner's code, and where. Runs in the worker."""

from textwrap import shorten
from traceback import StackSummary, TracebackException

from game.core import Chip, Game, Place, Push, Roll
from game.present.school.messages import FILE, Mistake, as_code

LAST_FRAMES = 8
LONGEST_MESSAGE = 1000  # characters
LONGEST_VALUE = 80

# The worker's alarm raises KeyboardInterrupt, as Ctrl+C does in a terminal.
_KINDS = {
    KeyboardInterrupt: "slow",
    RecursionError: "recursion",
    MemoryError: "memory",
    SyntaxError: "syntax",
}


def of_error(error: BaseException) -> Mistake:
    """Python's message, under a traceback of the learner's own lines."""
    report = TracebackException.from_exception(error)
    frames = [frame for frame in report.stack if frame.filename == FILE][-LAST_FRAMES:]
    line = frames[-1].lineno if frames else 0
    if isinstance(error, SyntaxError) and error.filename == FILE:
        line = error.lineno
    kind = next((kind for cause, kind in _KINDS.items() if isinstance(error, cause)), "exception")
    message = "" if kind == "slow" else "".join(report.format_exception_only())[:LONGEST_MESSAGE]
    return Mistake(kind, {}, line or 0, ("".join(StackSummary.from_list(frames).format()) + message).rstrip())


def of_move(game: Game, move: object) -> Mistake | None:
    """What is wrong with what `choose` returned, with the moves that it could have returned."""
    reason = game.why_not(move)
    if reason is None:
        return None
    kind = "no_move" if move is None else reason.name.lower()
    return Mistake(kind, {"move": _shown(move)}, details=", ".join(map(as_code, game.legal_moves())))


def _shown(value: object) -> str:
    match value:
        case Roll() | Place(int()) | Push(Chip(), int()):
            return as_code(value)
    return shorten(repr(value), LONGEST_VALUE, placeholder=" …")
