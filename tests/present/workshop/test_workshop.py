"""Making, keeping and sending a puzzle."""

import json
import random
from itertools import combinations

import pytest

from game.present.ui.texts import LANGUAGES
from game.present.workshop.layout import WorkshopLayout
from game.present.workshop.workbench import SHELF_SIZE
from game.puzzles import PUZZLES, decode, encode
from game.puzzles.code import read_code, seal
from game.puzzles.craters import NAMES, crater
from game.puzzles.notation import write_puzzle
from tests.present.island.playing import arrived, moves_of, play, stored
from tests.present.sizes import SCREENS, inside, overlap
from tests.present.tablet import Storage, Tablet, box_of
from tests.puzzles.attempts import DEEP, start
from tools import ROOT

KEY = "lecker-lava:workshop"
CODES = [encode(puzzle) for puzzle in PUZZLES.values()]
CODE = encode(PUZZLES["5-6"])


def workshop(storage=None, more="", **options):
    return arrived(Tablet(f"screen=workshop{more}", storage, **options))


def holding(draft="", shelf=()):
    drafts = [encode(start(draft).puzzle)] if draft else []
    record = {"version": 1, "drafts": {"green": drafts}, "shelf": {"green": shelf}}
    return Storage({KEY: json.dumps(record)})


def line(tablet):
    return write_puzzle(tablet.screen.draft).strip()


def verdict(tablet):
    def shown():
        return tablet.root.find("verdict").attributes

    tablet.wait(lambda: shown()["data_verdict"] in ("solvable", "too-big") or shown()["data_cause"])
    return shown()["data_verdict"], shown()["aria_label"]


def shelf(tablet):
    return json.loads(tablet.storage[KEY])["shelf"]["green"]


def test_it_opens_on_a_small_solvable_puzzle():
    tablet = workshop(stored({}, "pink"))
    assert (tablet.phase, tablet.marks["data-whose"], tablet.address) == (
        "workshop",
        "pink",
        "?screen=workshop",
    )
    assert verdict(tablet) == ("solvable", "It works, in 2 moves!")
    assert tablet.tap("home").phase == "setup"


def test_every_edit_is_shown_outlasts_a_reload_and_can_be_undone():
    tablet, lines = workshop(), []
    for key, after in [
        ("spot1", "plus oyyrg 1y rrrr"),
        ("hand0", "plus oyyrg 1y yrrr"),
        ("hand4", "plus oyyrg 1y yrrrr"),
        ("less-hand", "plus oyyrg 1y yrrr"),
        ("wish0", "plus oyyrg 1o yrrr"),
        ("wish1", "plus oyyrg 1oy yrrr"),
        ("channel2", "plus oyyrg 2oy yrrr"),
        ("more-dragons", "plus oyyrg 2oy,1y yrrr"),
        ("walker", "plus oyyrg 2oy,1y* yrrr"),
        ("less-wish", "plus oyyrg 2oy yrrr"),
        ("less-wish", "plus oyyrg 2o yrrr"),
    ]:
        lines.append(line(tablet))
        assert line(tablet.tap(key)) == after
    lines.append(line(tablet))
    lines.append(line(tablet.tap("craters", "crater-hook")))
    tablet = arrived(tablet.tap("surprise").reloaded())
    while lines:
        assert line(tablet.tap("undo")) == lines.pop()
    assert tablet.root.find("undo").attributes["aria_disabled"]


def test_a_carried_dragon_changes_places_with_another_and_returns_from_nowhere():
    tablet = workshop(holding("plus oryrg 1y,2o rrrr"))

    def carry(channel, to):
        key, gestures = f"channel{channel}", tablet.wait().gestures
        gestures.down(1, key, *tablet.box_of(key).middle, tablet.now)
        gestures.move(1, *to)
        gestures.up(1, key, tablet.now)
        return line(tablet.let_pass(1000)).split()[2]

    assert carry(2, tablet.box_of("channel1").middle) == "2y,1o"
    assert carry(1, tablet.box_of("channel0").middle) == "2y,0o"
    assert carry(0, (1, 1)) == "2y,0o"


@pytest.mark.parametrize(
    ("draft", "kind", "words"),
    [
        ("line rry 0y rr", "solvable", "in one move"),
        ("line rrr 0y rr", "impossible", "Not enough yellow"),
        ("line yrr 0y rr", "impossible", "more chips"),
        ("line ryg 0y rr", "impossible", "Grey is in the way"),
        ("twins rrrryr 0y rrr", "impossible", "Yellow can’t get to"),
        ("hash rrgrogryrrooyryo 7o,6y rrrr", "impossible", "One change helps"),
        ("hash yyyryygrgrrggryr 6yy,4rr rrry", "impossible", "Too many wishes"),
        (DEEP, "too-big", "too big"),
    ],
)
def test_the_dragon_says_what_the_search_found_and_only_a_solvable_puzzle_leaves(draft, kind, words):
    tablet = workshop(holding(draft))
    assert verdict(tablet)[0] == kind and words in verdict(tablet)[1]
    assert bool(getattr(tablet.tap("share"), "shared", None)) == (kind == "solvable")
    assert bool(tablet.having("blame")) == (kind == "impossible")
    assert (tablet.tap("try").phase == "puzzle") == (kind == "solvable")
    if kind == "impossible":  # that was the wand
        assert (verdict(tablet)[0], line(tablet.tap("undo"))) == ("solvable", draft)


