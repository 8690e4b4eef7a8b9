"""Builds the dialogs that every screen opens, and the error screen."""

from game.present.dialogs.by_hand import ByHand
from game.present.dialogs.erase import Erase
from game.present.dialogs.licences import Licences
from game.present.dialogs.missing_pack import MissingPack
from game.present.dialogs.new_game import NewGame
from game.present.dialogs.oops import Oops
from game.present.dialogs.parents import Parents
from game.present.dialogs.rules import Rules
from game.present.dialogs.settings import SettingsDialog
from game.present.navigator import Destination, Screen, To, ToByHand, ToMissingPack, ToNewGame, ToOops
from game.present.visit import Visit


def make(to: Destination, visit: Visit) -> Screen:
    ui = visit.ui
    match to:
        case To.RULES:
            return Rules(ui)
        case To.SETTINGS:
            return SettingsDialog(ui, visit.settings, visit.session, visit.games, visit.lessons)
        case To.PARENTS:
            return Parents(ui, visit.dragons)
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
