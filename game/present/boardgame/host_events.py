"""What an embedding page is told of the players. It never learns a name that a child typed."""

from game.core import View
from game.present.family.seats import DRAGONS, Seat, Seats
from game.present.navigator import Ui
from game.present.session.address import Address
from game.present.ui.texts import Texts


def public_name(seat: Seat, address: Address, texts: Texts) -> str:
    """The name that the host gave this dragon, or else the dragon's own."""
    given = dict(zip(DRAGONS, address.names, strict=False)).get(seat.dragon, "")
    return seat._replace(name=given).called(texts)


def tell_turn(ui: Ui, address: Address, view: View, seats: Seats) -> None:
    who = seats[view.active]
    name = public_name(who, address, ui.texts)
    ui.host.tell("turn", {"seat": view.active, "dragon": who.dragon, "name": name, "moves": view.moves})
