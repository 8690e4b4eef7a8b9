"""Games and views for the bots' tests. Filling a volcano is slow, so they are shared."""

from dataclasses import replace
from functools import cache

from game.bots import make_bot
from game.core import CLASSIC, Disc, Game, Place, Roll, Stuck
from game.core.chance import Chance
from game.core.chips import without
from game.core.notation import read_chips


def chips(letters):
    return read_chips(letters, "chips")


@cache
def played(levels, seed=1, **options):
    """Every position of a game between these bots, but the last."""
    bots = [make_bot(level, seat) for seat, level in enumerate(levels.split(","))]
    games = [Game.new(len(bots), seed, **options)]
    while not (game := games[-1]).is_over:
        games.append(game.play(bots[game.to_move].choose(game.view()))[0])
    return games[:-1]


@cache
def rolled(seed, players=2, **options):
    return Game.new(players, seed, **options).play(Roll())[0]


def staged(seed, windows, hand="rrrr", places=(), players=2, **options):
    """Seat 0 has drawn `hand`, the dragons stand at `places`, and the windows are red but for `windows`."""
    game = rolled(seed, players, **options)
    colours = {
        disc: chip
        for channel, window in enumerate(game.volcano.windows)
        for disc, chip in zip(window, chips(windows.get(channel, "").ljust(3, "r")), strict=False)
    }
    discs = tuple(disc._replace(chip=colours.get(disc, disc.chip)) for disc in game.volcano.discs)
    volcano = replace(game.volcano, discs=discs)
    game = replace(game, volcano=volcano, opening=volcano, hand=chips(hand))
    for channel in places:
        game, _ = game.play(Place(channel))
    return game


def with_other_secrets(game):
    """The same game to the eye, with another seed, another bag and other chips elsewhere under the lid."""
    chance = Chance(99, game.moves)
    hidden = [disc for disc in game.volcano.discs if not CLASSIC.in_window(disc.x, disc.y)]
    shown = [disc for disc in game.volcano.discs if disc not in hidden]
    secret = (*game.bag, *(disc.chip for disc in hidden))
    dealt, _ = chance.draw(secret, len(hidden))
    moved = [Disc(chip, 0.99 * disc.x, 0.99 * disc.y) for chip, disc in zip(dealt, hidden, strict=True)]
    volcano = replace(game.volcano, discs=(*moved, *shown))
    return replace(game, seed=game.seed + 1, volcano=volcano, bag=without(secret, dealt))


def jammed(game):
    """The game after a push got stuck, which the real tracks hardly ever do."""
    push = game.legal_moves()[0]
    return replace(
        game,
        volcano=game.volcano.shaken(Chance(game.seed, game.moves), jams=7),
        moves=game.moves + 1,
        jams=1,
        history=(*game.history, Stuck(game.active, push.chip, push.channel)),
    )
