"""Looking inside after a game."""

import re
from functools import cache

import pytest

from game.core import Dropped, Pushed, solver
from game.present.family.seats import DRAGONS
from tests.present.tablet import Storage, Tablet, box_of

GAME = "players=random,random&seed=5&speed="


@cache
def finished():
    return Tablet(GAME + "instant").play_until("over").storage


def replay(speed="instant"):
    return Tablet(GAME + speed, Storage(finished())).tap("look")


def scrub(tablet, to):
    tablet.gestures.type("scrubber", str(to))
    return tablet


def place(tablet):
    return tablet.root.find("scrubber").attributes["value"]


def in_the_bubble(tablet):
    """The line, and the chips and dragons that are pictured."""
    nodes = list(tablet.root.find("speech").walk())
    chips = re.findall(r"chip-(\w+)", " ".join(node.attributes["class"] for node in nodes))
    dragons = [node.attributes["data_colour"] for node in nodes if "data_colour" in node.attributes]
    return tablet.text_of("caption"), chips, dragons


def moves_of(game):
    """The events of each move, and the game after it."""
    again = game.restarted()
    for move in game.moves_played():
        again, events = again.play(move)
        yield events, again


def test_the_lid_lifts_and_the_new_filling_is_told():
    tablet = replay("normal")
    assert ("lid" in tablet.animated, tablet.having("lid")) == (True, [])
    assert len(tablet.having("disc")) == len(tablet.game.volcano.discs)
    assert "new filling" in tablet.spoken[-1]
    assert "new filling" not in tablet.tap("step").text_of("caption")
    assert "new filling" in tablet.tap("refill").text_of("caption")


def test_every_scene_shows_its_own_chips_dragons_and_route_and_names_no_number():
    tablet = replay()
    for at, (events, game) in enumerate(moves_of(tablet.game), 1):
        line, chips, dragons = in_the_bubble(scrub(tablet, at))
        assert not re.search(r"\d", line)
        assert len(tablet.root.find("discs").children) == len(game.volcano.discs)
        assert bool(tablet.having("glow")) == isinstance(events[0], Pushed)
        drops = [event for event in events if isinstance(event, Dropped)]
        if bites := [drop for drop in drops if drop.seat is not None]:
            assert (chips, dragons) == ([b.chip for b in bites], [DRAGONS[b.seat] for b in bites])
            stand = tablet.screen._shore.layout.board.stand(bites[0].channel)
            assert tablet.box_of(f"dragon{bites[0].seat}") == pytest.approx(stand, abs=0.1)
        elif drops:
            assert (chips, dragons) == ([drop.chip for drop in drops], [])
        elif isinstance(events[0], Pushed):
            assert (chips, dragons) == ([events[0].chip], [DRAGONS[events[0].seat]])
            assert "into channel" in tablet.root.find("scrubber").attributes["aria_valuetext"]


def test_stepping_back_shows_what_stepping_on_showed():
    tablet = replay("normal")
    onward = [(in_the_bubble(tablet.tap("step")), len(tablet.having("glow"))) for _ in range(12)]
    back = [(in_the_bubble(tablet.tap("back")), len(tablet.having("glow"))) for _ in range(11)]
    assert back[::-1] == onward[:-1]
    assert (tablet.tap("back", "back").text_of("caption"), place(tablet)) == ("This is how it began.", 0)


def test_the_marks_lie_where_the_thumb_is_at_the_big_bites():
    tablet = replay()
    big = [
        (at, f"moment of-{DRAGONS[event.seat]} chip-{event.chip} placed")
        for at, (events, _) in enumerate(moves_of(tablet.game), 1)
        for event in events
        if isinstance(event, Dropped) and event.seat is not None and event.chip in ("yellow", "grey")
    ]
    marks, bar = tablet.having("moment"), tablet.root.find("scrubber-bar")
    assert [mark.attributes["class"] for mark in marks] == [classes for _, classes in big] != []
    thumb = float(re.search(r"--thumb:([\d.]+)", bar.style)[1])
    for mark, (at, _) in zip(marks, big, strict=True):
        share = (box_of(mark).middle[0] - thumb / 2) / (box_of(bar).width - thumb)
        assert round(share * tablet.game.moves) == at


def test_it_plays_to_the_end_pauses_and_changes_nothing():
    tablet = replay("normal")
    game, stored = tablet.game, dict(tablet.storage)
    tablet.press("play").press("play")  # a double tap counts once
    tablet.wait(lambda: place(tablet) == 5).let_pass(400).press("play").wait()
    paused = place(tablet)
    assert (place(tablet.let_pass(9000)), bool(tablet.having("glow")), tablet.awake) == (paused, True, False)
    assert place(tablet.tap("play")) == game.moves
    assert (tablet.game, tablet.storage) == (game, stored)


def test_the_scrubber_stops_the_story():
    tablet = replay("normal").press("play").let_pass(3000)
    assert place(scrub(tablet, 20).let_pass(5000)) == 20


def test_a_game_from_another_solver_shows_its_inside_but_no_false_replay(monkeypatch):
    finished()
    monkeypatch.setattr(solver, "STEP", 0.1)
    tablet = replay().tap("step", "play", "back")
    assert "too old" in tablet.text_of("caption")
    assert not tablet.root.find("scrubber")
    assert len(tablet.having("disc")) == len(tablet.game.volcano.discs)


def test_a_glass_volcano_has_no_lid_to_lift():
    storage = Tablet(GAME + "instant&volcano=little").play_until("over").storage
    tablet = Tablet(GAME + "normal&volcano=little", storage).tap("look")
    assert tablet.root.find("scrubber")
    assert "lid" not in (*tablet.animated, *tablet.sounds)
    assert {"lid"} <= set(replay("normal").animated) & set(replay("normal").sounds)
