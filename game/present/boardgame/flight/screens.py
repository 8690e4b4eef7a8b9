"""Builds the flight."""

from game.present.boardgame.flight.buttons import WaysOn
from game.present.boardgame.flight.screen import Flight
from game.present.navigator import Screen
from game.present.visit import Visit


def make(visit: Visit) -> Screen:
    return Flight(visit.ui, visit.session, visit.dragons, visit.settings, visit.address, WaysOn(visit))
