"""The buddy's strength is fixed for a game, and follows the results against each dragon."""

import json

from game.bots import make_bot
from game.bots.buddy import Rating
from tests.present.tablet import Storage, Tablet

LINK = "players=human,buddy&seed=5&speed=instant"


def with_ratings(ratings):
    return Storage({"lecker-lava:settings": json.dumps({"version": 1, "buddy": ratings})})


def test_it_plays_at_the_strength_for_that_dragon_and_changes_it_only_when_the_game_ends():
    tablet = Tablet(LINK, with_ratings({"green": [0.6, 2], "pink": [0.1, 9]})).play_moves(5).reloaded()
    assert (tablet.match.strength, tablet.app.dragons["green"].rating) == (0.6, (0.6, 2))
    played = tablet.play_until("over").game
    game = played.restarted()
    for move in played.moves_played():
        assert game.to_move == 0 or move == make_bot("buddy", seed=1, strength=0.6).choose(game.view())
        game, _ = game.play(move)
    rating = Rating(0.6, 2).after(*played.scores())
    dragons = tablet.reloaded().app.dragons
    assert (dragons["green"].rating, dragons["pink"].rating) == (rating, (0.1, 9))
    assert tablet.tap("again").match.strength == rating.strength


def test_a_newcomer_and_a_damaged_rating_get_the_newcomers_buddy():
    for ratings in ({}, {"green": [7, "x"]}, "?"):
        tablet = Tablet(LINK, with_ratings(ratings))
        assert tablet.session.strength == Rating().strength
