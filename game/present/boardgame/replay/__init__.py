"""After the game: the lid comes off, and the game is told again in pictures."""
