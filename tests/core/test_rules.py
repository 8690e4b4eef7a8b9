"""An example for each rule."""

from collections import Counter
from dataclasses import FrozenInstanceError, replace

import pytest

from game.core import (
    BadOption,
    Chip,
    Cleared,
    Drew,
    Ended,
    Game,
    IllegalMove,
    Phase,
    Place,
    Push,
    Reason,
    Roll,
    Rolled,
    Stuck,
    score,
    solver,
    tally,
)
from tests.core.positions import (
    after,
    chips,
    holding,
    new,
    push_that_drops,
    random_game,
    with_bag_of,
)


def refusal(game, move):
    with pytest.raises(IllegalMove) as caught:
        game.play(move)
    assert str(caught.value) == caught.value.reason.value
    return caught.value.reason


def test_set_up_shares_the_86_chips_between_volcano_and_bag():
    game = new()
    found = Counter(game.bag + game.volcano.chips)
    assert found == {"red": 56, "orange": 10, "yellow": 8, "grey": 12}
    assert [chip.worth for chip in chips("royg")] == [1, 2, 3, 0]


def test_the_seed_decides_the_deal():
    assert Game.new(seed=7) == new(seed=7)
    assert len({new(seed=seed).volcano for seed in (7, 8, -7)}) == 3
    assert Game.new().seed != Game.new().seed


def test_a_game_cannot_be_changed():
    with pytest.raises(FrozenInstanceError):
        new().bag = ()


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"players": 1}, "players"),
        ({"players": 5}, "players"),
        ({"players": "2"}, "players"),
        ({"starter": 2}, "starter"),
        ({"seed": 1.5}, "seed"),
        ({"seed": 2**64}, "seed"),
        ({"glass": "yes"}, "glass"),
        ({"volcano": "big"}, "volcano"),
        ({"colour": 1}, "colour"),
    ],
)
def test_a_bad_option_is_named(options, named):
    with pytest.raises(BadOption, match=named):
        Game.new(**options)


def test_the_die_shows_4_5_and_6_equally_often():
    rolls = Counter(after(replace(new(), seed=seed), Roll()).die for seed in range(1500))
    assert rolls.keys() == {4, 5, 6}
    assert all(440 < count < 560 for count in rolls.values())


def test_the_hand_is_drawn_blind_from_the_bag():
    game, events = new().play(Roll())
    assert events == (Rolled(0, game.die), Drew(0, game.hand))
    assert len(game.hand) == game.die
    assert Counter(game.bag + game.hand) == Counter(new().bag)
    drawn = [chip for seed in range(600) for chip in after(replace(new(), seed=seed), Roll()).hand]
    share = new().bag.count(Chip.RED) / len(new().bag)
    assert drawn.count(Chip.RED) / len(drawn) == pytest.approx(share, abs=0.03)


def test_exactly_enough_chips_is_enough_and_one_less_ends_the_game_at_once():
    die = after(new(), Roll()).die
    assert after(with_bag_of(die, new()), Roll()).phase is Phase.PLACE
    game, events = with_bag_of(die - 1, new()).play(Roll())
    assert events == (Rolled(0, die), Ended())
    assert game.is_over
    assert game.hand == game.legal_moves() == ()
    assert refusal(game, Roll()) is Reason.GAME_OVER


def test_dragons_are_placed_clockwise_from_the_starter_who_then_pushes():
    game, order = after(new(4, starter=2), Roll()), []
    for channel in range(4):
        order.append(game.to_move)
        game = after(game, Place(channel))
    assert order == [2, 3, 0, 1]
    assert (game.places, game.to_move, game.phase) == ((2, 3, 0, 1), 2, Phase.PUSH)


def test_each_refusal_has_its_reason():
    placing, pushing = after(new(), Roll(), Place(0)), holding("rr")
    assert refusal(new(), Place(0)) is Reason.MUST_ROLL
    assert refusal(new(), "roll") is Reason.NOT_A_MOVE
    assert refusal(placing, Push(Chip.RED, 3)) is Reason.MUST_PLACE
    assert refusal(placing, Place(0)) is Reason.CHANNEL_TAKEN
    for channel in (8, -1, True, 2.0, None):
        assert refusal(placing, Place(channel)) is Reason.NO_SUCH_CHANNEL
    assert refusal(pushing, Roll()) is Reason.MUST_PUSH
    assert refusal(pushing, Push(Chip.RED, 1)) is Reason.CHANNEL_TAKEN
    assert refusal(pushing, Push(Chip.GREY, 3)) is Reason.NOT_IN_HAND


