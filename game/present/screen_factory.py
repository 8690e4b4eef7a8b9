"""Builds the screen for each destination. A screen is imported when it is first needed."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.present.family.dragons import Dragons
from game.present.family.lessons import Lessons
from game.present.navigator import (
    Destination,
    Screen,
    To,
    ToArrival,
    ToByHand,
    ToHatching,
    ToNewGame,
    ToOops,
    ToPlay,
    ToPuzzle,
    ToSetup,
    ToShelf,
    Ui,
)
from game.present.session.address import Address, is_code
from game.present.session.session import Session
from game.present.session.updates import Updates
from game.present.storage.documents import Documents
from game.present.storage.settings import Settings

if TYPE_CHECKING:
    from game.present.island.progress import Progress
    from game.present.workshop.sharing import Sharing
    from game.present.workshop.workbench import Workbench


class ScreenFactory:
    def __init__(
        self,
        ui: Ui,
        address: Address,
        documents: Documents,
        settings: Settings,
        dragons: Dragons,
        session: Session,
        lessons: Lessons,
        updates: Updates,
    ) -> None:
        self._ui, self._address, self._documents, self._settings = ui, address, documents, settings
        self._dragons, self._session, self._lessons, self._updates = dragons, session, lessons, updates

    @cached_property
    def _progress(self) -> "Progress":
        from game.present.island.progress import Progress  # in the island's pack

        return Progress(self._dragons)

    @cached_property
    def _workbench(self) -> "Workbench":
        from game.present.workshop.workbench import Workbench  # in the workshop's pack

        return Workbench(self._documents, self._dragons)

    @cached_property
    def _sharing(self) -> "Sharing":
        from game.present.workshop.sharing import Sharing

        return Sharing(self._ui, self._workbench)

    def _made_puzzle(self, text: str) -> Screen:
        """A code is checked first, on a screen of its own."""
        from game.present.island.puzzle.screen import PuzzleScreen
        from game.present.workshop.opening import Opening

        if puzzle := self._workbench.solved(text):
            return PuzzleScreen(self._ui, self._progress, puzzle, self._sharing)
        return Opening(self._ui, text, self._workbench)

    def make(self, to: Destination) -> Screen:
        ui, settings, session, dragons = self._ui, self._settings, self._session, self._dragons
        match to:
            case To.SETUP | ToSetup():
                from game.present.boardgame.setup.screen import Setup

                early = to.early if isinstance(to, ToSetup) else None
                return Setup(ui, session, self._address, settings, dragons, self._updates, early)
            case To.PRACTICE:
                from game.present.boardgame.practice.screen import Practice

                return Practice(ui, session, self._lessons, dragons, settings)
            case ToPlay(after_practice, rolls_at_once):
                from game.present.boardgame.play.screen import Play

                return Play(ui, session, self._lessons, dragons, settings, after_practice, rolls_at_once)
            case To.FLIGHT:
                from game.present.boardgame.flight.screen import Finale

                return Finale(ui, session, dragons, settings, self._updates)
            case To.REPLAY:
                from game.present.boardgame.replay.screen import Replay

                return Replay(ui, session, dragons, settings)
            case To.ISLAND:
                from game.present.island.map.screen import Island

                return Island(ui, self._progress)
            case To.ENDING:
                from game.present.island.ending import Ending

                return Ending(ui, dragons)
            case ToPuzzle(name) if is_code(name):
                return self._made_puzzle(name)
            case ToPuzzle(name):
                from game.present.island.puzzle.screen import PuzzleScreen

                return PuzzleScreen(ui, self._progress, name)
            case To.PLAYGROUND:
                from game.present.playground.screen import Playground

                return Playground(ui, dragons)
            case ToHatching(colour, then):
                from game.present.playground.hatching import Hatching

                return Hatching(ui, dragons, colour, then)
            case To.WORKSHOP:
                from game.present.workshop.screen import Workshop

                return Workshop(ui, self._workbench, dragons, self._sharing)
            case To.CRATERS:
                from game.present.workshop.craters import Craters

                return Craters(ui, self._workbench)
            case ToShelf(waiting):
                from game.present.workshop.shelf import Shelf

                return Shelf(ui, self._workbench, dragons, waiting)
            case ToOops(details):
                from game.present.dialogs.oops import Oops

                return Oops(ui, session, details)
            case To.ISLANDERS:
                from game.present.island.map.islanders import Islanders

                return Islanders(ui, self._progress)
            case To.CARRY:
                from game.present.island.carrying.carry import CarryProgress

                return CarryProgress(ui, self._progress)
            case ToArrival(link):
                from game.present.island.carrying.arrival import Arrival

                return Arrival(ui, self._progress, link)
            case ToByHand(text):
                from game.present.dialogs.by_hand import ByHand

                return ByHand(ui, text)
            case To.RULES:
                from game.present.dialogs.rules import Rules

                return Rules(ui)
            case To.SETTINGS:
                from game.present.dialogs.settings import SettingsDialog

                return SettingsDialog(ui, settings, session, self._lessons)
            case To.PARENTS:
                from game.present.dialogs.parents import Parents

                return Parents(ui, dragons)
            case To.LICENCES:
                from game.present.dialogs.licences import Licences

                return Licences(ui)
            case To.ERASE:
                from game.present.dialogs.erase import Erase

                return Erase(ui, self._documents)
            case ToNewGame(on_keep, on_abandon):
                from game.present.dialogs.new_game import NewGame

                return NewGame(ui, on_keep, on_abandon)
