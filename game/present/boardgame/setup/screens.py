"""Builds the title."""

from collections.abc import Sequence

from game.present.boardgame.setup.screen import Setup
from game.present.navigator import Screen
from game.present.visit import Visit


def make(visit: Visit, early: Sequence[str] | None) -> Screen:
    return Setup(
        visit.ui,
        visit.session,
        visit.games,
        visit.lineup,
        visit.address,
        visit.settings,
        visit.dragons,
        visit.updates,
        early,
    )
