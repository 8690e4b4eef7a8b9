"""Builds the flight."""

from game.present.boardgame.flight.screen import Finale
from game.present.navigator import Screen
from game.present.visit import Visit


def make(visit: Visit) -> Screen:
    return Finale(
        visit.ui, visit.session, visit.games, visit.looking_back, visit.dragons, visit.settings, visit.updates
    )
