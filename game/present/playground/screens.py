"""Builds the playground's screens."""

from game.present.navigator import Destination, Screen, ToHatching
from game.present.playground.hatching import Hatching
from game.present.playground.screen import Playground
from game.present.visit import Visit


def make(to: Destination, visit: Visit) -> Screen:
    if isinstance(to, ToHatching):
        return Hatching(visit.ui, visit.dragons, to.colour)
    return Playground(visit.ui, visit.dragons)
