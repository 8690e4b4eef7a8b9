"""Asks the feature that a destination belongs to for its screen. A feature is imported when first needed."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.present.boardgame import screens as boardgame
from game.present.navigator import Destination, Screen, feature_of
from game.present.visit import Visit

if TYPE_CHECKING:
    from game.present.island.screens import IslandScreens
    from game.present.workshop.screens import WorkshopScreens


class ScreenFactory:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    def make(self, to: Destination) -> Screen:
        match feature_of(to):
            case "boardgame":
                return boardgame.make(to, self._visit)
            case "island":
                return self._island.make(to)
            case "workshop":
                return self._workshop.make(to)
            case "playground":
                from game.present.playground import screens as playground

                return playground.make(to, self._visit)
            case _:
                from game.present.dialogs import screens as dialogs

                return dialogs.make(to, self._visit)

    @cached_property
    def _island(self) -> "IslandScreens":
        from game.present.island.screens import IslandScreens

        return IslandScreens(self._visit)

    @cached_property
    def _workshop(self) -> "WorkshopScreens":
        from game.present.workshop.screens import WorkshopScreens

        return WorkshopScreens(self._visit)
