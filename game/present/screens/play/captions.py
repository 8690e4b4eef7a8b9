"""The lines on the card during a game, and the pictures that go with them."""

from collections import Counter

from game.core import Chip, Cleared, Dropped, Ended, Event, Phase, Stuck, View
from game.present.board.card import Caption
from game.present.board.meadow.guide import Guide, the_mark
from game.present.session.seats import Seats
from game.present.ui.texts import Texts

RUT = 14  # chips in a row that nobody caught


def prompt(texts: Texts, view: View, seats: Seats, chip: Chip | None) -> Guide:
    """What the seat to move must do."""
    who = seats[view.to_move]
    name, face = who.called(texts), f"player-{who.player}"
    if who.is_bot:
        return Guide(Caption(texts("prompt.bot", name=name), (face,), who.dragon))
    if view.phase is Phase.PLACE and (exit := rut_exit(view)) is not None:
        shown = (face, "icon-pointer", "spot icon-footprint")
        return Guide(Caption(texts("prompt.rut", name=name), shown, who.dragon), tap=the_mark(exit))
    what = {
        Phase.ROLL: ("icon-pointer", "die-5"),
        Phase.PLACE: ("icon-pointer", "spot icon-footprint"),
        Phase.PUSH: (f"chip-{chip}", "spot icon-arrow"),
    }[view.phase]
    return Guide(Caption(texts(f"prompt.{view.phase}", name=name), (face, *what), who.dragon))


def rut_exit(view: View) -> int | None:
    """The free channel where most chips came out, if nobody has eaten for so long that the game won't end."""
    if view.options.removes_table_chips:
        return None
    exits: list[int] = []
    for event in reversed(view.history):
        if isinstance(event, Dropped):
            if event.seat is not None or len(exits) == RUT:
                break
            exits.append(event.channel)
    likeliest = (channel for channel, times in Counter(exits).most_common() if times > 1)
    return next((c for c in likeliest if c in view.free_channels), None) if len(exits) == RUT else None


def remark_on(texts: Texts, event: Event, seats: Seats, die: int) -> Caption | None:
    """A word on something that is happening."""
    match event:
        case Dropped(chip, _, int(seat)):
            who = seats[seat]
            key = "bite.grey" if chip is Chip.GREY else "bite"
            text = texts(key, name=who.called(texts), chip=texts.chips([chip]))
            return Caption(text, (f"chip-{chip}", "icon-arrow", f"player-{who.player}"), who.dragon)
        case Stuck():
            return Caption(texts("event.stuck"), ("icon-oops",))
        case Cleared(chips, True) if chips:
            return Caption(texts("event.removed", count=len(chips)), ("icon-gone",))
        case Ended():
            return Caption(texts("event.ended"), (f"die-{die}", "icon-no", "bag"))
    return None
