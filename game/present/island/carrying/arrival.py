"""The dialog that a progress link opens."""

from game.present.dialogs.arrival import Message, Question
from game.present.family import joining
from game.present.family.joining import Fault
from game.present.island.carrying.progress_link import read_link
from game.present.island.progress import Progress
from game.present.navigator import Screen, To, Ui


def arrival(ui: Ui, progress: Progress, link: str) -> Screen:
    dragons, carried = progress.dragons, read_link(link)
    if isinstance(carried, Fault):
        return Message(ui, ui.texts(f"link.{carried}"))

    def accept() -> None:
        gains = joining.gains(dragons, carried)
        joining.add(dragons, carried)
        # Or the map would look as if nothing had arrived.
        if gains and progress.dragon not in gains and not progress.stars:
            dragons.choose(next(iter(gains)))
        ui.navigator.go(To.ISLAND)

    return Question(ui, dragons, carried, accept)
