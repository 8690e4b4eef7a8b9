"""Browsers can delete a site's storage unless they have agreed to keep it."""

from game.present.family.dragons import Dragons
from game.present.family.seats import DRAGONS
from game.present.navigator import Ui
from game.present.storage.settings import Settings

_TOLD = "told_to_keep"


def remind_to_keep(ui: Ui, dragons: Dragons, settings: Settings) -> None:
    """For a calm screen. Asks for lasting storage once something is earned.

    If that is refused and a baby has hatched, it tells the parent what to do, once.
    """
    everyone = [dragons[colour] for colour in DRAGONS]
    screen = ui.navigator.screen

    def answered(is_granted: bool) -> None:
        is_due = any(dragon.babies for dragon in everyone) and not settings.get(_TOLD)
        if is_due and not is_granted and ui.navigator.screen is screen:
            settings.update(_TOLD, lambda _: True)
            ui.notices.add_for_screen("notice.keep")
            ui.page.invalidate()

    if any(dragon.games or dragon.stars for dragon in everyone):
        ui.host.ask_for_lasting_storage(False, answered)
