"""What the workshop says of an impossible draft is checked by a search that tries every move."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.core.thought import finish
from game.present.workshop import edits
from game.present.workshop.causes import Cause, diagnose
from game.puzzles import decode, encode, solve
from game.puzzles.craters import crater
from game.puzzles.state import MOST_IN_HAND
from tests.puzzles.attempts import fewest_moves, start


def impossible_drafts(count, craters=("line", "twins", "plus", "dagger", "kite")):
    dice = Random(1)
    while count:
        shape = crater(dice.choice(craters))
        places = dice.sample(shape.plan.channels, dice.choice([1, 1, 2]) if len(shape.rows) > 1 else 1)
        dragons = ",".join(
            f"{place}{''.join(dice.choices('yyor', k=dice.choice([1, 1, 2])))}" for place in places
        )
        chips, hand = (
            dice.choices("rryyog", k=len(shape.spots)),
            dice.choices("rrrrrrryg", k=dice.randint(1, 6)),
        )
        attempt = start(
            f"{shape.name} {''.join(chips)} {dragons}{dice.choice(['', '', '*'])} {''.join(hand)}"
        )
        if solve(attempt) is None:
            count -= 1
            yield attempt.puzzle


def can_be_solved(draft, **changes):
    return fewest_moves(replace(draft, opening=draft.opening._replace(**changes)).start()) is not None


@pytest.mark.parametrize(
    ("line", "cause", "spots", "wishes", "lacking"),
    [
        ("line rrr 0y rr", Cause.MISSING, (), ((0, 0),), 0),
        ("line rry 0yoy rrro", Cause.MISSING, (), ((0, 2),), 0),
        ("line yrr 0y r", Cause.SHORT, (), (), 2),
        ("line gyg 0y rr", Cause.GREY, (2,), (), 0),
        ("line ygg 0y rrr", Cause.GREY, (1, 2), (), 0),
        ("fence ggooyrooy 1oy,0r rrrrrr", Cause.GREY, (1,), (), 0),
        ("twins rrrryr 0y rrr", Cause.UNREACHABLE, (4,), ((0, 0),), 0),
    ],
)
def test_the_cause_is_named(line, cause, spots, wishes, lacking):
    finding = finish(diagnose(start(line).puzzle))
    assert finding[:4] == (cause, spots, wishes, lacking)


def test_without_a_cause_one_change_is_offered_or_else_fewer_wishes():
    finding = finish(diagnose(start("hash rrgrogryrrooyryo 7o,6y rrrr").puzzle))
    assert (finding.cause, finding.mended.opening.chips) == (Cause.UNKNOWN, "rrorogryrrooyryo")
    finding = finish(diagnose(start("hash yyyryygrgrrggryr 6yy,4rr rrry").puzzle))
    assert (finding.cause, finding.mended.opening.wishes) == (Cause.TOO_MANY, ("y", "r"))
    assert decode(encode(finding.mended)).par


def test_every_claim_is_true_and_every_offer_works():
    seen = Counter()
    for draft in impossible_drafts(90):
        cause, spots, wishes, lacking, mended = finish(diagnose(draft))
        seen[cause] += 1
        chips, hand, places, wished, _ = draft.opening
        colours = [wished[dragon][index] for dragon, index in wishes]
        if mended:
            assert decode(encode(mended)).par == fewest_moves(mended.start())
        match cause:
            case Cause.MISSING:
                assert "".join(wished).count(colours[0]) - (chips + hand).count(colours[0]) == len(wishes)
            case Cause.SHORT:
                assert len(hand) + lacking <= MOST_IN_HAND
                assert not can_be_solved(draft, hand=hand + "r" * (lacking - 1))
            case Cause.GREY:
                assert {chips[spot] for spot in spots} == {"g"}
                assert can_be_solved(
                    draft, chips="".join("r" if i in spots else c for i, c in enumerate(chips))
                )
            case Cause.UNREACHABLE:
                alone = tuple(colours[0] if dragon == wishes[0][0] else "" for dragon in range(len(places)))
                other = "o" if colours[0] == "r" else "r"
                easy = {"chips": chips.replace("g", other), "hand": hand.ljust(MOST_IN_HAND, other)}
                assert not can_be_solved(draft, wishes=alone, **easy)
            case Cause.TOO_MANY:
                assert len(edits.every_wish(mended)) == len(edits.every_wish(draft)) - len(wishes)
            case Cause.UNKNOWN:
                assert mended, draft
    assert set(seen) >= set(Cause) - {Cause.TOO_MANY, Cause.UNKNOWN}, seen