def test_any_chip_goes_into_any_free_channel_and_all_the_way_in():
    game = holding("rgy")
    assert set(game.legal_moves()) == {Push(c, n) for c in chips("rgy") for n in range(2, 8)}
    game = after(game, Push(Chip.YELLOW, 4), Push(Chip.GREY, 4))
    assert game.hand == chips("r")
    outer, inner, *_ = game.view().windows[4]
    assert (outer.chip, outer.depth, inner.chip) == (Chip.GREY, 0.5, Chip.YELLOW)


def test_a_chip_that_drops_at_a_dragon_goes_into_its_belly():
    before, game, drop = push_that_drops(holding("rrrrrr", (2, 5)), lambda d: d.channel == 5)
    assert drop.seat == 1
    assert game.bellies == (before.bellies[0], (*before.bellies[1], drop.chip))
    assert game.table == before.table


def test_a_chip_that_drops_elsewhere_lands_on_the_table():
    before, game, drop = push_that_drops(holding("rrrrrr"), lambda d: d.channel > 1)
    assert (drop.seat, game.table) == (None, (*before.table, drop.chip))
    assert game.bellies == before.bellies


@pytest.mark.parametrize(
    ("places", "options", "removed"),
    [((0, 1), {}, True), ((0, 1), {"two_player_rule": False}, False), ((0, 1, 2), {}, False)],
)
def test_clearing_the_table(places, options, removed):
    game = holding("rrrrrr", places, **options)
    bag = game.bag
    while game.hand:
        game, events = game.play(Push(Chip.RED, 7))
    cleared = events[-1]
    assert cleared.chips
    assert cleared == Cleared(cleared.chips, removed)
    expected = (bag, cleared.chips) if removed else (bag + cleared.chips, ())
    assert (game.bag, game.removed) == expected
    assert (game.table, set(game.places), game.to_move, game.phase) == ((), {None}, 1, Phase.ROLL)


def test_a_stuck_chip_stays_in_the_hand_and_another_tap_frees_it(monkeypatch):
    game = holding("ry")
    with monkeypatch.context() as patch:
        patch.setattr(solver, "shove", lambda *_: None)
        stuck, events = game.play(Push(Chip.YELLOW, 4))
    assert events == (Stuck(0, Chip.YELLOW, 4),)
    assert (stuck.hand, stuck.to_move, stuck.volcano.chips) == (game.hand, 0, game.volcano.chips)
    assert stuck.volcano != game.volcano
    assert Game.from_json(stuck.to_json()) == stuck
    freed = after(stuck, Push(Chip.YELLOW, 4))
    assert (freed.hand, freed.jams) == (chips("r"), 0)


@pytest.mark.parametrize(
    ("belly", "points"),
    [("", 0), ("roy", 6), ("gyor", 3), ("ggyyyorr", 7), ("ggr", 0), ("g", 0), ("rgro", 2)],
)
def test_score(belly, points):
    assert score(chips(belly)) == points


def test_a_grey_chip_with_nothing_to_take_goes_alone():
    assert tally(chips("ggo")) == ((Chip.ORANGE, None), ())


def test_all_who_tie_for_furthest_win():
    over = random_game(3, 1)[-1]
    tied = replace(over, bellies=(chips("y"), chips("ygr"), chips("or")))
    assert (tied.scores(), tied.winners()) == ((3, 1, 3), (0, 2))
    assert new().winners() == ()


def test_the_next_game_keeps_the_volcano_and_bags_all_else():
    over = random_game(2, 1)[-1]
    game = over.next_game(seed=2, starter=1)
    assert game.volcano == over.volcano
    assert len(game.bag) + len(game.volcano.discs) == 86
    assert (game.bellies, game.removed, game.moves, game.to_move) == (((), ()), (), 0, 1)


def test_only_a_dragon_just_placed_can_be_taken_back():
    rolled = after(new(), Roll())
    assert after(rolled, Place(3)).take_back() == rolled
    for game in (new(), rolled, after(holding("rr"), Push(Chip.RED, 4))):
        with pytest.raises(IllegalMove):
            game.take_back()


def test_bellies_and_the_inside_show_only_by_option():
    assert (new().view().bellies, new().view().inside) == (None, None)
    assert new(open_bellies=True).view().bellies == ((), ())
    assert new(glass=True).view().inside == new().volcano.discs
