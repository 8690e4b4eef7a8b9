"""The strongest dragon."""

from game.bots.medium import Medium


class Hard(Medium):
    """Plays as the greedy dragon does."""
