"""The flight, the result, and the next game."""

import re
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from game.core import Chip, Dropped, Game
from game.core.chips import ALL_CHIPS
from game.present.ui import music
from tests.present.tablet import TWO, Tablet

R, O, Y, G = Chip.RED, Chip.ORANGE, Chip.YELLOW, Chip.GREY  # noqa: E741
VETERAN = {"games": 20, "babies": tuple(range(6))}
EXTREMES = {
    "nobody ate": ((), ()),
    "only grey": ((G,) * 6, (G,) * 6, ()),
    "one ate all": (ALL_CHIPS, (), (), ()),
    "the highest score": ((), tuple(chip for chip in ALL_CHIPS if chip is not G)),
    "all ate much": tuple(ALL_CHIPS[seat::4] for seat in range(4)),
    "all ate little": ((R, G), (Y,), (O, R, R), (R, R, Y, G)),
}


class Talking(Tablet):
    """Its voice takes time, and notes the lines that cut another off."""

    silent_from = 0
    cut_in = ()

    @property
    def speaking(self):
        return self.now < self.silent_from

    def say(self, text, lang):
        super().say(text, lang)
        self.cut_in += (text,) * self.speaking
        self.silent_from = self.now + 400 + 65 * len(text)

    def hush(self):
        self.silent_from = 0


@cache
def before_the_last_move(players):
    game = Game.new(players, seed=7)
    while not (after := game.play(game.legal_moves()[game.moves % len(game.legal_moves())])[0]).is_over:
        game = after
    return game


def ending(bellies, query="", kind=Tablet, players=None, **dragons):
    """A game with these bellies, whose flight has just begun. `dragons` has what each colour owns."""
    players = players or ",".join(["human"] * len(bellies))
    tablet = kind(f"players={players}&seed=7{query}").wait()
    for colour, owned in dragons.items():
        tablet.app.dragons.change(colour, lambda dragon, owned=owned: dragon._replace(**owned))
    tablet.app.games.begin(tablet.match.seats, 0)  # so that the buddy knows the ratings
    game = replace(before_the_last_move(len(bellies)), bellies=bellies, options=tablet.game.options)
    tablet.app.saves.store(tablet.match._replace(game=game))
    tablet.let_pass(5000).app.router.go_to_match()
    if tablet.wait(lambda: not tablet.busy or tablet.phase != "roll").phase == "roll":
        tablet.let_pass(5000).press("roll")
    return tablet.wait(lambda: tablet.having("flyer"))


def until_over(tablet):
    return tablet.wait(lambda: tablet.phase == "over")


def values(tablet, attribute):
    return [
        node.attributes[attribute]
        for node in tablet.root.walk()
        if node.attributes.get(attribute) is not None
    ]


def shown_scores(tablet):
    return tuple(values(tablet, "data_score"))


def counted(tablet):
    return [int(node.text) for node in tablet.having("counted")]


def notes(tablet):
    return [note.children[-1].text for note in tablet.having("flight-note")]


def chips_of(tablet, kind):
    nodes = [chip for node in tablet.having(kind) for chip in node.walk()]
    return [
        name[5:] for node in nodes for name in node.attributes["class"].split() if name.startswith("chip-")
    ]


def moods(tablet):
    return [node.children[0].attributes["data_mood"] for node in tablet.having("flyer-figure")]


def crowned(tablet):
    """The seats with a crown on the trail."""
    return [seat for seat in range(tablet.game.players) if tablet.root.find(f"crown{seat}.")]


def at_field(tablet, field):
    return tablet.wait(lambda: (count := tablet.root.find("flight-count")) and count.text == str(field))


@pytest.mark.parametrize(
    "query",
    [
        TWO,
        "players=human,easy,medium&seed=1&speed=fast&mode=table&lang=fr",
        "players=hard,human,random,human&seed=2&glass=on&bellies=open&lang=de",
    ],
)
def test_a_whole_game_is_shown_and_counted(query):
    tablet = Tablet(query).play_until("over").wait()
    game = tablet.game
    assert shown_scores(tablet) == game.scores()
    assert crowned(tablet) == list(game.winners())
    assert len(tablet.having("spat-pair")) == sum(belly.count("grey") for belly in game.bellies)
    eaten = [e.chip for e in game.history if isinstance(e, Dropped) and e.seat is not None]
    assert [sound for sound in tablet.sounds if sound in ("red", "orange", "yellow", "grey")] == eaten
    assert [event for event, _ in tablet.told].count("gameover") == 1
    assert tablet.told[-1][1]["scores"] == game.scores()
    assert not tablet.awake


