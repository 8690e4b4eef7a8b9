"""Finds the puzzles, and proves what the docs claim of them."""
