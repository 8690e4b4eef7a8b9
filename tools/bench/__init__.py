"""Measures the built game beside a stock PyScript page. Each docstring gives its row's method."""
