"""Logistic regression by Newton's method, on the standard library alone."""

from collections.abc import Sequence
from math import fsum
from operator import mul

from game.bots.calibration import logistic

ROUNDS = 12
RIDGE = 1.0  # keeps a weight near 0 where the examples say little about it


def fit(clues: Sequence[Sequence[float]], outcomes: Sequence[bool]) -> list[float]:
    """The weights with which `logistic` best foretells each outcome from its clues."""
    columns = list(zip(*clues, strict=True))
    weights = [0.0] * len(columns)
    for _ in range(ROUNDS):
        chances = [logistic(weights, row) for row in clues]
        errors = [outcome - chance for outcome, chance in zip(outcomes, chances, strict=True)]
        equations = []
        for i, column in enumerate(columns):
            spread = [clue * chance * (1 - chance) for clue, chance in zip(column, chances, strict=True)]
            curvature = [_dot(spread, other) + RIDGE * (i == j) for j, other in enumerate(columns)]
            equations.append([*curvature, _dot(column, errors) - RIDGE * weights[i]])
        weights = [weight + step for weight, step in zip(weights, _solve(equations), strict=True)]
    return weights


def _dot(a: Sequence[float], b: Sequence[float]) -> float:
    return fsum(map(mul, a, b))


def _solve(rows: list[list[float]]) -> list[float]:
    """Gauss-Jordan elimination. The matrix is positive definite, so no pivot is 0."""
    for i in range(len(rows)):
        pivot = [value / rows[i][i] for value in rows[i]]
        rows = [[value - row[i] * p for value, p in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[-1] for row in rows]
