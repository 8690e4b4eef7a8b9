"""The rules, as puzzle, moves and result. A plus has channel 0 at the top, and its chips in reading order."""

import doctest
import pickle
import re
import subprocess
import sys

import pytest

import game.puzzles
from game.core import Chip, Dropped, IllegalMove, Place, Placed, Push, Pushed, Reason, Roll, Shoved
from game.puzzles import PUZZLES, Spoilt, read_moves, write_moves
from game.puzzles.notation import read_puzzle, write_puzzle
from tests.puzzles.attempts import after, start
from tools import ROOT


@pytest.mark.parametrize(
    ("line", "moves", "chips", "wishes", "spoilt"),
    [
        ("plus ryrrr 1y rrrr", "r3", "rryrr", ("y",), None),
        ("plus ryrrr 1y rrrr", "r3r3r3", "rrrrr", ("",), None),
        ("plus ryrrr 1y rrr", "r3r3r3", "rrrrr", ("",), None),
        ("plus ryrrr 1y rrrr", "r3r0", "rrrry", ("y",), None),
        ("plus ryrrr 1y rrrr", "r3r0r0", "rrrrr", ("y",), Spoilt.LOST_WISH),
        ("plus ryrrr 1y yrrr", "r3r0r0", "rrrrr", ("y",), None),
        ("plus ryrrr 1y rr", "r3r3", "rrryr", ("y",), Spoilt.EMPTY_HAND),
        ("plus ryrgr 1y rrrr", "r3", "rryrr", ("y",), Spoilt.ATE_GREY),
        ("plus ryrrg 1y rrrr", "r0", "ryrrr", ("y",), None),
        ("plus ryror 1y grrr", "g3", "rgyrr", ("y",), None),
        ("plus rryor 1yo rrrr", "r3", "rrryr", ("y",), None),
        ("plus rryyr 1yy rrrr", "r3", "rrryr", ("y",), None),
        ("plus yrryr 1yy rrrr", "r2", "rrryr", ("yy",), Spoilt.LOST_WISH),
        ("plus ryror 1y,2o rrrr", "r3", "rryrr", ("y", "o"), Spoilt.LOST_WISH),
        ("plus rrrry 1y* r", "@2r0", "rrrrr", ("",), None),
        ("plus ryrgr 1y*,2r rr", "@0r3", "rryrr", ("y", "r"), None),
    ],
)
def test_moves_and_their_result(line, moves, chips, wishes, spoilt):
    attempt = after(start(line), moves)
    assert (attempt.position.chips, attempt.position.wishes, attempt.spoilt) == (chips, wishes, spoilt)
    assert attempt.is_solved == (not any(wishes))
    assert bool(attempt.legal_moves()) == (not attempt.is_solved and spoilt is None)
    assert attempt.moves == len(moves) // 2


def test_events_come_in_the_board_games_order_with_dragons_as_seats():
    before = start("plus rrroy 1o,2y* grr")
    attempt, (pushed, shoved, dropped) = before.play(Push("grey", 0))
    assert pushed == Pushed(0, Chip.GREY, 0, attempt.volcano.window_chips)
    assert isinstance(shoved, Shoved)
    assert shoved.chips == (*before.volcano.chips, Chip.GREY)
    assert dropped == Dropped(Chip.YELLOW, 2, 1)
    assert (attempt.hand, attempt.wishes) == ((Chip.RED, Chip.RED), ((Chip.ORANGE,), ()))
    attempt, events = attempt.play(Place(3))
    assert (events, attempt.places, attempt.hand) == ((Placed(1, 3),), (1, 3), (Chip.RED, Chip.RED))
    assert attempt.play(Push(Chip.RED, 0))[1][-1] == Dropped(Chip.RED, 2, None)


@pytest.mark.parametrize(
    ("line", "move", "reason"),
    [
        ("plus ryrrr 1y rr", Roll(), Reason.NOT_A_MOVE),
        ("plus ryrrr 1y rr", "r3", Reason.NOT_A_MOVE),
        ("plus ryrrr 1y rr", Place(0), Reason.MUST_PUSH),
        ("plus ryrrr 1y rr", Push(Chip.RED, 1), Reason.CHANNEL_TAKEN),
        ("plus ryrrr 1y* rr", Place(1), Reason.CHANNEL_TAKEN),
        ("plus ryrrr 1y rr", Push(Chip.RED, 4), Reason.NO_SUCH_CHANNEL),
        ("plus ryrrr 1y rr", Push(Chip.RED, False), Reason.NO_SUCH_CHANNEL),
        ("plus ryrrr 1y rr", Push(Chip.GREY, 0), Reason.NOT_IN_HAND),
        ("plus ryrrr 1y rr", Push("r", 0), Reason.NOT_IN_HAND),
        ("plus rrrrr 1y rr", Push(Chip.RED, 0), Reason.GAME_OVER),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(line, move, reason):
    with pytest.raises(IllegalMove) as refused:
        start(line).play(move)
    assert refused.value.reason is reason


def test_an_attempt_is_a_value():
    attempt = after(PUZZLES["5-10"].start(), PUZZLES["5-10"].solution[:3])
    again = after(PUZZLES["5-10"].start(), PUZZLES["5-10"].solution[:3])
    assert len({attempt, again, pickle.loads(pickle.dumps(attempt)), PUZZLES["5-10"].start()}) == 2
    with pytest.raises(AttributeError):
        attempt.moves = 0


def test_the_notation_round_trips():
    line = "fence-t rrrygrrro 2y,5oo* yrrr r0@3y1"
    puzzle = read_puzzle(line, "test", 1)
    assert puzzle.solution == (Push(Chip.RED, 0), Place(3), Push(Chip.YELLOW, 1))
    assert (puzzle.walker, puzzle.start().places, write_puzzle(puzzle)) == (1, (2, 5), line)
    assert write_moves(read_moves("")) == ""


@pytest.mark.parametrize("text", ["r", "x0", "rr", "r0@", "0r"])
def test_what_is_not_a_row_of_moves_gets_a_message(text):
    with pytest.raises(ValueError, match="moves are written like"):
        read_moves(text)


def test_importing_reads_no_puzzle_and_opening_one_builds_one_crater():
    code = """
from game.puzzles import PUZZLES, chapters, craters
assert "6-10" in PUZZLES and len(list(PUZZLES)) and not chapters._read.cache_info().currsize
PUZZLES["6-10"].start().volcano
assert chapters._read.cache_info().currsize == craters.crater.cache_info().currsize == 1
"""
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


def test_the_examples(capsys):
    assert doctest.testmod(game.puzzles) == (0, 4)
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/puzzles.md").read_text("utf-8"), re.S)
    exec(example, {})
    assert capsys.readouterr().out == "True True\n"
