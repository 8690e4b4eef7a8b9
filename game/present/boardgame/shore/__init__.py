"""What lies around the volcano in the board game: nests, die, bag, hand and bubble."""
