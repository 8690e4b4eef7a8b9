"""Playing a puzzle."""

import random
from contextlib import suppress
from datetime import date
from itertools import pairwise, product

import pytest

from game.core import IllegalMove, Place, Push
from game.present.island.progress import Progress
from game.present.island.puzzle.advisor import PuzzleAdvisor
from game.present.island.puzzle.solving import Solving
from game.puzzles import CHAPTERS, PUZZLES, daily, solve
from tests.present.island.playing import (
    LONG,
    NAMES,
    WALK,
    arrived,
    detour,
    first_moves,
    hatch,
    key_of,
    moves_of,
    play,
    shown_stars,
    stars_in,
    stored,
    visit,
)
from tests.present.tablet import Tablet
from tests.puzzles.attempts import DATES, after, random_attempts


def look(tablet):
    return [(node.style, node.attributes["class"]) for node in tablet.having("disc") if "disc" in node.key]


def pointed_at(tablet):
    x, y = tablet.box_of("pointer").middle
    buttons = (node for node in tablet.root.walk() if node.tag == "button")
    return next(node.key for node in buttons if tablet.box_of(node.key).holds(x, y))


def test_the_whole_journey_wins_every_star_outfit_and_baby_and_ends_with_a_party():
    tablet, outfits = visit(more="&speed=instant").tap(f"puzzle-{NAMES[0]}"), []
    for name, puzzle in PUZZLES.items():
        assert (tablet.phase, moves_of(tablet)) == ("puzzle", 0) and tablet.address.endswith(f"puzzle={name}")
        play(tablet, *puzzle.solution)
        assert tablet.phase == "solved"
        assert tablet.told[-1] == (
            "solved",
            {"puzzle": name, "moves": puzzle.par, "par": puzzle.par, "stars": 3},
        )
        if tablet.tap("next").phase == "hatching":
            outfits.append((name, hatch(tablet).app.dragons["green"].outfit))
    assert [name for name, _ in outfits] == [chapter.names[-1] for chapter in CHAPTERS]
    assert len({outfit for _, outfit in outfits}) == len(CHAPTERS)
    assert (tablet.phase, len(tablet.having("baby"))) == ("ending", len(CHAPTERS))
    assert tablet.tap("island").text_of("tally") == str(3 * len(PUZZLES))


def test_next_goes_to_the_next_unsolved_puzzle():
    tablet = visit(NAMES[1], stored(dict.fromkeys(NAMES[2:5], 1)))
    assert play(tablet, *PUZZLES[NAMES[1]].solution).tap("next").address == f"?puzzle={NAMES[5]}"


def test_a_star_that_was_won_earlier_is_never_crossed_out():
    name, moves = detour()
    tablet = play(visit(name, stored({name: 7})).tap("hint"), *moves)
    assert (len(tablet.having("star-won")), tablet.having("lost"), tablet.having("passed")) == (3, [], [])


def test_in_the_first_puzzle_a_touched_chip_answers_and_points_to_the_arrow():
    tablet = visit("1-1", stored({"1-1": 1}))
    assert not tablet.root.find("pointer")
    tablet.tap("spot0")
    assert (tablet.sounds[-1], pointed_at(tablet), moves_of(tablet)) == ("pop", "channel1", 0)
    assert tablet.tap("channel1").told[-1][1]["stars"] == 3


def test_elsewhere_a_touched_chip_gives_nothing_away():
    tablet = visit("3-4").tap("spot0")
    assert (tablet.sounds[-1], tablet.root.find("pointer")) == ("pop", None)


