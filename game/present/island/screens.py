"""Builds the island's screens."""

from game.present.island.progress import Progress
from game.present.navigator import Destination, Screen, To, ToArrival, ToPuzzle
from game.present.ui.nodes import Node
from game.present.visit import Visit


class _ToTheMap(Screen):
    """For an address that names no puzzle, or a party that is not yet earned."""

    phase = "island"

    def nodes(self) -> list[Node | None]:
        return []

    def carry_on(self) -> None:
        self.ui.navigator.redirect(To.ISLAND)


class IslandScreens:
    def __init__(self, visit: Visit) -> None:
        self._ui, self._dragons, self._progress = visit.ui, visit.dragons, Progress(visit.dragons)

    def make(self, to: Destination) -> Screen:
        ui, progress = self._ui, self._progress
        match to:
            case To.ISLAND:
                from game.present.island.map.screen import Island

                return Island(ui, progress)
            case To.ENDING:
                from game.present.island.ending import Ending

                return _ToTheMap(ui) if progress.offered else Ending(ui, self._dragons)
            case ToPuzzle(name):
                from game.present.island.puzzle.screen import PuzzleScreen
                from game.present.island.puzzle.solving import is_puzzle

                if is_puzzle(name):
                    return PuzzleScreen(ui, progress, name)
                ui.notices.add("notice.bad_parameter", names=ui.texts("quoted", text="puzzle"), count=1)
                return _ToTheMap(ui)
            case To.ISLANDERS:
                from game.present.island.map.islanders import Islanders

                return Islanders(ui, progress)
            case To.CARRY:
                from game.present.island.carrying.carry import CarryProgress

                return CarryProgress(ui, progress)
            case ToArrival(link):
                from game.present.island.carrying.arrival import arrival

                return arrival(ui, progress, link)
        raise LookupError(to)
