"""Builds the board game's screens. Each is imported when it is first needed, so that the start is short."""

from game.present.navigator import Destination, Screen, To, ToPlay, ToSetup
from game.present.visit import Visit


def make(to: Destination, visit: Visit) -> Screen:
    match to:
        case To.SETUP | ToSetup():
            from game.present.boardgame.setup import screens as setup

            return setup.make(visit, to.early if isinstance(to, ToSetup) else None)
        case To.PRACTICE:
            from game.present.boardgame.practice.screen import Practice

            return Practice(
                visit.ui, visit.address, visit.session, visit.lessons, visit.dragons, visit.settings
            )
        case ToPlay(after_practice, rolls_at_once):
            from game.present.boardgame.controllers import controllers_for
            from game.present.boardgame.play.screen import Play

            return Play(
                visit.ui,
                visit.address,
                visit.session,
                visit.looking_back,
                controllers_for(visit.session, visit.ui.animator),
                visit.lessons,
                visit.dragons,
                visit.settings,
                after_practice,
                rolls_at_once,
            )
        case To.FLIGHT:
            from game.present.boardgame.flight import screens as flight

            return flight.make(visit)
        case To.REPLAY:
            from game.present.boardgame.replay.screen import Replay

            return Replay(visit.ui, visit.session, visit.looking_back, visit.dragons, visit.settings)
    raise LookupError(to)
