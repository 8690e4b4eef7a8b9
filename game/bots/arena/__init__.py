"""Plays many games between bots and sums them up, for `simulate` and for Dragon School alike."""