def test_the_mark_lies_on_the_grey_chip_that_is_in_the_way():
    tablet = workshop(holding("line gyg 0y rr"), size=(320, 568))
    verdict(tablet)
    (mark,) = tablet.having("blame")
    assert box_of(mark).middle == pytest.approx(tablet.box_of("spot2").middle, abs=0.2)


def test_an_edit_during_the_search_is_taken_and_starts_it_again():
    tablet = workshop(holding(DEEP))
    assert tablet.root.find("verdict").attributes["data_verdict"] == "thinking"
    assert verdict(tablet.tap(*["less-hand"] * 5))[0] == "impossible"


@pytest.mark.parametrize("name", NAMES)
def test_every_crater_begins_solvable(name):
    assert verdict(workshop().tap("craters", f"crater-{name}")) == ("solvable", "It works, in 2 moves!")


def test_a_puzzle_is_tried_at_once_and_shows_its_stars_but_adds_none():
    tablet = workshop().tap("surprise")
    draft = line(tablet)
    assert verdict(tablet)[0] == "solvable"
    puzzle = decode(tablet.screen.draft.name)
    assert len(play(tablet.tap("try"), *puzzle.solution).having("star-won")) == 3
    assert (line(tablet.tap("next")), tablet.app.dragons["green"].stars) == (draft, {})


def test_a_made_puzzle_keeps_its_moves_its_hint_and_its_result_over_a_reload():
    first, *rest = decode(CODE).solution
    tablet = arrived(play(arrived(Tablet(f"#puzzle={CODE}")).tap("hint"), first).reloaded())
    assert moves_of(tablet) == 1
    tablet = arrived(play(tablet, *rest).reloaded())
    assert (tablet.phase, len(tablet.having("star-won"))) == ("solved", 2)


def test_two_workshops_keep_their_own_drafts_and_undo_steps():
    one = workshop().tap("spot1")
    two = workshop(one.storage).tap("hand0")
    one.app.set_hidden(True)
    one.app.set_hidden(False)
    assert (line(one.tap("wish0")), line(two.tap("hand1"))) == ("plus oyyrg 1o rrrr", "plus oyyrg 1y yyrr")
    assert one.screen.draft.name in json.loads(one.storage[KEY])["drafts"]["green"]
    one, two = arrived(one.reloaded()), arrived(two.reloaded())
    assert (line(one), line(two)) == ("plus oyyrg 1o rrrr", "plus oyyrg 1y yyrr")
    assert (line(one.tap("undo")), line(two.tap("undo"))) == ("plus oyyrg 1y rrrr", "plus oyyrg 1y yrrr")


def test_two_workshops_that_give_up_the_same_puzzle_do_not_overfill_the_shelf():
    one = workshop(holding(shelf=CODES[:SHELF_SIZE])).tap("spot1", "shelve", "kept0")
    two = workshop(one.storage).tap("hand0", "shelve", "kept0", "remove")
    assert len(shelf(one.tap("remove"))) == SHELF_SIZE and "Which puzzle may go" in one.text_of("advice")
    assert shelf(one.tap("kept1", "remove")) == [
        one.screen.draft.name,
        two.screen.draft.name,
        *CODES[2:SHELF_SIZE],
    ]


def test_it_is_sent_by_the_share_sheet_or_the_clipboard_or_by_hand():
    tablet = workshop()
    link = f"https://lava.test/#puzzle={tablet.screen.draft.name}"
    assert (tablet.tap("share").shared, tablet.clipboard) == (link, None)
    tablet.may_share = False
    assert tablet.tap("share").clipboard == link and "copied" in tablet.text_of("notice")
    tablet.may_copy = False
    assert tablet.tap("share").text_of("to-copy") == link


@pytest.mark.parametrize(
    "address",
    [
        f"#puzzle={CODE}",
        f"?puzzle={CODE}",
        f"#PUZZLE%3D{CODE.upper()}.",
        f"#puzzle={CODE[:9]} {CODE[9:]} 4 you!",
    ],
)
def test_a_link_opens_with_par_and_hints(address):
    tablet = arrived(Tablet(address))
    assert (tablet.phase, tablet.address[1:], len(tablet.having("bead"))) == ("puzzle", f"puzzle={CODE}", 5)
    assert tablet.depth == 0 and tablet.tap("hint").root.find("pointer")
    tablet = play(arrived(tablet.reloaded()), *decode(CODE).solution)
    assert tablet.told[-1] == ("solved", {"puzzle": CODE, "moves": 5, "par": 5, "stars": 2})