def test_whatever_looks_like_advice_is_right():
    """A chip or an arrow on the card, or a pointing hand, all along every puzzle's solution."""
    tablet = visit()
    progress, advised = Progress(tablet.app.dragons), 0
    for puzzle in (*PUZZLES, *map(date.isoformat, DATES[:14])):
        solving = Solving(puzzle, progress, tablet, lambda: None)
        advisor = PuzzleAdvisor(solving, tablet.app.dragons.cast(), 0, tablet.app.texts)
        for move in solving.puzzle.solution:
            advice, attempt = advisor.advice(hinting=False, walking=False), solving.attempt
            signs = " ".join(p for p in advice.caption.pictures if isinstance(p, str) and "lost" not in p)
            if "chip-" in signs or "arrow" in signs:
                assert advisor.teaches and ("chip-" not in signs or f"chip-{move.chip}" in signs), puzzle
            if advice.move:
                advised += 1
                assert solve(attempt.play(advice.move)[0]) is not None, puzzle
            solving.play(move)
    assert advised >= len(CHAPTERS)


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.idea)
def test_following_the_hand_teaches_a_chapter_and_costs_no_star(chapter):
    puzzle = PUZZLES[chapter.names[0]]
    tablet = visit(puzzle.name)
    assert tablet.spoken == [tablet.app.texts(f"idea.{chapter.idea}")]
    while tablet.root.find("pointer"):
        tablet.tap(pointed_at(tablet))
    assert moves_of(tablet) == max(1, puzzle.par - 1)
    play(tablet, *puzzle.solution[moves_of(tablet) :])
    assert tablet.told[-1][1]["stars"] == 3
    assert not tablet.tap("restart").root.find("pointer")


def test_hints_lead_the_shortest_way_from_where_the_child_is():
    name, moves = detour()
    tablet = play(visit(name), moves[0])
    while tablet.phase == "puzzle":
        tablet.tap(pointed_at(tablet.tap("hint")))
    assert (moves_of(tablet), tablet.told[-1][1]["stars"]) == (len(moves), 1)


def test_a_hint_can_move_the_dragon():
    tablet = visit(WALK).tap("hint")
    tablet.tap(pointed_at(tablet))
    assert key_of(tablet, data_action="walk") == f"walk{PUZZLES[WALK].solution[0].channel}"


def test_stars_are_won_one_by_one_and_never_lost():
    name, moves = detour()
    tablet = play(visit(name), *moves)
    assert stars_in(tablet.storage) == {"green": {name: 3}}
    play(tablet.tap("restart", "hint"), *moves)
    assert (tablet.told[-1][1]["stars"], len(tablet.having("star-won"))) == (1, 2)
    play(tablet.tap("restart", "hint"), *PUZZLES[name].solution)
    assert shown_stars(tablet.tap("island"), name) == 3


def test_a_reload_resumes_and_remembers_the_hint():
    first, second, *rest = PUZZLES[LONG].solution
    tablet = play(visit(LONG).tap("hint"), first).wait()
    tablet.tap(key_of(tablet, data_chip=second.chip.value)).press(f"channel{second.channel}")
    again = arrived(tablet.after_a_frame().reloaded())  # in mid-push
    assert (moves_of(again), look(again)) == (2, look(tablet.wait()))
    play(again.tap("undo"), second, *rest)
    assert again.told[-1][1]["stars"] == 2


def test_a_solved_puzzle_comes_back_solved_until_it_is_begun_again():
    solution = PUZZLES[LONG].solution
    again = arrived(play(visit(LONG).tap("hint"), *solution).reloaded())
    assert (again.phase, moves_of(again), len(again.having("star-won"))) == ("solved", len(solution), 2)
    assert arrived(again.tap("restart").reloaded()).phase == "puzzle"
    assert play(again, *solution).tap("island", f"puzzle-{LONG}").phase == "puzzle"


@pytest.mark.parametrize("moves", ["?!", "r", "r9", "g0" * 50])
def test_stored_moves_that_make_no_sense_begin_the_puzzle_anew(moves):
    storage = stored({}, unfinished={"green": {LONG: {"moves": moves, "hinted": False}}})
    assert play(visit(LONG, storage), *PUZZLES[LONG].solution).phase == "solved"


