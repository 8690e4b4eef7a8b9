"""The board game: set-up, play, practice, replay and the flight."""
