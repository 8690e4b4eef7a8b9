"""Builds the board game's screens. Each is imported when it is first needed, so that the start is short."""

from game.present.navigator import Destination, Screen, To, ToPlay, ToSetup
from game.present.visit import Visit


def make(to: Destination, visit: Visit) -> Screen:
    match to:
        case To.SETUP | ToSetup():
            from game.present.boardgame.setup.screen import Setup

            early = to.early if isinstance(to, ToSetup) else None
            return Setup(
                visit.ui, visit.session, visit.address, visit.settings, visit.dragons, visit.updates, early
            )
        case To.PRACTICE:
            from game.present.boardgame.practice.screen import Practice

            return Practice(visit.ui, visit.session, visit.lessons, visit.dragons, visit.settings)
        case ToPlay(after_practice, rolls_at_once):
            from game.present.boardgame.play.screen import Play

            return Play(
                visit.ui,
                visit.session,
                visit.lessons,
                visit.dragons,
                visit.settings,
                after_practice,
                rolls_at_once,
            )
        case To.FLIGHT:
            from game.present.boardgame.flight.screen import Finale

            return Finale(visit.ui, visit.session, visit.dragons, visit.settings, visit.updates)
        case To.REPLAY:
            from game.present.boardgame.replay.screen import Replay

            return Replay(visit.ui, visit.session, visit.dragons, visit.settings)
    raise LookupError(to)
