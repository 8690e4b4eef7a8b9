"""The flight, the result, and the next game."""

from dataclasses import replace
from functools import cache

import pytest

from game.core import Chip, Dropped, Game
from game.core.chips import ALL_CHIPS
from game.present.navigator import To
from game.present.ui import music
from tests.present.tablet import TWO, Tablet

R, O, Y, G = Chip.RED, Chip.ORANGE, Chip.YELLOW, Chip.GREY  # noqa: E741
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


def ending(bellies, query="", kind=Tablet):
    """A game with these bellies, whose last roll has just been tapped."""
    tablet = kind(f"players={','.join(['human'] * len(bellies))}&seed=7{query}").wait()
    game = replace(before_the_last_move(len(bellies)), bellies=bellies, options=tablet.game.options)
    tablet.app.saves.match = tablet.match._replace(game=game)
    tablet.let_pass(5000).app.router.go_to_match()
    return tablet.wait().let_pass(5000).press("roll")


def until_over(tablet):
    return tablet.wait(lambda: tablet.phase == "over")


def shown_scores(tablet):
    return tuple(node.attributes["data_score"] for node in tablet.having("points"))


def counted(tablet):
    """The number of each stone in the picture, by seat."""
    keys = [node.key.removeprefix("stone").split(".") for node in tablet.having("stone")]
    return [[int(n) for owner, n in keys if int(owner) == seat] for seat in range(tablet.game.players)]


def chips_of(tablet, kind):
    nodes = [chip for node in tablet.having(kind) for chip in node.walk()]
    return [
        name[5:] for node in nodes for name in node.attributes["class"].split() if name.startswith("chip-")
    ]


def moods(tablet):
    return [node.attributes["data_mood"] for node in tablet.having("dragon")]


def at_field(tablet, field):
    return tablet.wait(lambda: tablet.text_of("flight-sun") == str(field))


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
    assert len(tablet.having("crown")) == len(game.winners())
    assert len(tablet.having("pair")) == sum(belly.count("grey") for belly in game.bellies)
    eaten = [e.chip for e in game.history if isinstance(e, Dropped) and e.seat is not None]
    assert [sound for sound in tablet.sounds if sound in ("red", "orange", "yellow", "grey")] == eaten
    assert [event for event, _ in tablet.told].count("gameover") == 1
    assert tablet.told[-1][1]["scores"] == game.scores()
    assert not tablet.awake


@pytest.mark.parametrize("query", ["", "&team=on&speed=slow"])
@pytest.mark.parametrize("bellies", EXTREMES.values(), ids=EXTREMES)
def test_the_result_comes_within_25_seconds_and_no_line_cuts_another_off(bellies, query):
    tablet = ending(bellies, f"&names=Maximiliane-Josefine{query}", Talking)
    begun = tablet.now
    assert until_over(tablet).now - begun <= 24_500  # from the last tap. The rest is for drawing
    assert shown_scores(tablet) == tablet.game.scores()
    assert tablet.let_pass(7000).spoken[-1] == tablet.text_of("caption")
    assert tablet.cut_in == ()


def test_all_count_together_and_each_lands_when_its_chips_are_used_up():
    tablet = ending(((R, Y, G, O, Y), (O, G, R, R), (G,)), kind=Talking)
    assert counted(at_field(tablet, 2)) == [[1, 2], [1, 2], []]
    assert (chips_of(tablet, "kept"), moods(tablet)) == ([R, O, R, R], ["fly", "fly", "stroked"])
    assert counted(at_field(tablet, 4)) == [[1, 2, 3, 4], [1, 2], []]
    assert (moods(tablet), tablet.music) == (["fly", "beam", "stroked"], music.FLIGHT)
    until_over(tablet)
    assert [line for line in tablet.spoken if line.isdigit()] == list("123456")
    assert (chips_of(tablet, "kept"), chips_of(tablet, "pair")) == ([R, O, Y, R, R], [G, Y, G, O, G])
    assert [node.attributes["class"].split()[1] for node in tablet.having("landing")] == [
        "forest",
        "meadow",
        "bath",
    ]
    assert (moods(tablet), tablet.music) == (["cheer", "clap", "stroked"], music.VOLCANO)
    assert tablet.announced[-2].startswith("Splash: 2 points. Counted: 2")


def test_all_who_fly_furthest_are_crowned():
    tablet = until_over(ending(((Y,), (R,), (O, R)), "&speed=instant"))
    assert [node.key for node in tablet.having("crown")] == ["crown0.", "crown2."]
    assert tablet.text_of("caption") == "Moss and Plum win together!"
    assert set(dict(tablet.told)["gameover"]) == {"scores", "winners", "names"}


