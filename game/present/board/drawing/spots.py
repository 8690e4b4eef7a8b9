"""Where the playground's button for filling the volcano lies."""

from game.core import TrackPlan


def summit(plan: TrackPlan) -> tuple[float, float, float]:
    """x, y and radius."""
    return 0, 0, 1.1
