"""Short ways to reach a position."""

from dataclasses import replace
from functools import cache
from random import Random

from game.core import Dropped, Game, Place, Push, Roll
from game.core.chips import without
from game.core.notation import read_chips


def chips(letters):
    return read_chips(letters, "chips")


@cache
def new(players=2, seed=7, **options):
    return Game.new(players=players, seed=seed, **options)


def after(game, *moves):
    for move in moves:
        game, _ = game.play(move)
    return game


def holding(hand, places=(0, 1), **options):
    """Seat 0 is about to push exactly this hand."""
    game = after(new(len(places), **options), Roll(), *map(Place, places))
    return replace(game, die=6, hand=chips(hand), bag=without(game.bag + game.hand, chips(hand)))


def with_bag_of(count, game):
    return replace(game, bag=game.bag[:count], removed=game.removed + game.bag[count:])


def push_that_drops(game, wanted):
    """Push red until a push would drop just one chip that is `wanted`. Returns before and after."""
    while True:
        results = [game.play(Push("red", channel)) for channel in game.view().free_channels]
        for result, events in results:
            drops = [event for event in events if isinstance(event, Dropped)]
            if len(drops) == 1 and wanted(drops[0]):
                return game, result, drops[0]
        game = results[0][0]


@cache
def random_game(players, seed, **options):
    """Every position of a game between random players."""
    rng = Random(seed)
    games = [new(players, seed, **options)]
    while not games[-1].is_over:
        assert len(games) < 2000, "the game does not end"
        games.append(after(games[-1], rng.choice(games[-1].legal_moves())))
    return games
