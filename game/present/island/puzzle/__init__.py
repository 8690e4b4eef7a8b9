"""One puzzle, from its first push to its stars."""