@pytest.mark.parametrize("name", [LONG, WALK])
def test_undo_goes_back_to_the_start_and_takes_back_a_restart(name):
    tablet, looks = visit(name), []
    for move in PUZZLES[name].solution[:-1]:
        looks.append(look(tablet))
        play(tablet, move)
    last = look(tablet)
    assert (look(tablet.tap("restart")), moves_of(tablet)) == (looks[0], 0)
    assert look(tablet.tap("undo")) == last
    while looks:
        assert look(tablet.tap("undo")) == looks.pop()
    assert (moves_of(tablet.tap("undo")), tablet.root.find("undo").attributes["aria_disabled"]) == (0, True)


@pytest.mark.parametrize(
    "wanted",
    [lambda after: after.spoilt, lambda after: not after.is_over and solve(after) is None],
    ids=["spoilt", "out of reach"],
)
def test_a_puzzle_that_cannot_be_solved_offers_undo_at_no_cost(wanted):
    name, move, _ = first_moves(wanted)
    tablet = play(visit(name), move).let_pass(100)
    assert (pointed_at(tablet), "go back" in tablet.spoken[-1]) == ("undo", True)
    assert pointed_at(tablet.tap("hint")) == "undo"
    assert not tablet.tap("undo").let_pass(100).root.find("pointer")
    assert play(tablet, *PUZZLES[name].solution).told[-1][1]["stars"] == 3


@pytest.mark.parametrize("name", ["3-1", "3-4", "6-7", "2027-03-01"])
def test_from_chapter_3_on_a_dead_end_is_told_only_as_a_hint(name):
    puzzle = PUZZLES.get(name) or daily(date.fromisoformat(name))
    moves = next(
        moves
        for count in (1, 2, 3)
        for moves in product(puzzle.start().legal_moves(), repeat=count)
        if is_dead_end(puzzle, moves)
    )
    tablet = play(visit(name), *moves).let_pass(1000).tap(f"channel{puzzle.start().places[0]}")
    assert not tablet.having("offered") and not any("go back" in line for line in tablet.spoken)
    assert (pointed_at(tablet.tap("hint")), "not this way" in tablet.spoken[-1]) == ("undo", True)
    play(tablet.tap("restart"), *puzzle.solution)
    assert tablet.told[-1][1]["stars"] == 3


def test_the_warning_stays_over_undo_and_reload_until_a_solution_is_left():
    puzzle = PUZZLES["3-4"]
    attempts = next(
        attempts
        for seed in range(99)
        if (attempts := random_attempts(puzzle, seed))[-1].spoilt
        and len(attempts) > 3
        and not solve(attempts[-3])
    )
    moves = [next(m for m in a.legal_moves() if a.play(m)[0] == b) for a, b in pairwise(attempts)]
    tablet = play(visit(puzzle.name), *moves)
    for attempt in reversed(attempts[:-1]):
        is_dead = solve(attempt) is None
        assert bool(tablet.tap("undo").having("offered")) == is_dead
        assert bool(arrived(tablet.reloaded()).having("offered")) == is_dead
        assert ("go back" in tablet.text_of("caption")) == is_dead
    assert play(tablet, *puzzle.solution).told[-1][1]["stars"] == 3


def test_the_eye_comes_with_a_push_and_a_hint_outlasts_it_and_a_dialog():
    tablet = visit(LONG)
    assert not tablet.root.find("watch")
    play(tablet, PUZZLES[LONG].solution[0]).tap("hint")
    hint = tablet.text_of("caption"), pointed_at(tablet), sorted(look(tablet.let_pass(3000)))
    assert not tablet.press("watch").let_pass(600).root.find("pointer")
    for keys in ((), ("settings", "close")):
        tablet.tap(*keys)
        assert (tablet.text_of("caption"), pointed_at(tablet), sorted(look(tablet))) == hint
    assert moves_of(tablet) == 1


def is_dead_end(puzzle, moves):
    with suppress(IllegalMove):
        attempt = after(puzzle.start(), moves)
        return not attempt.is_over and solve(attempt) is None


