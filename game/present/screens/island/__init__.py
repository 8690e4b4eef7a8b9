"""The map of Dragon Island, one landscape at a time."""
