"""Where the dragons live: their nests with all that each child has earned, and the sea around them."""
