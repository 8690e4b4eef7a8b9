"""Builds the dialogs that every screen opens, and the error screen."""

from game.core.options import Options
from game.present.dialogs.by_hand import ByHand
from game.present.dialogs.erase import Erase
from game.present.dialogs.licences import Licences
from game.present.dialogs.missing_pack import MissingPack
from game.present.dialogs.new_game import NewGame
from game.present.dialogs.oops import Oops
from game.present.dialogs.parents import Parents
from game.present.dialogs.rules import Rules
from game.present.dialogs.settings import SettingsDialog
from game.present.family.backup import Belongings
from game.present.navigator import Destination, Screen, To, ToByHand, ToMissingPack, ToNewGame, ToOops
from game.present.visit import Visit


def make(to: Destination, visit: Visit) -> Screen:
    ui = visit.ui
    match to:
        case To.RULES:
            return Rules(ui, *_game_at_hand(visit))
        case To.SETTINGS:
            return SettingsDialog(
                ui, visit.settings, visit.session, visit.games, visit.lessons, _game_at_hand(visit)[0].plan
            )
        case To.PARENTS:
            return Parents(ui, visit.dragons, Belongings(visit.documents, visit.dragons, visit.settings))
        case To.LICENCES:
            return Licences(ui)
        case To.ERASE:
            return Erase(ui, visit.documents)
        case ToByHand(text):
            return ByHand(ui, text)
        case ToNewGame(on_keep, on_abandon):
            return NewGame(ui, on_keep, on_abandon)
        case ToMissingPack(retry):
            return MissingPack(ui, retry)
        case ToOops(details):
            return Oops(ui, visit.session, details)
    raise LookupError(to)


def _game_at_hand(visit: Visit) -> tuple[Options, bool]:
    """The match on the screen, or else the game that set-up would begin. True if its players are known."""
    screen = visit.ui.navigator.screen
    if visit.session.has_match and screen.phase != "setup" and not screen.whose:
        return visit.session.view.options, True
    return Options(**visit.settings.game_options), False