@pytest.mark.parametrize("query", ["", "&team=on&speed=slow"])
@pytest.mark.parametrize("bellies", EXTREMES.values(), ids=EXTREMES)
def test_any_result_is_shown_and_no_line_cuts_another_off(bellies, query):
    tablet = until_over(ending(bellies, f"&names=Maximiliane-Josefine{query}", Talking))
    assert shown_scores(tablet) == tablet.game.scores()
    assert tablet.text_of("caption") in tablet.let_pass(15_000).spoken
    assert tablet.cut_in == ()


@pytest.mark.parametrize("points", [4, 63])
def test_at_most_three_fields_pass_in_a_second_and_half_as_many_at_slow(points):
    took = {}
    for speed in ("fast", "normal", "slow"):
        tablet = ending(((Y,) * (points // 3) + (R,), (R,)), f"&speed={speed}")
        times = [at_field(tablet, field).now for field in range(1, points)]
        took[speed] = min(after - before for before, after in pairwise(times))
    assert 1000 / 3 <= took["fast"] <= took["normal"] + 0.01
    assert took["slow"] == pytest.approx(2 * took["normal"])


def test_a_long_flight_counts_aloud_in_tens():
    tablet = until_over(ending(((Y,) * 14, (O,) * 7), kind=Talking))
    assert [line for line in tablet.spoken if line.isdigit()] == ["10", "14", "20", "30", "40", "42"]


def test_the_count_keeps_up_with_the_dragons_when_timers_are_late():
    plain, slowed = (at_field(ending(((Y,) * 8, (R,))), 1) for _ in range(2))
    after = slowed.clock.after
    slowed.clock.after = lambda name, ms, then: after(name, ms + 40, then)
    assert at_field(slowed, 23).now - at_field(plain, 23).now == pytest.approx(40)


def test_all_count_together_and_each_lands_when_its_chips_are_used_up():
    tablet = ending(((R, Y, G, O, Y), (O, G, R, R), (G,)), kind=Talking)
    assert counted(at_field(tablet, 1)) == [1, 1, 0]
    assert (chips_of(tablet, "puff-of-fire"), moods(tablet)) == ([O, R], ["fly", "fly", "stroked"])
    assert (counted(at_field(tablet, 4)), chips_of(tablet, "puff-of-fire")) == ([4, 2, 0], [Y])
    assert (moods(tablet), tablet.music) == (["fly", "beam", "stroked"], music.FLIGHT)
    until_over(tablet)
    assert [line for line in tablet.spoken if line.isdigit()] == list("123456")
    assert (chips_of(tablet, "kept"), chips_of(tablet, "spat-pair")) == ([Y, O, R, R, R], [G, Y, G, O, G])
    assert (tablet.text_of("worth"), tablet.text_of("landing")) == ("3 2 1", "2 6")
    assert (moods(tablet), tablet.music) == (["cheer", "clap", "stroked"], music.VOLCANO)
    assert tablet.announced[-2].startswith("Splash: 2 points. Counted: 2")


def test_in_a_tie_each_crown_and_name_shows():
    tablet = until_over(ending(((Y,), (R,), (O, R)), "&speed=instant"))
    assert (crowned(tablet), len(tablet.having("winner"))) == ([0, 2], 2)
    assert tablet.text_of("flyer-name") == "Moss Splash Plum"
    assert tablet.text_of("caption") == "Moss and Plum win together!"
    assert set(dict(tablet.told)["gameover"]) == {"scores", "winners", "names"}


@pytest.mark.parametrize("reached", range(4))
def test_a_team_flies_together_and_every_ending_is_happy(reached):
    goals = Game.new(3, team=True).goals
    total = (goals[0] - 1, *goals)[reached]
    tablet = ending(((O, R), (G,), (R,) * (total - 3)), "&team=on")
    assert (counted(at_field(tablet, 4)), moods(tablet)) == ([3, 0, 1], ["fly"] * 3)
    assert (shown_scores(until_over(tablet)), tablet.text_of("landing")) == ((3, 0, total - 3), str(total))
    assert (moods(tablet), len(tablet.having("goal-star"))) == (["cheer"] * 3, reached)
    assert (notes(tablet)[0], values(tablet, "data_best")) == (f"3 + 0 + {total - 3} = {total}", [total] * 3)
    told = dict(tablet.told)["gameover"]
    assert (told["goals"], told["reached"], told["winners"]) == (goals, reached, (0, 1, 2))


def test_a_flag_marks_the_furthest_flight_and_passing_it_is_celebrated():
    flights = {"green": 3, "blue": 9, "purple": 2}
    owned = {
        colour: VETERAN | {"flights": {"classic-4": best, "little-4": 50}} for colour, best in flights.items()
    }
    tablet = at_field(ending(((Y, Y), (R, R), (O,), (R,)), pink=VETERAN, **owned), 3)
    assert not tablet.having("caption"), "reaching a flag is not passing it"
    assert tablet.root.find("flag0.").attributes["data_best"] == 3
    assert at_field(tablet, 4).text_of("caption") == "Moss flies further than ever!"
    assert "held-flag0." in tablet.animated
    for keys in ((), ("again", "settings", "last-result")):
        shown = until_over(tablet).tap(*keys)
        assert sorted(values(shown, "data_best")) == [1, 2, 6, 9]
        assert notes(shown)[0] == "Moss flies further than ever!"


def test_the_baby_comes_along_and_a_computer_has_neither_baby_nor_flag():
    owned = {"games": 4, "babies": (0, 1)}
    tablet = ending(((Y,), (Y,), (Y,)), players="human,human,easy", green=owned, purple=owned)
    assert (values(at_field(tablet, 1), "data_baby"), len(tablet.having("rider"))) == ([1], 2)
    assert (values(until_over(tablet), "data_baby"), values(tablet, "data_best")) == ([1], [3, 3])


def test_the_buddy_rises_with_pride_and_falls_without_comment():
    def play(bellies):
        owned = {"rating": (0.5, 0), "games": 3, "babies": (0, 1)}
        tablet = ending(bellies, players="human,buddy", green=owned)
        before = values(tablet, "data_rank")
        until_over(tablet).let_pass(9000)
        return before, set(values(tablet, "data_rank")), set(values(tablet, "data_face")), notes(tablet)

    assert play(((Y,) * 5, (R,))) == ([3], {4}, {"proud"}, ["The buddy has a new star!"])
    assert play(((R,), (Y,) * 5)) == ([3], {2}, {"happy"}, [])


def test_the_first_games_egg_leads_on_to_the_hatching_and_the_baby_joins_the_next_flight():
    tablet = Tablet("players=easy,human&seed=7&speed=instant&volcano=little").play_until("over").wait()
    assert (tablet.focused, notes(tablet)) == ("hatch", ["The egg is ready to hatch!"])
    assert [button.key for button in tablet.having("main")] == ["hatch"]
    assert tablet.tap("hatch").phase == "hatching"
    tablet.app.dragons.hatch("blue", 0)
    tablet.back()
    assert (tablet.focused, tablet.having("card-egg")) == ("again", [])
    (egg,) = tablet.tap("again").play_until("over").having("card-egg")
    assert (egg.key, values(tablet, "data_steps_left"), values(tablet, "data_baby")) == ("egg1.", [1], [0])


@pytest.mark.parametrize(("answer", "plan"), [("take-big", "classic"), ("keep-little", "little")])
def test_play_again_offers_the_big_volcano_after_two_games(answer, plan):
    tablet = Tablet("speed=instant&lessons=off")
    for colour in ("green", "blue"):
        tablet.app.dragons.change(colour, lambda dragon: dragon._replace(games=1, babies=(0,)))
    seats = tablet.set_up("green", "blue").play_until("over").match.seats
    assert (tablet.tap("again", answer).phase, tablet.game.options.plan) == ("roll", plan)
    assert tablet.match.seats == seats


def test_the_flight_goes_on_after_a_pause():
    tablet = at_field(ending(((R, O, Y), (R,))), 2)
    assert counted(tablet.press("settings").let_pass(9000)) == [2, 1]
    tablet.animated.clear()
    assert (shown_scores(until_over(tablet.tap("close"))), tablet.sounds.count("count")) == ((6, 1), 6)
    assert {"flyer0.", "flight-world"} <= set(tablet.animated)


def test_a_tap_or_the_button_hurries_the_flight():
    plain, tapped, pressed = (at_field(ending(((Y,) * 5, (R,))), 2) for _ in range(3))
    begun = plain.now
    tapped.gestures.down(1, "", 0, 0, tapped.now)
    pressed.gestures.activate("hurry")
    assert until_over(tapped).now == until_over(pressed).now
    assert tapped.now - begun < (until_over(plain).now - begun) / 3
    assert tapped.sounds.count("count") == 15


def test_a_tap_in_the_opening_leaves_the_count_at_its_pace():
    tablet = ending(((Y, Y, G), (R,))).let_pass(600).press("hurry")
    begun = at_field(tablet, 1).now
    assert at_field(tablet, 2).now - begun == pytest.approx(600)


@pytest.mark.parametrize(("players", "turns"), [(2, [0, 180]), (3, [0, 90, 180]), (4, [0, 90, 180, 270])])
def test_on_the_table_each_score_faces_its_owner(players, turns):
    def turned(tablet, kind):
        return [int(re.match(r"rotate:(\d+)deg", node.style)[1]) for node in tablet.having(kind)]

    for mode, expected in (("table", turns), ("upright", [0] * players)):
        tablet = at_field(ending(((O,),) * players, f"&mode={mode}"), 1)
        assert turned(tablet, "flight-counter") == expected
        assert turned(until_over(tablet), "score-card") == expected


def test_small_words_are_left_out_where_the_browsers_smallest_letters_would_hide_the_chips():
    tablet = Tablet(TWO + "&speed=instant&volcano=little", size=(360, 640)).play_until("over")
    assert tablet.text_of("flyer-name") == "Moss Splash"
    tablet.least_font = 24
    assert not tablet.tap("settings", "close").having("flyer-name")


def test_the_flight_can_be_skipped():
    tablet = at_field(ending(((R, O, Y), (R,))), 2)
    assert shown_scores(tablet) == ()
    assert shown_scores(tablet.press("skip")) == (6, 1)
    assert tablet.press("again").phase == "over"  # the second half of a double tap


def without_eggs(query):
    """Its children have every baby of the board game, so no hatching lies between two games."""
    tablet = Tablet(query)
    for colour in ("green", "blue"):
        tablet.app.dragons.change(colour, lambda dragon: dragon._replace(**VETERAN))
    return tablet


def test_play_again_keeps_players_and_volcano_unless_it_says_otherwise():
    tablet = without_eggs(TWO + "&speed=instant").play_until("over")
    last = tablet.match
    assert not tablet.having("icon-refill")
    tablet.tap("again")
    assert (tablet.match.seats, tablet.game.volcano) == (last.seats, last.game.volcano)
    last = tablet.play_until("over").game
    assert tablet.tap("look", "result").having("icon-refill")
    assert tablet.tap("again").game.volcano == Game.new(seed=tablet.game.seed).volcano != last.volcano


def test_the_last_result_is_reachable_in_the_next_game():
    tablet = without_eggs(TWO + "&speed=instant").play_until("over")
    scores = tablet.game.scores()
    tablet = tablet.tap("again").reloaded()
    dealt = tablet.game
    assert shown_scores(tablet.tap("settings", "last-result")) == scores
    assert not any(map(tablet.root.find, ("again", "look")))
    assert (tablet.tap("resume").phase, tablet.game) == ("roll", dealt)
    assert "gameover" not in dict(tablet.told)


def test_an_update_waits_for_the_end_of_the_game():
    tablet = without_eggs(TWO + "&speed=instant").play_moves(2)
    tablet.update_waiting = True
    tablet.screen.on_update()
    tablet.tap("settings", "leave", "resume").play_until("over")
    assert tablet.updates == 0
    assert tablet.tap("again").updates == 1