@pytest.mark.parametrize("reached", range(4))
def test_a_team_adds_up_its_points_and_every_ending_is_happy(reached):
    goals = Game.new(3, team=True).goals
    total = (goals[0] - 1, *goals)[reached]
    tablet = ending(((O, R), (G,), (R,) * (total - 3)), "&team=on")
    assert (counted(at_field(tablet, 4)), moods(tablet)) == ([[1, 2, 3], [], [4]], ["fly"] * 3)
    assert (shown_scores(until_over(tablet)), tablet.text_of("flight-sun")) == ((3, 0, total - 3), str(total))
    assert (moods(tablet), len(tablet.having("goal-star"))) == (["cheer"] * 3, reached)
    told = dict(tablet.told)["gameover"]
    assert (told["goals"], told["reached"], told["winners"]) == (goals, reached, (0, 1, 2))


def test_a_persons_egg_shows_its_crack_and_the_third_time_leads_to_the_hatching():
    tablet = Tablet("players=easy,human&seed=7&speed=instant&volcano=little")
    for cracks in (1, 2, 3):
        (egg,) = tablet.tap(*["again"] * (cracks > 1)).play_until("over").having("own-egg")
        assert (egg.key, egg.children[0].attributes["data_cracks"]) == ("egg1.", cracks)
        assert bool(tablet.root.find("hatch-blue")) == (cracks == 3)
    assert tablet.tap("hatch-blue").phase == "hatching"
    tablet.app.dragons.hatch("blue", 0)
    tablet.app.router.go(To.FLIGHT)
    assert not tablet.wait().having("own-egg")


def test_the_flight_goes_on_after_a_dialog_and_a_stray_tap_hurries_nothing():
    plain, tapped = (at_field(ending(((R, O, Y), (R,))), 2) for _ in range(2))
    tapped.gestures.down(1, "", 0, 0, tapped.now)
    assert until_over(tapped).now == until_over(plain).now

    tablet = at_field(ending(((R, O, Y), (R,))), 2)
    assert tablet.press("rules").let_pass(9000).text_of("flight-sun") == "2"
    tablet.animated.clear()
    assert (shown_scores(until_over(tablet.tap("close"))), tablet.sounds.count("count")) == ((6, 1), 6)
    assert "flyer0." in tablet.animated


@pytest.mark.parametrize(("players", "turns"), [(2, [0, 180]), (3, [0, 90, 180]), (4, [0, 90, 180, 270])])
def test_on_the_table_each_score_faces_its_owner(players, turns):
    for mode, expected in (("table", turns), ("upright", [0] * players)):
        tablet = until_over(ending(((R,),) * players, f"&speed=instant&mode={mode}"))
        assert [node.style for node in tablet.having("points")] == [f"rotate:{turn}deg" for turn in expected]


def test_names_are_left_out_where_the_browsers_smallest_letters_would_hide_the_dragons():
    tablet = Tablet(TWO + "&speed=instant&volcano=little", size=(360, 640)).play_until("over")
    assert tablet.text_of("flyer-name") == "Moss Splash"
    tablet.least_font = 24
    assert not tablet.tap("rules", "close").having("flyer-name")


def test_the_finale_can_be_skipped():
    tablet = ending(((R, O, Y), (R,)))
    at_field(tablet, 2)
    assert set(shown_scores(tablet)) == {None}
    assert shown_scores(tablet.press("skip")) == (6, 1)
    assert tablet.press("again").phase == "over"  # the second half of a double tap


def test_play_again_keeps_players_and_volcano_unless_it_says_otherwise():
    tablet = Tablet(TWO + "&speed=instant").play_until("over")
    last = tablet.match
    assert not tablet.having("icon-refill")
    tablet.tap("again")
    assert (tablet.match.seats, tablet.game.volcano) == (last.seats, last.game.volcano)
    last = tablet.play_until("over").game
    assert tablet.tap("look", "result").having("icon-refill")
    assert tablet.tap("again").game.volcano == Game.new(seed=tablet.game.seed).volcano != last.volcano


def test_the_last_result_is_reachable_in_the_next_game():
    tablet = Tablet(TWO + "&speed=instant").play_until("over")
    scores = tablet.game.scores()
    tablet = tablet.tap("again").reloaded()
    dealt = tablet.game
    assert shown_scores(tablet.tap("settings", "last-result")) == scores
    assert not any(map(tablet.root.find, ("again", "look")))
    assert (tablet.tap("resume").phase, tablet.game) == ("roll", dealt)
    assert "gameover" not in dict(tablet.told)


def test_an_update_waits_for_the_end_of_the_game():
    tablet = Tablet(TWO + "&speed=instant").play_moves(2)
    tablet.update_waiting = True
    tablet.screen.on_update()
    tablet.tap("settings", "leave", "resume").play_until("over")
    assert tablet.updates == 0
    assert tablet.tap("again").updates == 1
