"""Telling an embedding page whose turn it is."""

from game.core import View
from game.present.family.seats import Seats
from game.present.ui.device import Host
from game.present.ui.texts import Texts


def tell_turn(host: Host, view: View, seats: Seats, texts: Texts) -> None:
    who = seats[view.active]
    host.tell(
        "turn", {"seat": view.active, "dragon": who.dragon, "name": who.called(texts), "moves": view.moves}
    )