def test_a_received_puzzle_can_be_kept_and_changed_and_ones_own_draft_is_not_lost():
    tablet = arrived(Tablet(f"#puzzle={CODE}", holding("line rry 0y rr"))).tap("shelve", "change")
    assert (shelf(tablet), tablet.screen.draft.name) == ([CODE], CODE)
    assert line(tablet.tap("undo")) == "line rry 0y rr"


def test_a_hint_gives_up_where_a_wrong_move_has_made_the_search_too_long(monkeypatch):
    monkeypatch.setattr("game.present.island.puzzle.solving.HINT_BUDGET", 1)
    tablet = arrived(Tablet(f"#puzzle={CODE}"))
    play(tablet, decode(CODE).start().legal_moves()[-1]).tap("hint")
    assert "can’t see a way" in tablet.spoken[-1] and moves_of(tablet.tap("undo")) == 0


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (CODE[:-3], "damaged"),
        ("<img src=x onerror=alert(1)>", "damaged"),
        (seal("0", version=2), "newer"),
        ("lava" + "0" * 5000, "too long"),
        (encode(start("line ryg 0y rr").puzzle), "can’t be solved"),
        (encode(start(DEEP).puzzle), "too big"),
    ],
    ids=range(6),
)
def test_a_bad_link_gets_a_message_and_changes_nothing(code, words):
    storage = holding("line rry 0y rr", CODES[:2])
    before = dict(storage)
    tablet = arrived(Tablet(f"#puzzle={code}", storage))
    assert (tablet.phase, words in tablet.text_of("advice"), storage) == ("bad-link", True, before)
    assert tablet.tap("island").phase == "island"


def test_a_full_shelf_asks_what_may_go():
    tablet = workshop(holding(shelf=CODES[: SHELF_SIZE - 1])).tap("shelve")
    first = tablet.screen.draft.name
    full = [first, *CODES[: SHELF_SIZE - 1]]
    assert shelf(tablet) == full
    tablet.let_pass(1000).tap("spot1", "shelve")
    assert "Which puzzle may go" in tablet.text_of("advice")
    assert shelf(tablet.tap("kept1", "spare")) == full
    assert shelf(tablet.tap("kept1", "remove")) == [tablet.screen.draft.name, first, *full[2:]]


def test_a_kept_puzzle_is_taken_down_or_thrown_away():
    tablet = workshop(holding(shelf=CODES[:3])).tap("shelf", "kept1")
    assert (tablet.screen.draft.name, shelf(tablet)) == (CODES[1], CODES[:3])
    assert shelf(tablet.tap("shelf", "clear", "kept0", "remove")) == CODES[1:3]


def test_two_tabs_keep_both_puzzles_and_each_dragon_has_its_own_shelf():
    older = workshop()
    newer = workshop(older.storage).tap("spot1", "shelve")
    assert shelf(older.tap("shelve")) == [older.screen.draft.name, newer.screen.draft.name]
    older.app.dragons.choose("blue")
    assert "Tap the heart" in workshop(older.storage).tap("shelf").text_of("advice")


def test_a_damaged_code_costs_only_itself_and_a_newer_one_stays():
    newer = seal("0", version=2)
    tablet = workshop(holding(shelf=[CODES[0], 7, CODES[1][:-1], newer]))
    assert (shelf(tablet), "set aside" in tablet.text_of("notice")) == ([CODES[0], newer], True)
    assert len(tablet.tap("shelf").having("tile")) == 1


def test_the_stored_sample_opens():
    tablet = workshop(Storage({KEY: (ROOT / "tests/present/workshop/workshop-1.json").read_text("utf-8")}))
    assert (line(tablet), len(tablet.tap("shelf").having("tile"))) == ("plus oyyrg 1y* rrrr", 2)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_tap_or_interruption_breaks_it(lang):
    chance, tablet = random.Random(lang), workshop(more=f"&lang={lang}")
    for _ in range(150):
        top = tablet.having("sheet") or [tablet.root]
        keys = [
            n.key for n in top[0].walk() if n.tag == "button" and n.key not in ("island", "home", "settings")
        ]
        tablet.press(chance.choice(keys)).let_pass(chance.choice([0, 100, 500]))
        if chance.random() < 0.1:
            tablet.app.set_hidden(True)
            tablet.app.set_hidden(False)
    drafts = json.loads(tablet.storage[KEY])["drafts"]["green"]
    assert len({read_code(code).opening for code in drafts}) > 5


@pytest.mark.parametrize("screen", SCREENS, ids=lambda screen: "{2}x{3}".format(*screen))
def test_every_crater_fits_every_screen(screen):
    for name in NAMES:
        at = WorkshopLayout(screen, crater(name).plan)
        tools = at.home, at.craters, at.surprise, at.shelf, at.undo, at.settings, at.keep, at.play, at.share
        channels = map(at.board.button, at.board.plan.channels)
        buttons = [*tools, *at.dragon_cells, *at.hand_cells, *channels, at.verdict]
        assert all(inside(box, screen) and min(box[2:]) >= 43.99 for box in buttons), name
        assert max(overlap(a, b) for a, b in combinations(buttons, 2)) < 0.5, name
