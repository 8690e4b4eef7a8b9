"""What the dragons say, when, and where."""

import json
import re
from collections import defaultdict
from itertools import product
from types import SimpleNamespace

import pytest

from game.core import CLASSIC, Dropped
from game.present.board.bubble import WayOn, bubble
from game.present.board.card import Caption
from game.present.boardgame.play.advisor import WAITING
from game.present.boardgame.shore.layout import ShoreLayout
from game.present.family.dragons import Look
from game.present.ui.geometry import Box
from game.present.ui.nodes import Button
from game.present.ui.texts import ASSETS
from tests.present.sizes import MAIN_SIZES, inside, overlap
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


def sayings(lang):
    """The longest line of each kind that a bubble shows, with a long name, a chip and a beach thing."""
    texts = {}
    for file in (ASSETS / "texts" / lang).glob("*.json"):
        texts |= json.loads(file.read_text("utf-8"))
    longest = {
        field: max((text for key, text in texts.items() if re.fullmatch(pattern, key)), key=len)
        for field, pattern in (("chip", r"chip\.\w+"), ("at", r"thing\.\w+\.at"))
    }
    values = defaultdict(lambda: longest["at"], longest, name="Maximiliane", count="3")
    for kind in ("prompt.", "refuse.", "lesson.", "practice.", "hint.", "replay.", "watch."):
        yield (
            kind,
            max((text.format_map(values) for key, text in texts.items() if key.startswith(kind)), key=len),
        )


@pytest.mark.parametrize("size", MAIN_SIZES, ids=str)
@pytest.mark.parametrize("lang", sorted(path.name for path in (ASSETS / "texts").iterdir() if path.is_dir()))
def test_every_line_fits_into_the_bubbles_room_with_its_pictures(size, lang):
    page = SimpleNamespace(
        least_font=0, measure=lambda text: 0.5 * len(text) if text != " " else 0.25
    )  # as Fredoka
    for flat, (kind, text) in product((False, True), sayings(lang)):
        layout = ShoreLayout(Box(0, 0, *size), CLASSIC, 4, flat)
        for room, facing in {layout.bubble(seat) for seat in range(4)}:
            caption = Caption(text, ("chip-red", "icon-arrow", "chip-grey"))
            node = bubble(
                caption,
                room,
                page,
                layout.target,
                Look("green", ""),
                facing,
                way_on=WayOn(print, "") if kind in ("lesson.", "practice.") else None,
            )
            assert inside(box_of(node).shifted(-room.left, -room.top), Box(0, 0, *room[2:]))
            assert any("pictures" in it.attributes["class"] for it in node.walk()), (text, room)


@pytest.mark.parametrize("size", MAIN_SIZES, ids=str)
@pytest.mark.parametrize(
    ("query", "least_font"), [("", 0), ("&mode=table&volcano=little", 0), ("&lang=de", 24)]
)
def test_in_a_game_the_bubble_covers_no_window_button_chip_or_dragon(size, query, least_font):
    tablet = Tablet(f"players=human,human,human&seed=5&speed=instant&lessons=on{query}", size=size)
    tablet.least_font = least_font
    tablet.tap("roll")
    for _ in range(8):
        tablet.tap(on_dragon(tablet, tablet.game.to_move))
        (speech,), board = tablet.having("speech"), tablet.screen.board.layout
        drawn = [
            node for name in ("channel", "held", "crater", "round", "lying") for node in tablet.having(name)
        ]
        dragons = [box.inset(0.1 * box.width) for box in map(box_of, tablet.having("standing"))]
        assert speech.attributes["data_bubble"]
        assert (
            max(overlap(box_of(speech), box) for box in (*board.windows, *map(box_of, drawn), *dragons)) < 0.2
        )
        assert float(tablet.root.find("words").style.partition("font-size:")[2][:4]) >= least_font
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
