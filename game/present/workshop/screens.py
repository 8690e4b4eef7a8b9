"""Builds the workshop's screens, and that of a puzzle which was made there."""

from game.present.island.progress import Progress
from game.present.island.puzzle.screen import PuzzleScreen
from game.present.navigator import Destination, Screen, To, ToPuzzle, ToShelf
from game.present.visit import Visit
from game.present.workshop.craters import Craters
from game.present.workshop.opening import Opening
from game.present.workshop.screen import Workshop
from game.present.workshop.sharing import Sharing
from game.present.workshop.shelf import Shelf
from game.present.workshop.workbench import Workbench


class WorkshopScreens:
    def __init__(self, visit: Visit) -> None:
        self._ui, self._dragons = visit.ui, visit.dragons
        self._workbench = Workbench(visit.documents, visit.dragons, visit.tab)
        self._sharing = Sharing(visit.ui, self._workbench)

    def make(self, to: Destination) -> Screen:
        ui, workbench = self._ui, self._workbench
        match to:
            case To.WORKSHOP:
                return Workshop(ui, workbench, self._dragons, self._sharing)
            case To.CRATERS:
                return Craters(ui, workbench)
            case ToShelf(waiting):
                return Shelf(ui, workbench, self._dragons, waiting)
            case ToPuzzle(code):
                if puzzle := workbench.solved(code):
                    return PuzzleScreen(ui, Progress(self._dragons), puzzle, self._sharing)
                return Opening(ui, code, workbench)  # it checks the code first
        raise LookupError(to)