def test_no_tap_or_interruption_breaks_a_puzzle():
    chance = random.Random(1)
    for name in (NAMES[0], WALK, NAMES[-1], "daily"):
        tablet = visit(name)
        for _ in range(150):
            keys = [node.key for node in tablet.root.walk() if node.tag == "button"]
            tablet.press(chance.choice([key for key in keys if key not in ("island", "settings", "next")]))
            tablet.let_pass(chance.choice([0, 100, 400, 2000]))
            if chance.random() < 0.1:
                tablet.app.set_hidden(True)
                tablet.app.set_hidden(False)
        tablet.wait()
        if tablet.phase == "puzzle":
            again = arrived(tablet.reloaded())
            assert (moves_of(again), look(again)) == (moves_of(tablet), look(tablet))


def test_a_dragon_that_is_fixed_takes_no_move():
    place = PUZZLES[LONG].start().places[0]
    assert moves_of(visit(LONG).tap(f"channel{place}")) == 0


def test_the_walker_walks_only_after_it_was_tapped():
    start = PUZZLES[WALK].start()
    walk, channel = f"walk{start.places[start.walker]}", start.free_channels[0]
    for taps, kind in ((1, Place), (2, Push)):
        tablet = visit(WALK).tap(*[walk] * taps, f"channel{channel}")
        assert (moves_of(tablet), len(tablet.having("held"))) == (1, len(start.hand) - (kind is Push))


def test_the_egg_hatches_once_when_the_last_gap_of_a_chapter_is_closed():
    names = CHAPTERS[0].names
    tablet = visit(names[1], stored(dict.fromkeys({*names} - {names[1]}, 1), "pink"))
    play(tablet, *PUZZLES[names[1]].solution)
    assert tablet.app.dragons["pink"].outfit == "flowers"  # before anything is shown
    assert hatch(tablet.tap("egg")).app.dragons["pink"].babies == (6,)
    assert not play(visit(names[1], tablet.storage).tap("restart"), *PUZZLES[names[1]].solution).root.find(
        "egg"
    )


@pytest.mark.parametrize("name", ["7-1", "2-11", "2027-02-30", "<b>"])
def test_an_unknown_puzzle_leads_to_the_map_with_a_notice(name):
    tablet = visit(name)
    assert (tablet.phase, bool(tablet.having("stone"))) == ("island", True)
    assert "“puzzle” wasn’t understood" in tablet.text_of("notice")


def test_two_embedded_games_keep_their_own_moves_and_take_over_those_of_an_earlier_release(monkeypatch):
    first, second, *_ = PUZZLES[LONG].solution
    storage = play(visit(LONG), first).storage
    monkeypatch.setattr(Tablet, "embedded", True)

    def tag(slot):
        monkeypatch.setattr(Tablet, "slot", slot)
        return visit(LONG, storage)

    assert moves_of(play(tag("a"), second)) == 2
    assert moves_of(tag("b").tap("undo")) == 0
    assert (moves_of(tag("a")), moves_of(tag("b"))) == (2, 0)


def test_an_older_tab_catches_up_when_it_is_shown_or_touched():
    first, second, *rest = PUZZLES[LONG].solution
    shown = visit(LONG)
    touched, newer = visit(LONG, shown.storage), play(visit(LONG, shown.storage), first, second)
    shown.app.set_hidden(True)
    shown.app.set_hidden(False)
    touched.tap(f"channel{first.channel}")
    for older in (shown.wait(), touched):
        assert (moves_of(older), sorted(look(older))) == (2, sorted(look(newer)))
        assert "another tab" in older.text_of("notice")
    assert play(shown, *rest).phase == "solved"


def test_a_screen_reader_hears_every_chip_and_wish():
    start, tablet = PUZZLES[LONG].start(), visit(LONG)
    labels = " ".join(node.attributes["aria_label"] for node in tablet.having("channel"))
    assert sum(labels.count(chip) for chip in ("red", "orange", "yellow", "grey")) == 2 * sum(
        map(len, start.puzzle.crater.rows)
    )
    assert all(chip in tablet.announced[0] for wishes in start.wishes for chip in wishes)
