"""The map of the island."""
