"""Measure how often hints come true, and fit their chances to that."""
