"""What the dragons say, when, and where."""

import pytest

from game.core import Dropped
from game.present.boardgame.play.advisor import WAITING
from game.present.ui.nodes import Button
from tests.present.sizes import inside, overlap
from tests.present.tablet import TWO, Storage, Tablet, box_of

PROMPT = "Moss, push the chips in!"


def on_dragon(tablet, seat):
    place = tablet.game.places[seat]
    return f"stroke{seat}" if place is None else f"channel{place}"


def test_the_prompt_goes_when_the_child_acts_and_returns_after_one_wait():
    tablet = Tablet(TWO).play_until("push").wait()
    assert tablet.text_of("caption") == tablet.spoken[-1] == PROMPT
    assert not tablet.press(tablet.next_key()).let_pass(20).having("speech")
    assert not tablet.wait().let_pass(WAITING - 500).having("speech")
    tablet.spoken.clear()
    assert (tablet.let_pass(600).text_of("caption"), tablet.spoken) == (PROMPT, [PROMPT])
    assert tablet.clock.timers == {}


def test_a_tap_on_a_dragon_rattles_it_and_only_the_one_that_must_act_speaks():
    tablet = Tablet(TWO).play_until("push").play_moves(1).wait()
    for seat, line in ((1, ""), (0, PROMPT)):
        assert tablet.box_of(on_dragon(tablet, seat)).holds(*tablet.box_of(f"dragon{seat}").middle)
        tablet.sounds.clear()
        assert tablet.tap(on_dragon(tablet, seat)).text_of("caption") == line
        assert len(tablet.sounds) == 1


def test_a_computer_plays_without_a_bubble_unless_it_is_tapped():
    tablet = Tablet("players=easy,human&seed=7").let_pass(300)
    assert tablet.busy and not tablet.having("speech")
    assert tablet.press("stroke0").text_of("caption") == "Moss is playing…"


def test_when_two_chips_drop_both_are_told():
    tablet = Tablet("players=human,human,human,human&seed=3&speed=instant")
    drops = []
    while len(drops) < 2:
        known = len(tablet.game.history)
        drops = [e for e in tablet.play_moves(1).game.history[known:] if isinstance(e, Dropped)]
    pictured = [node.attributes["class"] for node in tablet.having("picture")]
    assert [name.rpartition("-")[2] for name in pictured if "chip-" in name] == [drop.chip for drop in drops]
    assert tablet.text_of("caption").count(".") == len(drops)


def test_a_bubble_keeps_off_every_eater_and_its_flame():
    tablet, seen = Tablet("players=human,human,human,human&seed=3&speed=fast"), 0
    dragons = tablet.screen.board.dragons
    for _ in range(30):
        tablet.play_moves(1)
        for speech in tablet.having("speech"):
            seen += bool(dragons.stages())
            assert all(overlap(box_of(speech), stage) < 0.2 for stage in dragons.stages())
    assert seen >= 2


def test_on_the_little_volcano_the_channel_opposite_a_dragon_is_closed_and_says_why():
    tablet = Tablet(TWO + "&volcano=little").tap("roll", "channel0")
    closed = f"channel{tablet.game.view().plan.across[0]}"
    assert (len(tablet.having("to-place")), tablet.root.find(closed).attributes["aria_disabled"]) == (6, True)
    assert "other end" in tablet.tap(closed).text_of("caption")


def test_a_notice_joins_the_prompt_in_the_bubble_for_a_while():
    tablet = Tablet(TWO + "&plyers=3").wait()
    (speech,) = tablet.having("speech")
    assert tablet.text_of("caption") == "Moss, roll the die!"
    assert tablet.having("notice")[0] in speech.walk() and not tablet.having("notices")
    assert not tablet.let_pass(10_000).having("notice")


def test_only_a_team_has_a_heart_in_everyones_colours_at_each_nest():
    hearts = Tablet("players=human,easy,human&team=on").having("heart")
    assert [len(heart.children) for heart in hearts] == [3, 3, 3]
    assert not Tablet(TWO).having("heart")


@pytest.mark.parametrize("size", [(1024, 768), (768, 1024), (390, 844), (360, 640), (640, 360)], ids=str)
@pytest.mark.parametrize(
    ("query", "least_font"),
    [("", 0), ("&mode=table", 0), ("&volcano=little", 0), ("&lang=de", 24), ("&lang=de&mode=table", 24)],
)
def test_a_bubble_covers_nothing_that_is_needed(size, query, least_font):
    tablet = Tablet(f"players=human,human,human&seed=5&speed=instant&lessons=on{query}", size=size)
    tablet.least_font = least_font
    tablet.tap("roll")
    for _ in range(12):
        tablet.tap(on_dragon(tablet, tablet.game.to_move))
        (speech,), layout = tablet.having("speech"), tablet.screen._shore.layout
        usable = [node for name in ("next", "held", "crater", "round") for node in tablet.having(name)]
        needed = [*layout.board.windows, *map(box_of, usable)]
        assert inside(box_of(speech), layout.screen)
        assert max(overlap(box_of(speech), box) for box in needed) < 0.2
        assert float(tablet.root.find("words").style.partition("font-size:")[2][:4]) >= least_font
        assert tablet.having("pictures") or least_font or (speech.key == "next" and min(size) == 360)
        tablet.play_moves(1)


@pytest.mark.parametrize("ms", [20, 1500])
def test_any_tap_during_the_last_move_still_leads_to_the_result(ms):
    game = f"{TWO}&volcano=little&speed="
    tablet = Tablet(game + "instant")
    while tablet.wait().phase != "over":
        before, last = Storage(tablet.storage), tablet.next_key()
        tablet.tap(last)

    def ending():
        return Tablet(game + "normal", Storage(before)).wait().press(last).let_pass(ms)

    keys = [node.key for node in ending().root.walk() if isinstance(node, Button)]
    assert "stroke0" in keys
    for key in keys:
        tablet = ending().press(key).wait()
        assert (tablet.tap("close") if tablet.having("sheet") else tablet).phase == "over"
