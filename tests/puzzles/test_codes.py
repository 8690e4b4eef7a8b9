"""Codes are outside input: each is a puzzle that can be solved, or is refused with a reason."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.core.thought import finish
from game.puzzles import PUZZLES, BadPuzzle, Flaw, decode, encode
from game.puzzles.code import LONGEST, seal, trim_code
from game.puzzles.crater import Crater
from game.puzzles.craters import NAMES
from game.puzzles.dealing import surprise
from game.puzzles.notation import read_puzzle
from tests.puzzles.attempts import DEEP, after, every_daily, fewest_moves, start

CODE = "lava12006020000d12h00000c5921b07"  # of version 1, which every later release must open


def code_of(line):
    return encode(start(line).puzzle)


def test_every_puzzle_comes_back_with_its_par_and_a_solution():
    for puzzle in (*PUZZLES.values(), *every_daily()):
        code = encode(puzzle)
        assert re.fullmatch("lava[0-9a-z]{,116}", code)
        back = decode(code)
        assert (back.crater, back.opening, back.walker) == (puzzle.crater, puzzle.opening, puzzle.walker)
        assert (back.par, back.name, encode(back)) == (puzzle.par, code, code)
        assert after(back.start(), back.solution).is_solved


def test_released_codes_keep_their_meaning():
    assert decode(CODE).opening == decode(f" {CODE.upper()}\n").opening == PUZZLES["2-1"].opening
    released = (
        "volcano line lane twins pair three plus dagger kite sword cross fence gate bridge rake mast hash "
        "window bends hook slide wave leaf harp"
    )
    assert " ".join(NAMES).startswith(released)


def test_the_largest_puzzle_fits():
    assert len(code_of(f"volcano-xyt {'g' * 20} 0yyy*,1ooo,2yoy rrrrrr")) <= LONGEST / 2


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("", Flaw.DAMAGED),
        (None, Flaw.DAMAGED),
        (CODE[:-1], Flaw.DAMAGED),
        (CODE + "0", Flaw.DAMAGED),
        (CODE[:-1] + "\ud83d", Flaw.DAMAGED),
        (CODE.replace("lava1", "lava2"), Flaw.DAMAGED),
        (seal("anything", version=2), Flaw.NEWER),
        (seal("99020000d12h00000"), Flaw.NEWER),
        (CODE * 4, Flaw.OVERSIZED),
        (code_of("line rrr 0y rr"), Flaw.UNSOLVABLE),
        (code_of("line ryg 0y rr"), Flaw.UNSOLVABLE),
        (code_of(DEEP), Flaw.TOO_DEEP),
    ],
    ids=ascii,
)
def test_a_bad_code_is_refused_with_its_reason(code, reason):
    with pytest.raises(BadPuzzle, match=reason) as refusal:
        decode(code)
    assert refusal.value.reason is reason


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("line rry 0y", "a line has"),
        ("moon rry 0y rr", "no such crater"),
        ("line-q rry 0y rr", "no such crater"),
        ("line rrb 0y rr", "chips are"),
        ("line rryy 0y rr", "holds 3 chips"),
        ("line rry 0y rrrrrrr", "at most 6"),
        ("plus rryrr 0y,1y,2y,3y rr", "at most 3 dragons"),
        ("line rry 0 rr", "wishes for"),
        ("line rry 0g rr", "wishes for"),
        ("line rry 0yyyy rr", "wishes for"),
        ("plus rryrr 0y*,1y* rr", "one dragon walks"),
        ("plus rryrr 1y,1y rr", "of its own"),
        ("line rry 2y rr", "of its own"),
        ("line rry 0y rr r", "moves are written"),
        ("line rry 0y rr r7", "no channel"),
    ],
)
def test_a_line_that_breaks_a_rule_is_refused(line, rule):
    with pytest.raises(BadPuzzle, match=rule):
        read_puzzle(line, "test", 1)


def test_a_crater_of_ones_own_has_no_code():
    crater = Crater("line", (1.5, 1.5), [((0.0, -1.0), (0.0, 0.0), (0.0, 1.0))])
    with pytest.raises(BadPuzzle, match="not one of the game's"):
        encode(replace(PUZZLES["1-1"], crater=crater))


def test_words_after_a_code_are_left_out():
    assert trim_code(f"{CODE}12havefun") == CODE
    assert trim_code("hello") == "hello"
    with pytest.raises(BadPuzzle, match="oversized"):
        decode(trim_code(CODE + "a" * 2000))


def test_fuzz():
    """Damage is always noticed. With a fresh check, it gets as far as the rules and the search."""
    rng, outcomes = Random(1), Counter()
    codes = [encode(puzzle) for puzzle in PUZZLES.values() if puzzle.par <= 4]

    def damaged(text, letters):
        at = rng.randrange(len(text))
        return text[:at] + "".join(rng.choices(letters, k=rng.randrange(3))) + text[at + rng.randrange(3) :]

    for _ in range(3000):
        code = rng.choice(codes)
        if (other := damaged(code, "0123456789abdhw-%٣ß\0")) != code:
            with pytest.raises(BadPuzzle):
                decode(other)
        try:
            puzzle = decode(seal(damaged(code[7:-8], "001122334789dwh")))
        except BadPuzzle as error:
            outcomes[error.reason] += 1
        else:
            outcomes["solved"] += 1
            assert after(puzzle.start(), puzzle.solution).is_solved
            assert puzzle.par > 3 or fewest_moves(puzzle.start(), 3) == puzzle.par
    assert all(outcomes[kind] > 20 for kind in ("solved", Flaw.DAMAGED, Flaw.NEWER, Flaw.UNSOLVABLE))


def test_surprises_differ_and_can_be_sent():
    puzzles = [finish(surprise(seed)) for seed in range(60)]
    assert all(3 <= puzzle.par == decode(encode(puzzle)).par <= 5 for puzzle in puzzles)
    assert len(set(map(encode, puzzles))) > 50 and len({puzzle.crater for puzzle in puzzles}) > 10
