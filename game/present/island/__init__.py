"""Dragon Island: the map, a puzzle, stars and scenery. It is a pack."""
